package archive

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"lianlian/hub/internal/gather"
	"lianlian/room"
	"lianlian/room/store"
)

const (
	maxLeaders    = 50
	maxUnfinished = 20

	// maxClubLines allows for some who were members earlier in the day.
	maxClubLines = 250
)

// A Table is the protocol's account of a challenge.
type Table struct {
	ID     string    `json:"id"`
	Day    string    `json:"day,omitzero"`
	Now    room.Time `json:"now"`
	NextAt room.Time `json:"nextAt,omitzero"`
	Rows   int       `json:"rows"`
	Cols   int       `json:"cols"`
	Terms  *Terms    `json:"terms,omitzero"` // of a link

	// Counts says that whoever asks may yet get a time on it.
	Counts bool `json:"counts"`

	// Unfinished are a club's members who have no time yet, or the latest who have begun a link's board.
	Unfinished []Entrant `json:"unfinished,omitempty"`

	Finishers int       `json:"finishers"`
	Leaders   []Line    `json:"leaders"`
	You       *Standing `json:"you,omitempty"`
}

// A Line is one of a table.
type Line struct {
	Rank int `json:"rank"`
	Entrant
	Time   int64     `json:"time"`
	At     room.Time `json:"at,omitzero"`
	Replay string    `json:"replay,omitzero"` // once the board no longer counts for whoever asks
	You    bool      `json:"you,omitzero"`

	// A time that was set in a link's own replay has its player's id, or how many set it together.
	Setter   room.PlayerID `json:"setter,omitzero"`
	Together int           `json:"together,omitzero"`
}

// A Standing is where one player is at a challenge.
type Standing struct {
	Code   string `json:"code,omitzero"`
	Time   int64  `json:"time,omitzero"`
	Rank   int    `json:"rank,omitzero"`
	Streak int    `json:"streak"`
	Replay string `json:"replay,omitzero"`

	// Unlisted says that their time has no rank: it was too good to be believed, or the admin struck it.
	Unlisted bool `json:"unlisted,omitzero"`

	// Yesterday is their room of the day before, if they have not cleared that board.
	Yesterday string `json:"yesterday,omitzero"`
}

// Table returns a challenge as a player sees it. Those who have begun a link's board have no names yet.
func (a *Archive) Table(ctx context.Context, c Challenge, p Player, now room.Time) (t Table, err error) {
	t = Table{ID: c.ID, Day: c.Day, Now: now, Rows: room.DailyRows, Cols: room.DailyCols}
	if c.dare != nil {
		t.Terms, t.Rows, t.Cols = &c.dare.terms, c.dare.terms.rows, c.dare.terms.cols
	} else {
		t.NextAt = c.Calendar.EndOf(c.Day)
	}
	if t.Counts, err = a.counts(ctx, c, p, now); err != nil {
		return t, err
	}
	if t.Leaders, err = a.Lines(ctx, c); err != nil {
		return t, err
	}
	for i, line := range t.Leaders {
		if t.Leaders[i].You = p.ID != "" && line.Player == p.ID; t.Counts {
			t.Leaders[i].Replay = ""
		}
	}
	if t.Finishers, err = a.countBelow(ctx, c, t.Leaders, math.MaxInt64); err != nil {
		return t, err
	}
	if t.Unfinished, err = a.unfinished(ctx, c, t.Leaders); err == nil && p.ID != "" {
		t.You, err = a.standingOf(ctx, c, p.ID, t.Leaders)
	}
	return t, err
}

// Lines returns the top of a table, or all of a club's.
func (a *Archive) Lines(ctx context.Context, c Challenge) ([]Line, error) {
	most := maxLeaders
	if c.members != nil {
		most = maxClubLines
	}
	entrants, err := a.records.Leaders(ctx, rankingOf(c.ID), most)
	lines := []Line{}
	for _, r := range c.setRuns() {
		lines = append(lines, Line{Entrant: r.Entrant, Time: r.time, Replay: c.ID, Setter: r.Player, Together: len(r.sharers)})
	}
	for _, e := range entrants {
		line := lineOf(e)
		if member, is := c.members[line.Player]; is {
			line.Entrant = member
		} else if c.members != nil {
			continue
		}
		lines = append(lines, line)
	}
	slices.SortStableFunc(lines, func(a, b Line) int { return cmp.Compare(a.Time, b.Time) })
	for i, line := range lines {
		lines[i].Rank = 1 + slices.IndexFunc(lines, func(other Line) bool { return other.Time == line.Time })
	}
	// Past the last entrant that was read, a set time's rank isn't known.
	if len(entrants) == most {
		for i, line := range lines {
			if line.Time > entrants[most-1].Score && err == nil {
				lines[i].Rank, err = a.countBelow(ctx, c, lines, line.Time)
				lines[i].Rank++
			}
		}
	}
	return lines, err
}

// countBelow returns how many times on a table are better than one.
func (a *Archive) countBelow(ctx context.Context, c Challenge, lines []Line, time int64) (count int, err error) {
	if c.members == nil {
		count, err = a.records.CountBelow(ctx, rankingOf(c.ID), time)
	}
	for _, line := range lines {
		if uncounted := c.members != nil || line.Setter != "" || line.Together != 0; uncounted && line.Time < time {
			count++
		}
	}
	return count, err
}

func (a *Archive) unfinished(ctx context.Context, c Challenge, lines []Line) (all []Entrant, err error) {
	for _, member := range c.members {
		all = append(all, member)
	}
	slices.SortFunc(all, func(a, b Entrant) int {
		return cmp.Or(strings.Compare(a.Name, b.Name), cmp.Compare(a.Player, b.Player))
	})
	// On a longer table, someone who has no line may have finished all the same.
	if c.dare != nil && len(lines) < maxLeaders {
		var begun []store.Entrant
		begun, err = a.records.Leaders(ctx, begunOf(c.ID), maxUnfinished)
		for _, e := range begun {
			all = append(all, Entrant{Player: room.PlayerID(e.Member)})
		}
	}
	return slices.DeleteFunc(all, func(e Entrant) bool {
		return slices.ContainsFunc(lines, func(line Line) bool { return line.Player == e.Player })
	}), err
}

// LinesOf returns some players' lines without their ranks, however far down the table they are.
func (a *Archive) LinesOf(ctx context.Context, c Challenge, players []room.PlayerID) ([]Line, error) {
	lines, err := gather.Each(ctx, players, func(ctx context.Context, player room.PlayerID) (Line, error) {
		f, err := a.listedFinish(ctx, c, player)
		return Line{Entrant: f.entrant(player), Time: f.Time, At: f.At, Replay: f.Replay}, err
	})
	return slices.DeleteFunc(lines, func(line Line) bool { return line.Time == 0 }), err
}

// listedFinish returns the zero one if the player has none that is on the table.
func (a *Archive) listedFinish(ctx context.Context, c Challenge, player room.PlayerID) (finish, error) {
	f, err := a.finishOf(ctx, c.ID, player)
	if err != nil || f.Time == 0 || f.Unlisted {
		return finish{}, err
	}
	if struck, err := a.struck(ctx, c.ID, player); struck || err != nil {
		return finish{}, err
	}
	return f, nil
}

func (f finish) entrant(player room.PlayerID) Entrant {
	return Entrant{Player: player, Name: f.Name, Avatar: f.Avatar}
}
