// Package roomtest plays rooms for the tests of the rules, with no hub and no store.
package roomtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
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

func New(t *testing.T, settings string, players ...game.PlayerID) *Table {
	t.Helper()
	r, err := modes.Book.New("K7QM2X", []byte(settings))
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

func (tb *Table) Expect(c game.Command, want string) {
	tb.T.Helper()
	if got := tb.Try(c); got != want {
		tb.T.Fatalf("%T%+v caused %q, want %q", c, c, got, want)
	}
}

func (tb *Table) JoinOf(p game.PlayerID) game.Join {
	return game.Join{Player: p, Name: string(p), Conn: game.Conn{Process: "secret-process", ID: tb.Seed, Since: tb.Now}}
}

func (tb *Table) Join(p game.PlayerID) {
	tb.T.Helper()
	if got := tb.Try(tb.JoinOf(p)); !strings.Contains(got, "joined") {
		tb.T.Fatalf("%s could not join: %s", p, got)
	}
}

func (tb *Table) Leave(p game.PlayerID) {
	tb.T.Helper()
	tb.Expect(game.Leave{Player: p, Conn: tb.Seat(p).Conn}, "left")
}

func (tb *Table) Wait(d time.Duration) { tb.Now = tb.Now.Add(d) }

func (tb *Table) ClaimOf(p game.PlayerID, a, b engine.TileID) game.Claim {
	return game.Claim{Player: p, Round: tb.Round.Number, A: a, B: b}
}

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

func (tb *Table) ExpectAfter(d time.Duration, want string) {
	tb.T.Helper()
	if got := tb.Pass(d); got != want {
		tb.T.Fatalf("%v passed with %q, want %q", d, got, want)
	}
}

func (tb *Table) Start() {
	tb.T.Helper()
	if got := tb.Try(game.Start{Player: tb.Host, Now: true}); !strings.HasPrefix(got, "started") {
		tb.T.Fatalf("the round could not start: %s", got)
	}
}

// ExpectRanks compares the result, as "rank.name".
func (tb *Table) ExpectRanks(want string) {
	tb.T.Helper()
	var got []string
	for _, st := range tb.Round.Outcome.Standings {
		got = append(got, fmt.Sprintf("%d.%s", st.Rank, st.Name))
	}
	if strings.Join(got, " ") != want {
		tb.T.Fatalf("in the phase %s the ranks are %q, want %q", tb.Phase, got, want)
	}
}

// ExpectPlayers compares the list that players see, as "name:score/wins".
func (tb *Table) ExpectPlayers(want string) {
	tb.T.Helper()
	var got []string
	for _, p := range tb.View("").Players {
		got = append(got, fmt.Sprintf("%s:%d/%d", p.Name, p.Score, p.Wins))
	}
	if strings.Join(got, " ") != want {
		tb.T.Fatalf("the players are %q, want %q", got, want)
	}
}

func (tb *Table) ExpectHost(want game.PlayerID) {
	tb.T.Helper()
	if tb.Host != want {
		tb.T.Fatalf("the host is %q, want %q", tb.Host, want)
	}
}

func (tb *Table) ExpectLastHeard(want string) {
	tb.T.Helper()
	if got := tb.Heard[len(tb.Heard)-1]; !SameJSON(tb.T, []byte(got), []byte(want)) {
		tb.T.Fatalf("players heard\n%s\nwant\n%s", got, want)
	}
}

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

func (tb *Table) Checkpoint() []byte { return format1.WriteCheckpoint(tb.State) }

func (tb *Table) ViewJSON() []byte { return game.MustMarshal(tb.View("")) }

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

func Parse(t *testing.T, text []byte) (value any) {
	t.Helper()
	if err := json.Unmarshal(text, &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// SameJSON ignores the order of an object's members.
func SameJSON(t *testing.T, got, want []byte) bool {
	t.Helper()
	return reflect.DeepEqual(Parse(t, got), Parse(t, want))
}

// Includes compares two JSON values, of which the first may have more fields.
func Includes(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		got, ok := got.(map[string]any)
		for key := range want {
			ok = ok && Includes(got[key], want[key])
		}
		return ok
	case []any:
		got, _ := got.([]any)
		return slices.EqualFunc(got, want, Includes)
	}
	return got == want
}

func (tb *Table) ClaimOver(roundTrip time.Duration, p game.PlayerID) game.Claim {
	claim := tb.ClaimOf(p, 1, 2)
	claim.RoundTrip = roundTrip
	return claim
}

func (tb *Table) JoinAs(p game.PlayerID, watch bool) game.Join {
	join := tb.JoinOf(p)
	join.Watch = &watch
	return join
}

// Check returns an error unless the pairs, the points and the boards agree.
func (tb *Table) Check() error {
	s := tb.State
	if len(s.Players) > 0 && (s.Player(s.Host) == nil || s.Player(s.Host).Bot != "") {
		return fmt.Errorf("the host %q is no person in the room", s.Host)
	}
	if s.Round.Number == 0 || s.Round.EndedAt != 0 {
		return nil
	}
	taken, all := map[game.PlayerID]int{}, 0
	for _, m := range s.Round.Moves {
		if m.Shuffled == nil {
			taken[m.Player]++
			all++
		}
	}
	for _, p := range s.Players {
		board, pairs := s.Round.BoardOf(p.ID), all
		if s.RoundMode().OwnBoards {
			pairs = taken[p.ID]
		}
		switch {
		case p.Score != taken[p.ID]:
			return fmt.Errorf("%s has %d points for %d pairs", p.ID, p.Score, taken[p.ID])
		case board.Len()+2*pairs != s.Round.Deal.Len():
			return fmt.Errorf("%d tiles and %d pairs come from a deal of %d", board.Len(), pairs, s.Round.Deal.Len())
		case s.Phase == game.Playing && board.Stuck() && !s.RoundMode().Unhurried:
			return errors.New("the round goes on with no move")
		}
	}
	return nil
}

// ExpectResult compares the winners, the teams' wins and the champions.
func (tb *Table) ExpectResult(want string) {
	tb.T.Helper()
	v := tb.Shown()
	if got := fmt.Sprint("won ", v.Winners, ", teams ", v.TeamWins, ", champions ", v.Champions); got != want {
		tb.T.Fatalf("the result is %q, want %q", got, want)
	}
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
