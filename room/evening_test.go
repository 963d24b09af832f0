package room_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"lianlian/engine"
	"lianlian/room"
	"lianlian/room/internal/game"
)

var evenings = flag.Int("evenings", 24, "how many evenings to play")

var (
	companyModes = []string{"race", "family", "sprint", "battle", "teams", "coop"}
	friends      = []room.PlayerID{"ann", "bo", "cy", "di", "ed", "flo"}
)

// This plays whole evenings through the commands and the messages alone, while a referee
// keeps a plain count beside the room.
func TestEveningsOfMischief(t *testing.T) {
	t.Parallel()
	seen := map[string]int{}
	for seed := range uint64(*evenings) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			e := newEvening(t, seed, seen)
			for step := 1; step <= 400; step++ {
				e.pass(e.oneOf(20, 20, 200, 200, 200, 1500, 1500, 12_000))
				e.misbehave()
				if step%200 == 0 {
					e.expectToGoOn()
				}
			}
		})
	}
	for _, what := range []string{
		"a tie", "a stop", "time up", "one team", "a removed leader", "a champion", "champion teams", "a shared series",
		"a quicker player further away", "a level cleared", "a guest's start",
	} {
		if seen[what] == 0 && !t.Failed() {
			t.Errorf("no evening had %s, so nothing is known of that", what)
		}
	}
	t.Log(seen)
}

type evening struct {
	t       *testing.T
	room    *room.Room
	random  *rand.Rand
	now     room.Time
	conns   uint64
	referee referee
	story   []string
}

// A view is the part of the room object that the test reads.
type view struct {
	Phase, Host string
	Round       int
	Players     []struct {
		ID, Bot string
		Team    int
	}
	Board    *engine.Layout
	Settings struct{ Mode string }
	result
}

func newEvening(t *testing.T, seed uint64, seen map[string]int) *evening {
	modes := append([]string{"teams", "teams", "solo"}, companyModes...)
	settings := fmt.Sprintf(`{"rows":2, "cols":4, "countdown":1, "series":2, "mode":%q}`, modes[seed%uint64(len(modes))])
	r, err := room.New("K7QM2X", []byte(settings))
	if err != nil {
		t.Fatal(err)
	}
	e := &evening{t: t, room: r, random: rand.New(rand.NewPCG(seed, 0)), now: 1_800_000_000_000}
	e.referee = referee{fail: e.fail, seen: seen, teams: 2}
	for _, p := range friends[:4] {
		e.join(p, nil)
	}
	return e
}

func (e *evening) fail(format string, args ...any) {
	e.t.Helper()
	e.t.Fatalf("%s\nafter:\n%s", fmt.Sprintf(format, args...), strings.Join(e.story[max(0, len(e.story)-20):], "\n"))
}

func (e *evening) oneOf(choices ...int) int { return choices[e.random.IntN(len(choices))] }

func (e *evening) view(you room.PlayerID) view {
	var state struct{ Room view }
	if err := json.Unmarshal(e.room.StateMessage(you, e.now), &state); err != nil {
		e.t.Fatal(err)
	}
	return state.Room
}

// do carries a command out, and then whatever timers that has made due, as an instance does.
func (e *evening) do(c room.Command) (accepted bool) {
	accepted = e.apply(c)
	e.pass(0)
	return accepted
}

func (e *evening) apply(c room.Command) (accepted bool) {
	events, err := e.room.Decide(c, e.now, e.random.Uint64())
	if _, refused := errors.AsType[*room.Refusal](err); refused {
		return false
	} else if err != nil {
		e.fail("%#v: %v", c, err)
	}
	for _, event := range events {
		e.story = append(e.story, string(event.Message()))
		if err := e.room.Apply(event); err != nil {
			e.fail("%v", err)
		}
		e.referee.hear(event, c)
	}
	if len(events) > 0 && events[0].Begins() {
		for _, p := range e.view("").Players {
			e.referee.dealtTo[p.Team] = true
		}
	}
	if last := e.referee.last; last != nil && len(events) > 0 {
		if shown := e.view("").result; !shown.is(*last) {
			e.fail("the result was %+v, and is now %+v", *last, shown)
		}
	}
	return true
}

func (e *evening) pass(milliseconds int) {
	until := e.now + room.Time(milliseconds)
	for ticks := 0; ; ticks++ {
		due, set := e.room.Due()
		if !set || due > until {
			break
		}
		if ticks > 10_000 {
			e.fail("a timer stays due")
		}
		e.now = max(e.now, due)
		e.apply(room.Tick{})
	}
	e.now = until
}

func (e *evening) join(p room.PlayerID, watch *bool) bool {
	e.conns++
	return e.do(room.Join{Player: p, Name: "Kai", Watch: watch, Conn: room.Conn{Process: "here", ID: e.conns}})
}

// claim takes an open pair, if p sees one. In a solo game with none, it shuffles.
func (e *evening) claim(p room.PlayerID) {
	v := e.view(p)
	if v.Phase != "playing" {
		return
	}
	if v.Board == nil {
		e.do(room.Pause{Player: p})
		return
	}
	board, err := engine.NewBoard(*v.Board, true)
	if err != nil {
		e.t.Fatal(err)
	}
	for pair := range board.OpenPairs() {
		claim := room.Claim{Player: p, Round: v.Round, A: pair.A, B: pair.B, Arrived: e.now}
		claim.RoundTrip = time.Duration(e.oneOf(10, 10, 250, 900)) * time.Millisecond
		if e.do(claim); e.random.IntN(5) == 0 { // someone else was after it too
			claim.Player, claim.RoundTrip = e.someone(), 200*time.Millisecond
			e.do(claim)
		}
		return
	}
	e.do(room.Shuffle{Player: p})
}

func (e *evening) someone() room.PlayerID { return friends[e.random.IntN(len(friends))] }

func (e *evening) misbehave() {
	v, who := e.view(""), e.someone()
	host := room.PlayerID(v.Host)
	if v.Settings.Mode == "solo" {
		who = host
	}
	seat := e.room.Seat(who)
	configure := func(format string, args ...any) {
		e.do(room.Configure{Player: host, Settings: fmt.Appendf(nil, format, args...)})
	}
	switch n := e.random.IntN(200); {
	case n < 115 && v.Phase == "playing":
		if seat.Connected {
			e.claim(who)
		}
	case n < 45:
		e.do(room.Start{Player: host, Now: n%2 == 0})
	case n < 65:
		e.do(room.ChooseTeam{Player: host, Target: who, Team: e.oneOf(1, 1, 2, 2, 3)})
	case n < 70:
		e.do(room.Ready{Player: who, Ready: true})
	case n < 72:
		configure(`{"mode":%q}`, companyModes[e.random.IntN(len(companyModes))])
	case n < 74:
		configure(`{"series":%d}`, e.oneOf(0, 1, 2, 2, 3))
	case n < 76:
		configure(`{"teams":%d}`, e.oneOf(2, 2, 3))
	case n < 80:
		configure(`{"timeLimit":%d}`, e.oneOf(0, 0, 5))
	case n < 115:
	case n < 145:
		e.join(who, nil)
	case n < 153:
		e.join(who, new(n%3 == 0))
	case n < 168:
		e.do(room.Leave{Player: who, Conn: seat.Conn})
	case n < 172:
		e.do(room.Stop{Player: host})
	case n < 175:
		e.do(room.AddBot{Player: host, Level: "hard"})
	case n < 182 && len(v.Players) > 0:
		// The last two friends are never removed, so that there is always someone to play.
		if p := v.Players[e.random.IntN(len(v.Players))]; p.Bot != "" || n < 177 && slices.Index(friends, room.PlayerID(p.ID)) < 4 {
			e.do(room.Remove{Player: host, Target: room.PlayerID(p.ID)})
		}
	case n < 188:
		e.do([]room.Command{room.Undo{Player: who}, room.Redo{Player: who}, room.Shuffle{Player: who}}[n%3])
	case n < 191:
		e.do(room.Start{Player: who})
	case n < 194:
		e.do(game.HandOver{Player: host, Target: who})
	default:
		e.do(room.Silence{Player: who, Conn: seat.Conn, Since: e.now * room.Time(n%2)})
	}
}

// expectToGoOn has two friends come back and want a round, while the rest do nothing at all.
func (e *evening) expectToGoOn() {
	keen := friends[4:]
	if e.view("").Settings.Mode == "solo" {
		keen = friends[:1]
	}
	for _, p := range keen {
		if !e.join(p, new(false)) {
			e.fail("%s can't get in", p)
		}
	}
	for deadline, results := e.now.Add(20*time.Minute), e.referee.results+2; e.referee.results < results; e.pass(1000) {
		if e.now > deadline {
			e.fail("the room is stuck: %s", e.room.View())
		}
		for _, p := range keen {
			if e.claim(p); e.do(room.Ready{Player: p, Ready: true}) {
				e.do(room.Start{Player: p})
			}
		}
	}
}
