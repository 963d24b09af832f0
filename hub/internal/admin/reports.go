package admin

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"lianlian/hub/internal/creation"
	"lianlian/room"
	"lianlian/room/store"
)

// contextLines is how much chat a report keeps on each side of its line.
const contextLines = 3

// A report that is dismissed leaves an empty one, so that it can't be filed again or restored.
var reports = store.Shelf{Name: "report", TTL: 30 * day, Most: 200}

var errNoPlayer = &room.Refusal{Reason: "no_player", Message: "No such player is in the room."}

// A Report is one player's complaint of another's name, or of a line that they said.
type Report struct {
	ID     string        `json:"id"`
	At     room.Time     `json:"at"`
	Room   string        `json:"room"`
	By     string        `json:"by"`           // a name
	Day    string        `json:"day,omitzero"` // in place of those two, for a name on a daily table
	Player room.PlayerID `json:"player"`
	Name   string        `json:"name"`
	Chat   []Line        `json:"chat"`

	// Creation is the path of a pack's or a map's page, in place of a room. Player made it, and Name is its title.
	Creation string `json:"creation,omitzero"`
}

// A Line is one of chat, as a report keeps it.
type Line struct {
	Name     string `json:"name"`
	Text     string `json:"text"`
	Reported bool   `json:"reported,omitzero"`
}

// A Complaint is what a player sends.
type Complaint struct {
	Player room.PlayerID `json:"player"`
	At     room.Time     `json:"at,omitzero"` // of their chat line, if it is not about their name
}

// File stores a report. All its text is taken from the room, so that nobody can put words in
// another's mouth. A line that the room no longer has leaves a report of the name.
func (d *Desk) File(ctx context.Context, from room.Dossier, by room.PlayerID, c Complaint) error {
	r := Report{Room: from.Code, Player: c.Player, Name: nameIn(from, c.Player), Chat: []Line{}}
	if r.Name == "" {
		return errNoPlayer
	}
	about, around := r.Name, len(from.Chat)
	for i, line := range from.Chat {
		reported := line.Player == c.Player && line.At == c.At
		if reported {
			about, around = line.Text, i
		}
		r.Chat = append(r.Chat, Line{line.Name, line.Text, reported})
	}
	r.Chat = r.Chat[max(0, around-contextLines):min(len(r.Chat), around+contextLines+1)]

	r.By = nameIn(from, by)
	return d.file(ctx, r, about)
}

// A DailyComplaint is of a line of a day's table, which shows players no ids.
type DailyComplaint struct {
	Day  string `json:"day"`
	Name string `json:"name"`
	Time int64  `json:"time"`
}

// FileDaily stores a report of a name that is on a day's table.
func (d *Desk) FileDaily(ctx context.Context, c DailyComplaint) error {
	entries, err := d.Archive.Entries(ctx, c.Day)
	if err != nil {
		return err
	}
	for _, e := range entries {
		if e.Name == c.Name && e.Time == c.Time {
			return d.file(ctx, Report{Day: c.Day, Player: e.Player, Name: e.Name, Chat: []Line{}}, e.Name)
		}
	}
	return ErrNotFound
}

// FileCreation stores a report of a pack or a map.
func (d *Desk) FileCreation(ctx context.Context, kind creation.Kind, id string) error {
	c, err := d.Creations.Use(ctx, kind, id)
	if err != nil {
		return err
	}
	path := string(kind) + "/" + id
	return d.file(ctx, Report{Creation: path, Player: c.Maker, Name: c.Caption(), Chat: []Line{}}, path)
}

// file keeps one report, however many are about the same text.
func (d *Desk) file(ctx context.Context, r Report, about string) error {
	sum := sha256.Sum256(encode([]any{r.Room, r.Day, r.Player, about}))
	r.ID, r.At = hex.EncodeToString(sum[:8]), d.Rooms.Now()
	_, err := d.Store.Put(ctx, reports, r.ID, encode(r))
	return err
}

// nameIn also finds someone who has been removed, and whose chat is still there.
func nameIn(d room.Dossier, id room.PlayerID) string {
	for _, p := range d.People {
		if p.ID == id {
			return p.Name
		}
	}
	for _, line := range slices.Backward(d.Chat) {
		if line.Player == id {
			return line.Name
		}
	}
	return ""
}

// openReports puts the newest first.
func (d *Desk) openReports(ctx context.Context) ([]Report, error) {
	all, err := list[Report](ctx, d.Store, reports)
	all = slices.DeleteFunc(all, func(r Report) bool { return r.ID == "" })
	slices.SortFunc(all, func(a, b Report) int { return cmp.Or(cmp.Compare(b.At, a.At), cmp.Compare(a.ID, b.ID)) })
	return all, err
}

func (d *Desk) dismissReport(ctx context.Context, o Order) error {
	if _, err := d.Store.Get(ctx, reports, o.ID); err != nil {
		return err
	}
	return d.set(ctx, reports, o.ID, struct{}{})
}
