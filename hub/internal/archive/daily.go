package archive

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"strings"
	"time"

	"lianlian/room"
	"lianlian/room/store"
)

const (
	day = 24 * time.Hour

	// dailyTTL reaches from the start of one day to a late finish of the next, whose
	// streak builds on it.
	dailyTTL = 3 * day

	// RoomTTL is how long a daily room must be kept: through its day, and the next,
	// on which an attempt can still be finished.
	RoomTTL = 2 * day

	maxLeaders = 50
)

var (
	deals    = store.Shelf{Name: "deal", TTL: dailyTTL}
	attempts = store.Shelf{Name: "attempt", TTL: dailyTTL} // each a room's code
	finishes = store.Shelf{Name: "finish", TTL: dailyTTL}
)

func keyOf(day string, player room.PlayerID) string { return day + ":" + string(player) }

// keyAfter is where the room is recorded that replaces a lost one. It needs a key of
// its own, since the first write of a record stands.
func keyAfter(key string, lost []byte) string { return key + ":" + string(lost) }

func rankingOf(day string) string { return "daily:" + day }

// A finish is one player's result on one day. Its JSON is stored.
type finish struct {
	Name   string `json:"name"`
	Time   int64  `json:"time"`   // in milliseconds
	Streak int    `json:"streak"` // days in a row, this one included
}

// Rooms is where one player's daily rooms are made and looked for.
type Rooms interface {
	// Create makes a room with a day's deal, for the attempt that counts or else for practice.
	Create(ctx context.Context, deal []byte, counts bool) (code string, err error)
	Exists(ctx context.Context, code string) (bool, error)
}

// Attempt returns the code of a player's room for a day, and makes one if they have
// none or it is gone. Only their first room counts. A day has no deal until someone
// asks on that day, and then seed makes it.
func (a *Archive) Attempt(ctx context.Context, day string, player room.PlayerID, seed uint64, rooms Rooms) (string, error) {
	first := keyOf(day, player)
	for key := first; ; {
		code, err := a.getOrPut(ctx, attempts, key, func() ([]byte, error) {
			deal, err := a.getOrPut(ctx, deals, day, func() ([]byte, error) { return room.DealDaily(seed) })
			if err != nil {
				return nil, err
			}
			code, err := rooms.Create(ctx, deal, key == first)
			return []byte(code), err
		})
		if err != nil {
			return "", err
		}
		if exists, err := rooms.Exists(ctx, string(code)); exists || err != nil {
			return string(code), err
		}
		key = keyAfter(first, code)
	}
}

// latestRoom returns the code of a player's room for a day, or nothing.
func (a *Archive) latestRoom(ctx context.Context, day string, player room.PlayerID) (string, error) {
	first := keyOf(day, player)
	for key, latest := first, ""; ; {
		code, err := a.records.Get(ctx, attempts, key)
		if errors.Is(err, store.ErrNoRecord) {
			return latest, nil
		} else if err != nil {
			return "", err
		}
		key, latest = keyAfter(first, code), string(code)
	}
}

// getOrPut gives every caller the same value, though several may make one.
func (a *Archive) getOrPut(ctx context.Context, shelf store.Shelf, key string, build func() ([]byte, error)) ([]byte, error) {
	value, err := a.records.Get(ctx, shelf, key)
	if !errors.Is(err, store.ErrNoRecord) {
		return value, err
	}
	if value, err = build(); err != nil {
		return nil, err
	}
	return a.records.Put(ctx, shelf, key, value)
}

func (a *Archive) fileDaily(ctx context.Context, result room.Result) error {
	before, err := a.finishWithStreak(ctx, dayBefore(result.Day), result.Player)
	if err != nil {
		return err
	}
	text, _ := json.Marshal(finish{result.Name, result.Time.Milliseconds(), before.Streak + 1}) // text and numbers can't fail
	if text, err = a.records.Put(ctx, finishes, keyOf(result.Day, result.Player), text); err != nil {
		return err
	}
	// The ranking follows the record, so that a new name is no second entry.
	var kept finish
	if err := json.Unmarshal(text, &kept); err != nil {
		return err
	}
	if struck, err := a.struck(ctx, result.Day, result.Player, kept); struck || err != nil {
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

// finishWithStreak is finishOf, with the streak corrected if the day before was finished
// late, after this one was recorded.
func (a *Archive) finishWithStreak(ctx context.Context, day string, player room.PlayerID) (finish, error) {
	f, err := a.finishOf(ctx, day, player)
	if err != nil || f.Time == 0 {
		return f, err
	}
	before, err := a.finishOf(ctx, dayBefore(day), player)
	f.Streak = max(f.Streak, before.Streak+1)
	return f, err
}

func dayBefore(text string) string {
	start, _ := time.Parse(time.DateOnly, text) // a room wrote it, or Day has checked it
	return start.Add(-day).Format(time.DateOnly)
}

// A Daily is the protocol's account of one day.
type Daily struct {
	Day       string    `json:"day"`
	Now       room.Time `json:"now"`
	NextAt    room.Time `json:"nextAt"`
	Rows      int       `json:"rows"`
	Cols      int       `json:"cols"`
	Finishers int       `json:"finishers"`
	Leaders   []Leader  `json:"leaders"`
	You       *Standing `json:"you,omitempty"`
}

// A Leader is one line of a day's leaderboard.
type Leader struct {
	Rank int    `json:"rank"`
	Name string `json:"name"`
	Time int64  `json:"time"`
	You  bool   `json:"you,omitzero"`
}

// A Standing is where one player is on a day.
type Standing struct {
	Code   string `json:"code,omitzero"`
	Time   int64  `json:"time,omitzero"`
	Rank   int    `json:"rank,omitzero"`
	Streak int    `json:"streak"`

	// Yesterday is their room of the day before, if they have not cleared that board.
	Yesterday string `json:"yesterday,omitzero"`
}

// Day returns the leaderboard of a day such as 2026-12-25, and where a player is on it
// unless their id is empty.
func (a *Archive) Day(ctx context.Context, date string, now room.Time, player room.PlayerID) (Daily, error) {
	start, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return Daily{}, room.BadRequest("The day %.20q must be a date, as in 2026-12-25.", date)
	}
	if age := time.UnixMilli(int64(now)).Sub(start); age < 0 || age >= dailyTTL {
		return Daily{}, room.BadRequest("There are no results for %s: only for today, %s, and the two days before.", date, now.Day())
	}
	d := Daily{
		Day: date, Now: now, NextAt: room.Time(start.Add(day).UnixMilli()),
		Rows: room.DailyRows, Cols: room.DailyCols, Leaders: []Leader{},
	}
	entrants, err := a.records.Leaders(ctx, rankingOf(d.Day), maxLeaders)
	if err != nil {
		return d, err
	}
	rank := 0
	for i, e := range entrants {
		if i == 0 || e.Score != entrants[i-1].Score {
			rank = i + 1
		}
		id, name, _ := strings.Cut(e.Member, " ")
		d.Leaders = append(d.Leaders, Leader{rank, name, e.Score, id == string(player)})
	}
	if d.Finishers, err = a.records.CountBelow(ctx, rankingOf(d.Day), math.MaxInt64); err == nil && player != "" {
		d.You, err = a.standingOf(ctx, d.Day, player)
	}
	return d, err
}

func (a *Archive) standingOf(ctx context.Context, day string, player room.PlayerID) (*Standing, error) {
	code, err := a.latestRoom(ctx, day, player)
	if err != nil {
		return nil, err
	}
	before, err := a.finishWithStreak(ctx, dayBefore(day), player)
	if err != nil {
		return nil, err
	}
	you := &Standing{Code: code, Streak: before.Streak} // yesterday's streak is alive until the day is out
	if before.Time == 0 {
		if you.Yesterday, err = a.latestRoom(ctx, dayBefore(day), player); err != nil {
			return nil, err
		}
	}
	today, err := a.finishOf(ctx, day, player)
	if err != nil || today.Time == 0 {
		return you, err
	}
	you.Time, you.Streak = today.Time, max(today.Streak, before.Streak+1)
	if struck, err := a.struck(ctx, day, player, today); struck || err != nil {
		return you, err
	}
	quicker, err := a.records.CountBelow(ctx, rankingOf(day), today.Time)
	you.Rank = quicker + 1
	return you, err
}
