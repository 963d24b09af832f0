package room

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"lianlian/engine"
)

// randomCommand is as likely to break the rules as to keep them.
func (tb *table) randomCommand(random *rand.Rand) Command {
	someone := func() PlayerID { return PlayerID(fmt.Sprint("p", random.IntN(5))) }
	who := someone()
	switch n := random.IntN(40); {
	case n < 18 && tb.state.Phase == playing:
		pairs := tb.openPairs()
		pair := pairs[random.IntN(len(pairs))]
		return tb.claimOf(who, pair.A, pair.B)
	case n < 20:
		return tb.claimOf(who, engine.TileID(random.IntN(20)), engine.TileID(random.IntN(20)))
	case n < 24:
		return tb.joinOf(who)
	case n < 26:
		return Leave{who, tb.Seat(who).Conn}
	case n < 30:
		return Tick{}
	case n < 33:
		return Start{tb.state.Host}
	}
	rare := []Command{
		Chat{who, "好 <gg>"}, Ready{who, true}, Rename{who, "another"}, Stop{who},
		Lock{who, random.IntN(3) == 0}, Remove{who, someone()},
		Configure{tb.state.Host, fmt.Appendf(nil, `{"rows":%d, "ring":%v}`, 2+random.IntN(4), random.IntN(2) == 0)},
	}
	return rare[random.IntN(len(rare))]
}

func TestRandomPlayKeepsThePromises(t *testing.T) {
	happened := map[string]bool{}
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		tb := newTable(t, `{"rows":4, "cols":5, "countdown":1, "seed":3}`)
		midway, fromMidway := tb.first, 0
		for step := range 300 {
			tb.wait(time.Duration(random.IntN(1500)) * time.Millisecond)
			command := tb.randomCommand(random)
			before := tb.Checkpoint()
			_, _ = tb.Decide(command, tb.now, seed)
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
		if !happened[name] {
			t.Errorf("random play never caused %q", name)
		}
	}
}

func (s *state) check() error {
	if len(s.Players) > 0 && s.player(s.Host) == nil {
		return fmt.Errorf("the host %q has no seat", s.Host)
	}
	if s.Round.Number == 0 {
		return nil
	}
	board, taken, pairs := s.Round.shared(), map[PlayerID]int{}, 0
	for _, m := range s.Round.Moves {
		if m.Shuffled == nil {
			taken[m.Player]++
			pairs++
		}
	}
	if board.Len()+2*pairs != len(s.Round.Deal.Tiles) {
		return fmt.Errorf("%d tiles and %d pairs come from a deal of %d", board.Len(), pairs, len(s.Round.Deal.Tiles))
	}
	for _, p := range s.Players {
		if p.Score != taken[p.ID] {
			return fmt.Errorf("%s has %d points for %d pairs", p.ID, p.Score, taken[p.ID])
		}
	}
	if s.Phase == playing && (board.Len() == 0 || board.Stuck()) {
		return fmt.Errorf("the round goes on with no move")
	}
	return nil
}

// The sample is a room as format 1 stored it: a checkpoint, entries with every
// kind of event, and what players saw at the end. Never write it again.
func TestFormat1StillOpens(t *testing.T) {
	sample, err := os.ReadFile("testdata/format1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	lines := bytes.Split(bytes.TrimSpace(sample), []byte("\n"))
	last := len(lines) - 1
	if got := replayLog(t, lines[0], lines[1:last]).StateMessage("ann", 0); !bytes.Equal(got, lines[last]) {
		t.Errorf("the sample opens as\n%s\nwant\n%s", got, lines[last])
	}
}

func TestWhatANewerVersionWroteIsRefused(t *testing.T) {
	for _, entry := range []string{
		`[{"type":"teleported","seq":1,"at":1,"fact":{}}]`,
		`[{"type":"locked","seq":1,"at":1,"fact":{"locked":true,"until":5}}]`,
	} {
		if _, err := DecodeEvents([]byte(entry)); err == nil {
			t.Errorf("%s was read", entry)
		}
	}
	for _, checkpoint := range []string{`{"format":2}`, `{"format":1,"weather":"rain"}`} {
		if _, err := FromCheckpoint([]byte(checkpoint)); err == nil {
			t.Errorf("%s was read", checkpoint)
		}
	}
}
