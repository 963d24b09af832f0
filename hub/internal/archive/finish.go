package archive

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"time"

	"lianlian/room"
	"lianlian/room/store"
)

// A Table says how the daily results are kept. What it says of one is decided when that is filed.
type Table struct {
	Calendar
	Fastest time.Duration // a better time is no person's, and is kept only for its player
	Filter  *room.Filter  // for names
}

// A finish is one player's result on one day. Its JSON is stored.
type finish struct {
	Name   string `json:"name"`
	Time   int64  `json:"time"`   // in milliseconds
	Streak int    `json:"streak"` // days in a row, this one included

	Unlisted bool `json:"unlisted,omitzero"`

	// LapsesAt is when the next day was to end, in the zone of the time. Without it, that was UTC.
	LapsesAt room.Time `json:"lapsesAt,omitzero"`
}

func (a *Archive) fileDaily(ctx context.Context, result room.Result) error {
	before, err := a.streakBefore(ctx, result.Day, result.Player)
	if err != nil {
		return err
	}
	f := finish{
		Name: result.Name, Time: result.Time.Milliseconds(), Streak: before + 1,
		Unlisted: result.Time < a.Fastest, LapsesAt: a.EndOf(AddDays(result.Day, 1)),
	}
	if a.Filter.Blocks(f.Name) {
		f.Name = room.StandInName(result.Player)
	}
	text, _ := json.Marshal(f) // text and numbers can't fail
	if text, err = a.records.Put(ctx, finishes, keyOf(result.Day, result.Player), text); err != nil {
		return err
	}
	// The ranking follows the record, so that a new name is no second entry.
	var kept finish
	if err := json.Unmarshal(text, &kept); err != nil || kept.Unlisted {
		return err
	}
	if struck, err := a.struck(ctx, result.Day, result.Player); struck || err != nil {
		return err
	}
	return a.records.Enter(ctx, rankingOf(result.Day), store.Entrant{Member: memberOf(result.Player, kept), Score: kept.Time}, dailyTTL)
}

// finishOf returns the zero finish if the player has not cleared that day's board.
func (a *Archive) finishOf(ctx context.Context, day string, player room.PlayerID) (f finish, err error) {
	text, err := a.records.Get(ctx, finishes, keyOf(day, player))
	if err == nil {
		err = json.Unmarshal(text, &f)
	} else if errors.Is(err, store.ErrNoRecord) {
		err = nil
	}
	return f, err
}

// lastFinish returns the finish whose streak a day carries on, and its day. That is the day before,
// unless a change of zone has cut days short: an earlier one holds if this day began before it lapsed.
func (a *Archive) lastFinish(ctx context.Context, day string, player room.PlayerID) (f finish, on string, err error) {
	for back := 1; back <= 3; back++ { // zones are up to 26 hours apart
		on = AddDays(day, -back)
		if f, err = a.finishOf(ctx, on, player); err != nil {
			return finish{}, "", err
		}
		lapsesAt := cmp.Or(f.LapsesAt, Calendar{time.UTC}.EndOf(AddDays(on, 1)))
		if f.Time != 0 && (back == 1 || a.StartOf(day) < lapsesAt) {
			return f, on, nil
		}
	}
	return finish{}, "", nil
}

// streakBefore returns the streak that a day carries on. It allows for a day that was finished
// late, after the next had been recorded.
func (a *Archive) streakBefore(ctx context.Context, day string, player room.PlayerID) (int, error) {
	last, on, err := a.lastFinish(ctx, day, player)
	if on == "" {
		return 0, err
	}
	before, _, err := a.lastFinish(ctx, on, player)
	return max(last.Streak, before.Streak+1), err
}
