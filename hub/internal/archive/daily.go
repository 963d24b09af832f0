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

	maxLeaders = 50
)

var (
	deals    = store.Shelf{Name: "deal", TTL: dailyTTL}
	attempts = store.Shelf{Name: "attempt", TTL: dailyTTL} // each a room's code
	finishes = store.Shelf{Name: "finish", TTL: dailyTTL}
)

func keyOf(day string, player room.PlayerID) string { return day + ":" + string(player) }

func rankingOf(day string) string { return "daily:" + day }

// A finish is one player's result on one day. Its JSON is stored.
type finish struct {
	Name   string `json:"name"`
	Time   int64  `json:"time"`   // in milliseconds
	Streak int    `json:"streak"` // days in a row, this one included
}

// Attempt returns the code of a player's room for a day. If they have none, create
// makes it from the day's deal. A day has no deal until someone asks on that day, and
// then seed makes it.
func (a *Archive) Attempt(ctx context.Context, day string, player room.PlayerID, seed uint64,
	create func(deal []byte) (code string, err error),
) (string, error) {
	code, err := a.getOrPut(ctx, attempts, keyOf(day, player), func() ([]byte, error) {
		deal, err := a.getOrPut(ctx, deals, day, func() ([]byte, error) { return room.DealDaily(seed) })
		if err != nil {
			return nil, err
		}
		code, err := create(deal)
		return []byte(code), err
	})
	return string(code), err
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
	before, err := a.finishOf(ctx, dayBefore(result.Day), result.Player)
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
	return a.records.Enter(ctx, rankingOf(result.Day), store.Entrant{Member: string(result.Player) + " " + kept.Name, Score: kept.Time}, dailyTTL)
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

func dayBefore(text string) string {
	start, _ := time.Parse(time.DateOnly, text) // a room wrote it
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
}

// Today returns the day's leaderboard, and where a player is on it unless they are nobody.
func (a *Archive) Today(ctx context.Context, now room.Time, player room.PlayerID) (Daily, error) {
	d := Daily{
		Day: now.Day(), Now: now, NextAt: room.Time(time.UnixMilli(int64(now)).Truncate(day).Add(day).UnixMilli()),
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
	code, err := a.records.Get(ctx, attempts, keyOf(day, player))
	if err != nil && !errors.Is(err, store.ErrNoRecord) {
		return nil, err
	}
	today, err := a.finishOf(ctx, day, player)
	if err != nil {
		return nil, err
	}
	if today.Time == 0 { // yesterday's streak is alive until the day is out
		before, err := a.finishOf(ctx, dayBefore(day), player)
		return &Standing{Code: string(code), Streak: before.Streak}, err
	}
	quicker, err := a.records.CountBelow(ctx, rankingOf(day), today.Time)
	return &Standing{string(code), today.Time, quicker + 1, today.Streak}, err
}
