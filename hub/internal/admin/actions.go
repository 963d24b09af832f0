package admin

import (
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"time"

	"lianlian/hub/internal/creation"
	"lianlian/hub/internal/live"
	"lianlian/room"
	"lianlian/room/store"
)

// ErrNotFound refuses an action on a replay, a result, a ban or a report that isn't there.
var ErrNotFound = &room.Refusal{Reason: "not_found", Message: "There is no such thing. It may have expired."}

// An Order is one action, with as many of the other fields as that needs.
type Order struct {
	Action  string        `json:"action"`
	Room    string        `json:"room,omitzero"`
	Player  room.PlayerID `json:"player,omitzero"`
	Name    string        `json:"name,omitzero"`
	Address string        `json:"address,omitzero"`
	ID      string        `json:"id,omitzero"` // of a replay, a pack, a map, a ban or a report
	Day     string        `json:"day,omitzero"`
	Text    string        `json:"text,omitzero"`
	Minutes int           `json:"minutes,omitzero"`
}

var actions = map[string]func(*Desk, context.Context, Order) error{
	"close":        (*Desk).closeRoom,
	"remove":       (*Desk).removePlayer,
	"rename":       (*Desk).renamePlayer,
	"deleteReplay": (*Desk).deleteReplay,
	"deletePack":   (*Desk).deletePack,
	"deleteMap":    (*Desk).deleteMap,
	"strike":       (*Desk).strikeResult,
	"banPlayer":    (*Desk).banPlayer,
	"banAddress":   (*Desk).banAddress,
	"liftBan":      (*Desk).liftBan,
	"notice":       (*Desk).putNotice,
	"dismiss":      (*Desk).dismissReport,
}

// Do carries out an order from the admin at an address, and logs it. An error is a [*room.Refusal].
func (d *Desk) Do(ctx context.Context, o Order, from netip.Addr) error {
	act := actions[o.Action]
	if act == nil {
		return room.BadRequest("There is no action %.40q.", o.Action)
	}
	d.acting.RLock()
	defer d.acting.RUnlock()
	if d.stopped {
		return live.ErrUnavailable
	}
	ctx = context.WithoutCancel(ctx) // or a browser that hangs up could leave it half done
	d.post(ctx)                      // for the sighting of a player who has only just come
	err := d.Rooms.Ask(ctx, func(ctx context.Context) error {
		if err := act(d, ctx, o); !errors.Is(err, store.ErrNoRecord) {
			return err
		}
		return ErrNotFound
	})
	o.Name = "" // the log holds none
	if err != nil {
		d.Audit(ctx, "the admin's action failed", "order", string(encode(o)), "address", from, "cause", err)
		return err
	}
	d.Audit(ctx, "the admin acted", "order", string(encode(o)), "address", from)
	return nil
}

// Audit logs what the admin has done, whatever the log's level. As a warning it would be taken for advice.
func (d *Desk) Audit(ctx context.Context, message string, details ...any) {
	record := slog.NewRecord(time.Now(), slog.LevelInfo, message, 0)
	record.Add(details...)
	_ = d.Advice.Handler.Handle(ctx, record) // a log that fails has nowhere to say so
}

// closeRoom goes on if the room is closed already, since the last try may have got no further.
func (d *Desk) closeRoom(ctx context.Context, o Order) error {
	if err := d.Rooms.Order(o.Room, room.Close{}); err != nil && !errors.Is(err, room.ErrClosed) {
		return err
	}
	return store.Bury(ctx, d.Store, store.Rooms, o.Room)
}

// removePlayer closes a room that is left with nobody to host it.
func (d *Desk) removePlayer(ctx context.Context, o Order) error {
	if err := d.Rooms.Order(o.Room, room.Expel{Target: o.Player}); err != nil {
		return err
	}
	if _, err := d.Rooms.Dossier(ctx, o.Room); !errors.Is(err, live.ErrNoRoom) {
		return err
	}
	return store.Bury(ctx, d.Store, store.Rooms, o.Room)
}

func (d *Desk) renamePlayer(_ context.Context, o Order) error {
	return d.Rooms.Order(o.Room, room.Relabel{Target: o.Player, Name: o.Name})
}

func (d *Desk) deleteReplay(ctx context.Context, o Order) error {
	return d.Archive.DeleteReplay(ctx, d.Store, o.ID)
}

func (d *Desk) deletePack(ctx context.Context, o Order) error {
	return d.Creations.Strike(ctx, creation.Pack, o.ID)
}

func (d *Desk) deleteMap(ctx context.Context, o Order) error {
	return d.Creations.Strike(ctx, creation.Map, o.ID)
}

func (d *Desk) strikeResult(ctx context.Context, o Order) error {
	return d.Archive.Strike(ctx, d.Store, o.Day, o.Player)
}
