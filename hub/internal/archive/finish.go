package archive

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"lianlian/room"
	"lianlian/room/store"
)

// A Policy says how results are kept. What it says of one is decided when that is filed.
type Policy struct {
	Calendar               // of the server's daily board
	Fastest  time.Duration // on a daily board. A better time is no person's, and is kept only for its player
	Filter   *room.Filter  // for names
}

// A finish is one player's result at one challenge. Its JSON is stored.
type finish struct {
	Name string `json:"name"`
	Time int64  `json:"time"` // in milliseconds

	Unlisted bool `json:"unlisted,omitzero"`

	// Format 1 has none of these.
	Avatar string    `json:"avatar,omitzero"`
	Replay string    `json:"replay,omitzero"`
	At     room.Time `json:"at,omitzero"`
	Pace   []int64   `json:"pace,omitempty"`

	// These are for the server's daily board.
	Streak   int       `json:"streak"`            // days in a row, this one included
	LapsesAt room.Time `json:"lapsesAt,omitzero"` // when the next day was to end, in the zone of the time. Without it, that was UTC
}

const dailyPairs = room.DailyRows * room.DailyCols / 2

func (a *Archive) fileFinish(ctx context.Context, result room.Result, now room.Time) error {
	id := result.Challenge
	f := finish{
		Name: a.Shown(result.Player, result.Name), Time: result.Time.Milliseconds(),
		Unlisted: result.Time < a.Fastest*time.Duration(len(result.Pace))/dailyPairs,
		Avatar:   result.Avatar, Replay: result.ReplayID, At: now, Pace: result.Pace,
	}
	if result.Day != "" {
		before, err := a.streakBefore(ctx, result.Day, result.Player)
		if err != nil {
			return err
		}
		f.Streak, f.LapsesAt = before+1, a.EndOf(AddDays(result.Day, 1))
	}
	text, _ := json.Marshal(f) // text and numbers can't fail
	text, err := a.records.Put(ctx, a.shelf(finishes, id), keyOf(id, result.Player), text)
	if err != nil {
		return err
	}
	// The ranking follows the record, so that a new name is no second entry.
	var kept finish
	if err := json.Unmarshal(text, &kept); err != nil || kept.Unlisted || kept.Time == 0 {
		return err
	}
	if struck, err := a.struck(ctx, id, result.Player); struck || err != nil {
		return err
	}
	return a.records.Enter(ctx, rankingOf(id), store.Entrant{Member: memberOf(result.Player, kept), Score: kept.Time}, a.ttlOf(id))
}

// Shown returns a name as strangers see it.
func (p Policy) Shown(player room.PlayerID, name string) string {
	if name == "" || p.Filter.Blocks(name) {
		return room.StandInName(player)
	}
	return name
}

// finishOf returns the zero finish if the player has not cleared that board.
func (a *Archive) finishOf(ctx context.Context, challenge string, player room.PlayerID) (f finish, err error) {
	text, err := a.records.Get(ctx, a.shelf(finishes, challenge), keyOf(challenge, player))
	if err == nil {
		err = json.Unmarshal(text, &f)
	} else if errors.Is(err, store.ErrNoRecord) {
		err = nil
	}
	return f, err
}

// memberOf returns a finish as a ranking has it. That is all of its line, so that a table takes
// one read. No name has a line break, and format 1 ends with the name.
func memberOf(player room.PlayerID, f finish) string {
	if f.At == 0 {
		return fmt.Sprintf("%s %s", player, f.Name)
	}
	return fmt.Sprintf("%s %s\n%s\n%s\n%d", player, f.Name, f.Avatar, f.Replay, f.At)
}

// lineOf reverses memberOf.
func lineOf(e store.Entrant) Line {
	player, rest, _ := strings.Cut(e.Member, " ")
	parts := append(strings.Split(rest, "\n"), "", "", "")
	at, _ := strconv.ParseInt(parts[3], 10, 64)
	return Line{Entrant: Entrant{Player: room.PlayerID(player), Name: parts[0], Avatar: parts[1]}, Time: e.Score, Replay: parts[2], At: room.Time(at)}
}
