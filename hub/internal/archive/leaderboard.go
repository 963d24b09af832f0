package archive

import (
	"context"
	"math"
	"strings"
	"time"

	"lianlian/room"
)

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

	// Unlisted says that their time has no rank: it was too good to be believed, or the admin struck it.
	Unlisted bool `json:"unlisted,omitzero"`

	// Yesterday is their room of the day before, if they have not cleared that board.
	Yesterday string `json:"yesterday,omitzero"`
}

// Day returns the leaderboard of a day such as 2026-12-25, and where a player is on it
// unless their id is empty.
func (a *Archive) Day(ctx context.Context, date string, now room.Time, player room.PlayerID) (Daily, error) {
	_, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return Daily{}, room.BadRequest("The day %.20q must be a date, as in 2026-12-25.", date)
	}
	if today := a.DayAt(now); date > today || date < AddDays(today, -2) {
		return Daily{}, room.BadRequest("There are no results for %s: only for today, %s, and the two days before.", date, today)
	}
	d := Daily{
		Day: date, Now: now, NextAt: a.EndOf(date),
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
	before, err := a.streakBefore(ctx, day, player)
	if err != nil {
		return nil, err
	}
	you := &Standing{Code: code, Streak: before} // yesterday's streak is alive until the day is out
	yesterday, err := a.finishOf(ctx, AddDays(day, -1), player)
	if err == nil && yesterday.Time == 0 {
		you.Yesterday, err = a.latestRoom(ctx, AddDays(day, -1), player)
	}
	if err != nil {
		return nil, err
	}
	today, err := a.finishOf(ctx, day, player)
	if err != nil || today.Time == 0 {
		return you, err
	}
	you.Time, you.Streak = today.Time, max(today.Streak, before+1)
	struck, err := a.struck(ctx, day, player)
	if you.Unlisted = today.Unlisted || struck; you.Unlisted || err != nil {
		return you, err
	}
	quicker, err := a.records.CountBelow(ctx, rankingOf(day), today.Time)
	you.Rank = quicker + 1
	return you, err
}
