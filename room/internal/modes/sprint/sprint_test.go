package sprint_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"lianlian/room/internal/game"
	"lianlian/room/internal/roomtest"
)

const ms = time.Millisecond

func newSprint(t *testing.T, board string, players ...game.PlayerID) *roomtest.Table {
	t.Helper()
	tb := roomtest.New(t, roomtest.OnBoard(board, `"mode":"sprint"`), players...)
	tb.Start()
	return tb
}

func TestInASprintEachHasABoard(t *testing.T) {
	tb := newSprint(t, "1 2 3\n2 1 3", "ann", "bo")
	tb.Expect(tb.ClaimOf("ann", 3, 6), "matched shuffled")
	if heard := tb.Heard[len(tb.Heard)-1]; !strings.HasSuffix(heard, `"player":"ann"}`) {
		t.Errorf("the shuffle doesn't say whose board it is: %s", heard)
	}
	tb.Join("cy")
	for who, want := range map[game.PlayerID]int{"ann": 4, "bo": 6, "cy": 6, "": 6} {
		if got := tb.View(who).Board.Len(); got != want {
			t.Errorf("%q sees %d tiles, want %d", who, got, want)
		}
	}
	tb.Expect(tb.ClaimOf("bo", 3, 6), "matched shuffled")
	tb.Expect(tb.ClaimOf("bo", 3, 6), "gone")
}

func TestTheFirstToClearWinsAndTheRestMayFinish(t *testing.T) {
	tb := newSprint(t, "1 1 2 2", "ann", "bo", "cy")
	tb.Take("ann", "cy")
	tb.Wait(8 * time.Second)
	tb.Take("bo", "bo")
	tb.ExpectAfter(time.Second, "")
	tb.Take("cy")
	tb.ExpectAfter(time.Second, "")
	tb.Take("ann")
	tb.ExpectRanks("1.bo 2.cy 3.ann")
	tb.ExpectPlayers("ann:2/0 bo:2/1 cy:2/0")
	if took := tb.Round.Outcome.Standings[1].Time; took != 9000 {
		t.Errorf("cy took %d ms, want 9000", took)
	}
}

func TestASprintDoesNotWaitForEver(t *testing.T) {
	for name, end := range map[string]func(*roomtest.Table){
		"for someone who is idle": func(tb *roomtest.Table) {
			tb.ExpectAfter(game.MinLastCall+game.PhotoWindow-ms, "")
			tb.ExpectAfter(ms, "finished")
		},
		"for someone who has dropped": func(tb *roomtest.Table) {
			tb.Leave("bo")
			tb.ExpectAfter(game.ReturnGrace-ms, "")
			tb.ExpectAfter(ms, "finished")
		},
		"if the host won't": func(tb *roomtest.Table) {
			tb.Wait(game.PhotoWindow)
			tb.Expect(game.Stop{Player: "ann"}, "finished")
		},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newSprint(t, "1 1", "ann", "bo")
			tb.Take("ann")
			end(tb)
			tb.ExpectPlayers("ann:1/1 bo:0/0")
		})
	}
}

func TestASprintGoesToTheQuickerHoweverFarAway(t *testing.T) {
	for name, meanwhile := range map[string]func(*roomtest.Table){
		"played out": func(*roomtest.Table) {},
		"though the host stops it at once": func(tb *roomtest.Table) {
			tb.Expect(game.Stop{Player: "near"}, "stopping")
			tb.Expect(game.Stop{Player: "near"}, "")
		},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newSprint(t, "1 1", "near", "far")
			tb.Wait(1010 * ms)
			tb.Expect(tb.ClaimOver(10*ms, "near"), "matched cleared")
			meanwhile(tb)
			tb.ExpectAfter(140*ms, "")
			tb.Expect(tb.ClaimOver(250*ms, "far"), "matched cleared")
			tb.ExpectAfter(0, "finished")
			tb.ExpectRanks("1.far 2.near")
			if st := roomtest.ReplayLog(t, tb.First, tb.Log).Round.Outcome.Standings; st[0].Time != 900 || st[1].Time != 1000 {
				t.Errorf("the standings are %+v", st)
			}
		})
	}
}

func TestAStopThatWasPutOffStillComes(t *testing.T) {
	tb := newSprint(t, "1 1", "ann", "bo")
	tb.Take("ann")
	tb.Expect(game.Stop{Player: "ann"}, "stopping")
	tb.ExpectAfter(game.PhotoWindow, "finished")
	if end := tb.Round.Outcome; len(end.Winners) != 1 || end.TimeUp || end.Stopped {
		t.Errorf("the result is %+v", end)
	}
}

func TestEveryonesBoardIsInAStateAndInNoLookup(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1 2\n0 0 2", `"mode":"sprint"`), "ann", "bo")
	tb.Start()
	tb.Expect(tb.ClaimOf("bo", 1, 2), "matched")
	if state := string(tb.StateJSON("ann", tb.Now)); !strings.Contains(state, `"boards":{"bo":[0,0,3,0,0,4]}`) || !strings.Contains(state, `"deal":`) {
		t.Errorf("ann is told %s", state)
	}
	if view := string(tb.ViewJSON()); strings.Contains(view, `"boards"`) {
		t.Errorf("a lookup gives %s", view)
	}
}

// A socket is dropped when it is 512 KB behind, and a state has the chat too.
func TestTheLargestStateFitsASocket(t *testing.T) {
	tb := roomtest.New(t, `{"mode":"sprint", "rows":30, "cols":30}`)
	for i := range game.MaxPlayers {
		tb.Join(game.PlayerID(fmt.Sprint("p", i)))
	}
	tb.Start()
	for p := range tb.Listed() {
		tb.Take(p.ID)
	}
	if size := len(tb.StateJSON("p0", tb.Now)); size > 320<<10 {
		t.Errorf("it has %d bytes", size)
	}
}
