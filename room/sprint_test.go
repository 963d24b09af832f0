package room

import (
	"strings"
	"testing"
	"time"

	"lianlian/engine"
)

func newSprint(t *testing.T, board string, players ...PlayerID) *table {
	t.Helper()
	tb := newTable(t, onBoard(board, `"mode":"sprint"`), players...)
	tb.start()
	return tb
}

func TestInASprintEachHasABoard(t *testing.T) {
	tb := newSprint(t, "1 2 3\n2 1 3", "ann", "bo")
	tb.expect(tb.claimOf("ann", 3, 6), "matched shuffled")
	if heard := tb.heard[len(tb.heard)-1]; !strings.HasSuffix(heard, `"player":"ann"}`) {
		t.Errorf("the shuffle doesn't say whose board it is: %s", heard)
	}
	tb.join("cy")
	for who, want := range map[PlayerID]int{"ann": 4, "bo": 6, "cy": 6, "": 6} {
		if got := tb.state.view(who).Board.Len(); got != want {
			t.Errorf("%q sees %d tiles, want %d", who, got, want)
		}
	}
	tb.expect(tb.claimOf("bo", 3, 6), "matched shuffled")
	tb.expect(tb.claimOf("bo", 3, 6), "gone")
}

func TestTheFirstToClearWinsAndTheRestMayFinish(t *testing.T) {
	tb := newSprint(t, "1 1 2 2", "ann", "bo", "cy")
	tb.take("ann", "cy")
	tb.wait(8 * time.Second)
	tb.take("bo", "bo")
	tb.expectAfter(time.Second, "")
	tb.take("cy")
	tb.expectAfter(time.Second, "")
	tb.take("ann")
	tb.expectRanks("1.bo 2.cy 3.ann")
	tb.expectPlayers("ann:2/0 bo:2/1 cy:2/0")
	if took := tb.state.Round.Outcome.Standings[1].Time; took != 9000 {
		t.Errorf("cy took %d ms, want 9000", took)
	}
}

func TestASprintDoesNotWaitForEver(t *testing.T) {
	for name, end := range map[string]func(*table){
		"for someone who is idle": func(tb *table) {
			tb.expectAfter(minLastCall+photoWindow-ms, "")
			tb.expectAfter(ms, "finished")
		},
		"for someone who has dropped": func(tb *table) {
			tb.leave("bo")
			tb.expectAfter(returnGrace-ms, "")
			tb.expectAfter(ms, "finished")
		},
		"if the host won't": func(tb *table) {
			tb.wait(photoWindow)
			tb.expect(Stop{"ann"}, "finished")
		},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newSprint(t, "1 1", "ann", "bo")
			tb.take("ann")
			end(tb)
			tb.expectPlayers("ann:1/1 bo:0/0")
		})
	}
}

func TestACrowdsSprintHasASmallCheckpoint(t *testing.T) {
	s := serve(t, `{"mode":"sprint", "rows":30, "cols":30, "gravity":"down"}`, maxPlayers)
	for s.start(); s.turn < 20*maxPlayers; {
		s.claim(engine.Pair(s.state.Round.boardOf(s.player()).someOpenPairs()[0]))
	}
	if size := len(s.Checkpoint()); size > 450_000 {
		t.Errorf("it has %d bytes", size)
	}
}
