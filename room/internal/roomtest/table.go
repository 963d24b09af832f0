// Package roomtest plays rooms for the tests of the rules, with no hub and no store.
package roomtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lianlian/engine"
	"lianlian/room/internal/format1"
	"lianlian/room/internal/game"
	"lianlian/room/internal/modes"
)

// A Table is a room with a clock, and the log of all that happened in it.
type Table struct {
	*game.State
	T      *testing.T
	Now    game.Time
	Seed   uint64
	First  []byte      // the checkpoint that log follows
	Log    [][]byte    // stored events
	Heard  []string    // messages to players
	Result game.Result // of the last round
}

// Found has a pack "words" of 50 entries, no two alike, and a map "cross" of six pairs.
var Found = game.Creations{Pack: Words(50), Map: &game.Map{ID: "cross", Outline: engine.Outline{".##.", "####", "####", ".##."}}}

// Words returns a pack of so many short entries.
func Words(count int) *game.Pack {
	entries := make([][2]game.Face, count)
	for i := range entries {
		entries[i] = [2]game.Face{{Text: fmt.Sprint("q", i)}, {Text: fmt.Sprint("a", i)}}
	}
	return game.NewPack("words", entries)
}

// New returns a room with these settings, which the players have joined.
func New(t *testing.T, settings string, players ...game.PlayerID) *Table {
	t.Helper()
	r, err := modes.Book.NewWith("K7QM2X", []byte(settings), Found)
	if err != nil {
		t.Fatal(err)
	}
	tb := &Table{State: r, T: t, Now: 1_800_000_000_000, First: format1.WriteCheckpoint(r)}
	for _, p := range players {
		tb.Join(p)
	}
	return tb
}

// OnBoard returns settings for this board, with no countdown.
func OnBoard(board string, more ...string) string {
	return fmt.Sprintf(`{%s}`, strings.Join(append(more, `"countdown":0`, `"board":`+string(game.MustMarshal(board))), ", "))
}

// Try returns the names of the events that c caused, or the reason it was refused.
func (tb *Table) Try(c game.Command) string {
	tb.T.Helper()
	tb.Seed++
	events, err := tb.Decide(c, tb.Now, tb.Seed)
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		return refusal.Reason
	} else if err != nil {
		tb.T.Fatalf("%#v: %v", c, err)
	}
	var names []string
	for _, e := range events {
		if err := tb.Apply(e); err != nil {
			tb.T.Fatalf("%#v: %v", c, err)
		}
		if result, ends := e.Result(); ends {
			tb.Result = result
		}
		names = append(names, game.FactOf(e).Type())
		tb.Heard = append(tb.Heard, string(e.Message()))
	}
	if len(events) > 0 {
		tb.Log = append(tb.Log, format1.WriteEvents(events))
	}
	return strings.Join(names, " ")
}

// JoinOf returns a player's join, on a new connection.
func (tb *Table) JoinOf(p game.PlayerID) game.Join {
	return game.Join{Player: p, Name: string(p), Conn: game.Conn{Process: "secret-process", ID: tb.Seed, Since: tb.Now}}
}

// Join seats a player.
func (tb *Table) Join(p game.PlayerID) {
	tb.T.Helper()
	if got := tb.Try(tb.JoinOf(p)); !strings.Contains(got, "joined") {
		tb.T.Fatalf("%s could not join: %s", p, got)
	}
}

// Leave ends a player's connection.
func (tb *Table) Leave(p game.PlayerID) {
	tb.T.Helper()
	tb.Expect(game.Leave{Player: p, Conn: tb.Seat(p).Conn}, "left")
}

// Wait lets time go by, and fires no timer.
func (tb *Table) Wait(d time.Duration) { tb.Now = tb.Now.Add(d) }

// ClaimOf returns a claim in this round.
func (tb *Table) ClaimOf(p game.PlayerID, a, b engine.TileID) game.Claim {
	return game.Claim{Player: p, Round: tb.Round.Number, A: a, B: b}
}

// OpenPairs returns those that a player could claim.
func (tb *Table) OpenPairs(p game.PlayerID) []engine.Pair {
	return slices.Collect(tb.Round.BoardOf(p).OpenPairs())
}

// Take has each of players in turn claim an open pair. If that plays the round
// out, it waits for what comes of it.
func (tb *Table) Take(players ...game.PlayerID) {
	tb.T.Helper()
	for _, p := range players {
		pair := tb.OpenPairs(p)[0]
		if got := tb.Try(tb.ClaimOf(p, pair.A, pair.B)); !strings.HasPrefix(got, "matched") {
			tb.T.Fatalf("%s could not take an open pair: %s", p, got)
		}
	}
	if tb.AwaitingResult() {
		tb.Pass(game.PhotoWindow)
	}
}

// Pass lets time go by as an instance does, and returns the events of the timers.
func (tb *Table) Pass(d time.Duration) string {
	tb.T.Helper()
	var events []string
	until := tb.Now.Add(d)
	for due, set := tb.Due(); set && due <= until; due, set = tb.Due() {
		tb.Now = max(tb.Now, due)
		if events = append(events, tb.Try(game.Tick{})); events[len(events)-1] == "" || len(events) > 100_000 {
			tb.T.Fatalf("a timer stays due in %s", tb.Checkpoint())
		}
	}
	tb.Now = until
	return strings.Join(events, " ")
}

// Start has the host deal at once.
func (tb *Table) Start() {
	tb.T.Helper()
	if got := tb.Try(game.Start{Player: tb.Host, Now: true}); !strings.HasPrefix(got, "started") {
		tb.T.Fatalf("the round could not start: %s", got)
	}
}

// ReplayLog returns the room that a checkpoint and the entries after it come to.
func ReplayLog(t *testing.T, checkpoint []byte, log [][]byte) *Table {
	t.Helper()
	r, err := format1.ReadCheckpoint(modes.Book, checkpoint)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range log {
		events, err := format1.ReadEvents(modes.Book, entry)
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range events {
			if err := r.Apply(e); err != nil {
				t.Fatal(err)
			}
		}
	}
	return &Table{State: r, T: t}
}

// Checkpoint returns the room as it would be stored.
func (tb *Table) Checkpoint() []byte { return format1.WriteCheckpoint(tb.State) }

// ViewJSON returns the room object.
func (tb *Table) ViewJSON() []byte { return game.MustMarshal(tb.View("")) }

// StateJSON returns a player's state message.
func (tb *Table) StateJSON(you game.PlayerID, now game.Time) []byte {
	return game.MustMarshal(tb.Message(you, now))
}

// Shown returns the room object as players read it.
func (tb *Table) Shown() (v struct {
	Phase, Replay             string
	Stopped, TimeUp, Assisted bool
	Winners, Champions        []string
	TeamWins                  []int
	LevelsCleared             int
	Standings                 []struct{ Score, Carried, Time int }
}) {
	if err := json.Unmarshal(tb.ViewJSON(), &v); err != nil {
		tb.T.Fatal(err)
	}
	return v
}

// ClaimOver returns a claim for the tiles 1 and 2, from so far away.
func (tb *Table) ClaimOver(roundTrip time.Duration, p game.PlayerID) game.Claim {
	claim := tb.ClaimOf(p, 1, 2)
	claim.RoundTrip = roundTrip
	return claim
}

// JoinAs returns a join as a spectator, or as a player.
func (tb *Table) JoinAs(p game.PlayerID, watch bool) game.Join {
	join := tb.JoinOf(p)
	join.Watch = &watch
	return join
}

// Sent returns the command that a client's frame is.
func (tb *Table) Sent(kind, frame string, by game.Sender) game.Command {
	tb.T.Helper()
	request, err := modes.Book.ParseCommand(kind, []byte(frame))
	if err != nil {
		tb.T.Fatal(err)
	}
	return request.Command(by)
}
