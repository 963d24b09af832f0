package admin

import (
	"cmp"
	"context"
	"slices"

	"lianlian/hub/internal/archive"
	"lianlian/room"
)

// An Overview is the whole server at one moment.
type Overview struct {
	Now       room.Time  `json:"now"`
	Players   int        `json:"players"`
	Rooms     int        `json:"rooms"` // with someone in them
	Rounds    []DayCount `json:"rounds"`
	Stored    int64      `json:"stored"`  // in bytes
	Ceiling   int64      `json:"ceiling"` // 0 if the store has none
	Instances []Instance `json:"instances"`
	Advice    []Warning  `json:"advice"`
	Reports   []Report   `json:"reports"`
	Bans      []Ban      `json:"bans"`
	Notice    Notice     `json:"notice"`
	Tables    []Table    `json:"tables"`
}

// A Table is the leaderboard of a day.
type Table struct {
	Day     string          `json:"day"`
	Entries []archive.Entry `json:"entries"`
}

// tableDays is as many as players can look up.
const tableDays = 3

// Overview covers all instances. An error is a [*room.Refusal].
func (d *Desk) Overview(ctx context.Context) (o Overview, err error) {
	d.CatchUp()
	o = Overview{Now: d.Rooms.Now(), Bans: d.bansInForce(), Notice: d.currentNotice(), Advice: []Warning{}}
	if d.Size != nil {
		o.Stored, o.Ceiling = d.Size()
	}
	err = d.Rooms.Ask(ctx, func(ctx context.Context) error {
		all, err := d.statuses(ctx)
		if err != nil {
			return err
		}
		o.count(all)
		if o.Rounds, err = d.roundsByDay(ctx); err != nil {
			return err
		}
		if o.Reports, err = d.openReports(ctx); err != nil {
			return err
		}
		o.Tables, err = d.tables(ctx)
		return err
	})
	return o, err
}

func (o *Overview) count(all []status) {
	o.Rooms = len(playersByRoom(all))
	for _, s := range all {
		o.Players += s.Players
		o.Rooms += s.Others
		o.Instances, o.Advice = append(o.Instances, s.Instance), append(o.Advice, s.Advice...)
	}
	slices.SortStableFunc(o.Advice, func(a, b Warning) int { return cmp.Compare(b.At, a.At) })
}

func (d *Desk) tables(ctx context.Context) (tables []Table, err error) {
	for age := range tableDays {
		t := Table{Day: d.daysAgo(age)}
		if t.Entries, err = d.Archive.Entries(ctx, t.Day); err != nil {
			return nil, err
		}
		tables = append(tables, t)
	}
	return tables, nil
}

func (d *Desk) daysAgo(days int) string {
	return archive.AddDays(d.Archive.DayAt(d.Rooms.Now()), -days)
}
