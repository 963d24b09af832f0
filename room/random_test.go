package room

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"lianlian/engine"
)

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// randomCommand is as likely to break the rules as to keep them.
func (tb *table) randomCommand(random *rand.Rand) Command {
	someone := func() PlayerID { return PlayerID(fmt.Sprint("p", random.IntN(5))) }
	who, host, round := someone(), tb.state.Host, &tb.state.Round
	if tb.state.Settings.Mode == soloMode && random.IntN(5) > 0 {
		who = host
	}
	switch n := random.IntN(56); {
	case n >= 50:
		return oneOf[Command](random, Undo{who}, Undo{who}, Redo{who}, Redo{who}, Restart{who}, Pause{who, random.IntN(4) == 0})
	case n < 20 && tb.state.Phase == playing && len(tb.openPairs(who)) > 0:
		pair := oneOf(random, tb.openPairs(who)...)
		return tb.claimOf(who, pair.A, pair.B)
	case n < 24 && len(round.Moves) > 0:
		last := round.Moves[len(round.Moves)-1].Pair
		return Claim{Player: who, Round: round.Number, A: last.B, B: last.A, RoundTrip: time.Duration(random.IntN(400)) * ms}
	case n < 25:
		return tb.claimOf(who, engine.TileID(random.IntN(20)), engine.TileID(random.IntN(20)))
	case n < 29:
		return oneOf(random, tb.joinOf(who), tb.joinAs(who, false), tb.joinAs(who, random.IntN(2) == 0))
	case n < 31:
		conn := tb.Seat(who).Conn
		return oneOf[Command](random, Leave{Player: who, Conn: conn}, Silence{who, conn, oneOf(random, 0, tb.now)})
	case n < 37:
		return Tick{}
	case n < 40:
		return Start{Player: host}
	case n < 43:
		return Configure{host, oneOf(random,
			fmt.Appendf(nil, `{"rows":%d, "cols":5, "ring":%v}`, 2+random.IntN(3), random.IntN(2) == 0),
			fmt.Appendf(nil, `{"gravity":%q, "difficulty":%q}`, oneOf(random, engine.Gravities()...), oneOf(random, engine.Difficulties()...)),
			fmt.Appendf(nil, `{"timeLimit":%d, "series":%d, "teams":%d}`, oneOf(random, 0, 0, 8), random.IntN(3), 2+random.IntN(3)),
			fmt.Appendf(nil, `{"mode":%q}`, oneOf(random, modeNames...)),
			[]byte(`{"board":"1 2 . 3\n2 1 3 ."}`))}
	}
	return oneOf[Command](random,
		Chat{who, "好 <gg>"}, Ready{who, true}, Rename{who, "another"}, Stop{who}, HandOver{who, someone()}, Lock{who, random.IntN(3) == 0},
		Remove{who, oneOf(random, someone(), PlayerID(fmt.Sprint("b", random.IntN(9))))},
		Screen{who, 390, random.IntN(3)}, AddBot{who, "hard"}, Hint{who}, Shuffle{who}, ChooseTeam{host, who, 1 + random.IntN(3)})
}

var modeNames = slices.Sorted(maps.Keys(modes))

func (tb *table) randomPause(random *rand.Rand) {
	tb.wait(time.Duration(random.IntN(oneOf(random, 100, 2000))) * ms)
}

func TestRandomPlayKeepsThePromises(t *testing.T) {
	happened := map[string]bool{}
	for seed := range 72 {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		tb := newTable(t, fmt.Sprintf(`{"rows":3, "cols":5, "countdown":1, "seed":3, "mode":%q}`, modeNames[seed%len(modes)]), "p0")
		tb.try(tb.joinOf("p1"))
		tb.try(tb.joinOf("p2"))
		midway, fromMidway := tb.first, 0
		for step := range 300 {
			tb.randomPause(random)
			command := tb.randomCommand(random)
			before := tb.Checkpoint()
			_, _ = tb.Decide(command, tb.now, uint64(seed))
			if !bytes.Equal(before, tb.Checkpoint()) {
				t.Fatalf("seed %d: deciding %#v changed the room", seed, command)
			}
			if step == 150 {
				midway, fromMidway = before, len(tb.log)
			}
			tb.try(command)
			if err := tb.state.check(); err != nil {
				t.Fatalf("seed %d, after %#v: %v", seed, command, err)
			}
		}
		if !tb.playsToAnEnd() {
			t.Fatalf("seed %d: the round never ends in %s", seed, tb.Checkpoint())
		}
		for _, replayed := range []*Room{replayLog(t, tb.first, tb.log), replayLog(t, midway, tb.log[fromMidway:])} {
			if got, want := replayed.Checkpoint(), tb.Checkpoint(); !bytes.Equal(got, want) {
				t.Fatalf("seed %d: the log replays to\n%s\nbut the room is\n%s", seed, got, want)
			}
		}
		for _, message := range tb.heard {
			happened[strings.Split(message, `"`)[3]] = true
		}
	}
	for name := range decoders {
		rare := name == "stopping" || name == "delegated" // which have tests of their own
		if !happened[name] && !rare {
			t.Errorf("random play never caused %q", name)
		}
	}
}

// playsToAnEnd has the host alone claim a pair now and then, whatever the others do.
func (tb *table) playsToAnEnd() bool {
	host := tb.state.Host
	tb.try(tb.joinAs(host, false))
	for range 500 {
		if tb.pass(2 * time.Second); tb.state.betweenRounds() {
			return true
		}
		if tb.state.Phase != playing {
			continue
		}
		tb.try(Pause{host, false})
		if open := tb.openPairs(host); len(open) > 0 {
			tb.try(tb.claimOf(host, open[0].A, open[0].B))
		} else if tb.state.Settings.Mode == soloMode {
			tb.try(Shuffle{host})
		}
	}
	return false
}

func (s *state) check() error {
	if len(s.Players) > 0 && (s.player(s.Host) == nil || s.player(s.Host).Bot != "") {
		return fmt.Errorf("the host %q is no person in the room", s.Host)
	}
	if s.Round.Number == 0 || s.Round.EndedAt != 0 {
		return nil
	}
	taken, all := map[PlayerID]int{}, 0
	for _, m := range s.Round.Moves {
		if m.Shuffled == nil {
			taken[m.Player]++
			all++
		}
	}
	for _, p := range s.Players {
		board, pairs := s.Round.boardOf(p.ID), all
		if s.Round.mode().ownBoards {
			pairs = taken[p.ID]
		}
		switch {
		case p.Score != taken[p.ID]:
			return fmt.Errorf("%s has %d points for %d pairs", p.ID, p.Score, taken[p.ID])
		case board.Len()+2*pairs != s.Round.Deal.Len():
			return fmt.Errorf("%d tiles and %d pairs come from a deal of %d", board.Len(), pairs, s.Round.Deal.Len())
		case s.Phase == playing && board.Stuck() && s.Round.Mode != soloMode:
			return errors.New("the round goes on with no move")
		}
	}
	return nil
}
