package admin

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"unicode/utf8"

	"lianlian/room"
	"lianlian/room/store"
)

const (
	maxNotice = 200 // characters
	noticeKey = "current"
)

// A notice that is taken down leaves an empty one, or a backup would bring it back.
var notices = store.Shelf{Name: "notice", TTL: day}

// A Notice is a line for every screen.
type Notice struct {
	Text  string    `json:"text"`
	Until room.Time `json:"until"`
}

// Notice returns the text that is up, if any. It doesn't block.
func (d *Desk) Notice() string { return d.currentNotice().Text }

func (d *Desk) currentNotice() Notice {
	if n := *d.notice.Load(); n.Until > d.Rooms.Now() {
		return n
	}
	return Notice{}
}

func (d *Desk) loadNotice(ctx context.Context) error {
	var n Notice
	text, err := d.Store.Get(ctx, notices, noticeKey)
	if err == nil {
		err = json.Unmarshal(text, &n)
	}
	if err != nil && !errors.Is(err, store.ErrNoRecord) {
		return err
	}
	d.notice.Store(&n)
	return nil
}

// putNotice takes the notice down if the order has no text.
func (d *Desk) putNotice(ctx context.Context, o Order) (err error) {
	n := Notice{Text: strings.Join(strings.Fields(o.Text), " ")}
	if utf8.RuneCountInString(n.Text) > maxNotice {
		return room.BadRequest("A notice has at most %d characters.", maxNotice)
	}
	if n.Text != "" {
		if n.Until, err = d.deadline(o.Minutes, notices.TTL); err != nil {
			return err
		}
	}
	return d.revise(ctx, notices, noticeKey, n)
}
