package room

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lianlian/engine"
)

// A table is a room with a clock, and the log of all that happened in it.
type table struct {
	*Room
	t      *testing.T
	now    Time
	seed   uint64
	first  []byte   // the checkpoint that log follows
	log    [][]byte // stored events
	heard  []string // messages to players
	result Result   // of the last round
}

func newTable(t *testing.T, settings string, players ...PlayerID) *table {
	t.Helper()
	r, err := New("K7QM2X", []byte(settings))
	if err != nil {
		t.Fatal(err)
	}
	tb := &table{Room: r, t: t, now: 1_800_000_000_000, first: r.Checkpoint()}
	for _, p := range players {
		tb.join(p)
	}
	return tb
}

// onBoard returns settings for this board, with no countdown.
func onBoard(board string, more ...string) string {
	return fmt.Sprintf(`{%s}`, strings.Join(append(more, `"countdown":0`, `"board":`+string(mustMarshal(board))), ", "))
}

// try returns the names of the events that c caused, or the reason it was refused.
func (tb *table) try(c Command) string {
	tb.t.Helper()
	tb.seed++
	events, err := tb.Decide(c, tb.now, tb.seed)
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal.Reason
	} else if err != nil {
		tb.t.Fatalf("%#v: %v", c, err)
	}
	var names []string
	for _, e := range events {
		if err := tb.Apply(e); err != nil {
			tb.t.Fatalf("%#v: %v", c, err)
		}
		if result, ends := e.Result(); ends {
			tb.result = result
		}
		names = append(names, e.fact.name())
		tb.heard = append(tb.heard, string(e.Message()))
	}
	if len(events) > 0 {
		tb.log = append(tb.log, EncodeEvents(events))
	}
	return strings.Join(names, " ")
}

func (tb *table) expect(c Command, want string) {
	tb.t.Helper()
	if got := tb.try(c); got != want {
		tb.t.Fatalf("%T%+v caused %q, want %q", c, c, got, want)
	}
}

func (tb *table) joinOf(p PlayerID) Join {
	return Join{Player: p, Name: string(p), Conn: Conn{Process: "secret-process", ID: tb.seed, Since: tb.now}}
}

func (tb *table) join(p PlayerID) {
	tb.t.Helper()
	if got := tb.try(tb.joinOf(p)); !strings.Contains(got, "joined") {
		tb.t.Fatalf("%s could not join: %s", p, got)
	}
}

func (tb *table) leave(p PlayerID) {
	tb.t.Helper()
	tb.expect(Leave{Player: p, Conn: tb.Seat(p).Conn}, "left")
}

func (tb *table) wait(d time.Duration) { tb.now = tb.now.Add(d) }

func (tb *table) claimOf(p PlayerID, a, b engine.TileID) Claim {
	return Claim{Player: p, Round: tb.state.Round.Number, A: a, B: b}
}

func (tb *table) openPairs(p PlayerID) []engine.Pair {
	return slices.Collect(tb.state.Round.boardOf(p).OpenPairs())
}

// take has each of players in turn claim an open pair. If that plays the round
// out, it waits for what comes of it.
func (tb *table) take(players ...PlayerID) {
	tb.t.Helper()
	for _, p := range players {
		pair := tb.openPairs(p)[0]
		if got := tb.try(tb.claimOf(p, pair.A, pair.B)); !strings.HasPrefix(got, "matched") {
			tb.t.Fatalf("%s could not take an open pair: %s", p, got)
		}
	}
	if tb.Settling() {
		tb.pass(photoWindow)
	}
}

// pass lets time go by as an instance does, and returns the events of the timers.
func (tb *table) pass(d time.Duration) string {
	tb.t.Helper()
	var events []string
	until := tb.now.Add(d)
	for due, set := tb.Due(); set && due <= until; due, set = tb.Due() {
		tb.now = max(tb.now, due)
		if events = append(events, tb.try(Tick{})); events[len(events)-1] == "" || len(events) > 100_000 {
			tb.t.Fatalf("a timer stays due in %s", tb.Checkpoint())
		}
	}
	tb.now = until
	return strings.Join(events, " ")
}

func (tb *table) expectAfter(d time.Duration, want string) {
	tb.t.Helper()
	if got := tb.pass(d); got != want {
		tb.t.Fatalf("%v passed with %q, want %q", d, got, want)
	}
}

func (tb *table) start() {
	tb.t.Helper()
	if got := tb.try(Start{Player: tb.state.Host, Now: true}); !strings.HasPrefix(got, "started") {
		tb.t.Fatalf("the round could not start: %s", got)
	}
}

// expectRanks compares the result, as "rank.name".
func (tb *table) expectRanks(want string) {
	tb.t.Helper()
	var got []string
	for _, st := range tb.state.Round.Outcome.Standings {
		got = append(got, fmt.Sprintf("%d.%s", st.Rank, st.Name))
	}
	if strings.Join(got, " ") != want {
		tb.t.Fatalf("in the phase %s the ranks are %q, want %q", tb.state.Phase, got, want)
	}
}

// expectPlayers compares the list that players see, as "name:score/wins".
func (tb *table) expectPlayers(want string) {
	tb.t.Helper()
	var got []string
	for _, p := range tb.state.view("").Players {
		got = append(got, fmt.Sprintf("%s:%d/%d", p.Name, p.Score, p.Wins))
	}
	if strings.Join(got, " ") != want {
		tb.t.Fatalf("the players are %q, want %q", got, want)
	}
}

func (tb *table) expectHost(want PlayerID) {
	tb.t.Helper()
	if tb.state.Host != want {
		tb.t.Fatalf("the host is %q, want %q", tb.state.Host, want)
	}
}

func (tb *table) expectLastHeard(want string) {
	tb.t.Helper()
	var compact bytes.Buffer
	if err := json.Compact(&compact, []byte(want)); err != nil {
		tb.t.Fatal(err)
	}
	if got := tb.heard[len(tb.heard)-1]; got != compact.String() {
		tb.t.Fatalf("players heard\n%s\nwant\n%s", got, &compact)
	}
}

func replayLog(t *testing.T, checkpoint []byte, log [][]byte) *Room {
	t.Helper()
	r, err := FromCheckpoint(checkpoint)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range log {
		events, err := DecodeEvents(entry)
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range events {
			if err := r.Apply(e); err != nil {
				t.Fatal(err)
			}
		}
	}
	return r
}
