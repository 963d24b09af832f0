package room

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"lianlian/engine"
)

func newSolo(t *testing.T, board string) *table {
	t.Helper()
	tb := newTable(t, onBoard(board, `"mode":"solo"`), "ann")
	tb.start()
	return tb
}

func (tb *table) expectTime(want time.Duration, assisted bool) {
	tb.t.Helper()
	if v := tb.state.view(""); v.Phase != finished || v.Standings[0].Time != want.Milliseconds() || v.Assisted != assisted {
		tb.t.Fatalf("want a time of %v, assisted: %v, in %s", want, assisted, tb.View())
	}
}

func TestASoloRoomIsOnePersons(t *testing.T) {
	tb := newSolo(t, "1 1")
	tb.expect(tb.joinOf("bo"), "room_full")
	tb.expect(tb.joinAs("bo", true), "room_full")
	tb.expect(tb.joinAs("ann", true), "bad_request")
	tb.expect(AddBot{"ann", "easy"}, "bad_request")
	tb.expect(Configure{"ann", []byte(`{"mode":"race"}`)}, "bad_request")
	tb.expect(Configure{"ann", []byte(`{"rows":6, "cols":14}`)}, "configured") // in mid-round, too
	tb.expect(Start{Player: "ann"}, "started")

	race := newTable(t, "", "ann")
	race.expect(Configure{"ann", []byte(`{"mode":"solo"}`)}, "bad_request")
	race.start()
	for _, c := range []Command{Undo{"ann"}, Redo{"ann"}, Restart{"ann"}, Pause{"ann", true}} {
		race.expect(c, "not_allowed")
	}
}

func TestAStuckPlayerChoosesTheWayOut(t *testing.T) {
	tb := newSolo(t, "1 2 3\n2 1 3")
	tb.expect(tb.claimOf("ann", 3, 6), "matched")
	tb.expectAfter(time.Hour, "")
	tb.expect(Hint{"ann"}, "stuck")
	tb.expect(Undo{"ann"}, "undone")
	tb.expect(Undo{"ann"}, "none_left")
	tb.expect(Redo{"ann"}, "matched")
	tb.expect(Shuffle{"ann"}, "shuffled")
	tb.take("ann", "ann")
	tb.expectTime(time.Hour, true)
}

func TestUndoAndRedoRetraceEveryBoard(t *testing.T) {
	for _, gravity := range engine.Gravities() {
		random := rand.New(rand.NewPCG(1, 0))
		tb := newTable(t, `{"mode":"solo", "rows":5, "cols":6, "gravity":"`+string(gravity)+`"}`, "ann")
		tb.start()
		var boards []engine.Layout
		for range 12 {
			boards = append(boards, tb.state.Round.Board.Layout())
			if tb.state.Round.Board.Stuck() || random.IntN(4) == 0 {
				tb.expect(Shuffle{"ann"}, "shuffled")
			} else {
				tb.take("ann")
			}
		}
		for _, at := range []int{11, 10, 9, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 1, 2, 3, 4, 5, 6, 7} {
			tb.try(map[bool]Command{true: Undo{"ann"}, false: Redo{"ann"}}[at < len(tb.state.Round.Moves)])
			if got := tb.state.Round.Board.Layout(); !reflect.DeepEqual(got, boards[at]) || tb.state.check() != nil {
				t.Fatalf("%s: after %d moves the board is %v, want %v (%v)", gravity, at, got, boards[at], tb.state.check())
			}
		}
		tb.expect(Shuffle{"ann"}, "shuffled")
		tb.expect(Redo{"ann"}, "none_left")
	}
}

func TestRedoMakesNoStreak(t *testing.T) {
	tb := newTable(t, `{"mode":"solo", "board":"1 1 2 2 3 3 4 4"}`, "ann")
	tb.start()
	for range 3 {
		tb.take("ann")
		tb.wait(2 * streakGap)
	}
	for _, command := range []Command{Undo{"ann"}, Undo{"ann"}, Undo{"ann"}, Redo{"ann"}, Redo{"ann"}, Redo{"ann"}} {
		tb.try(command)
	}
	tb.wait(2 * streakGap)
	tb.take("ann")
	if got := tb.state.Round.Outcome.Standings[0]; got.Score != 4 || got.Streak != 1 {
		t.Errorf("ann's standing is %+v, want 4 pairs and a streak of 1", got)
	}
}

func TestAHintLeavesABoardThatCanBeCleared(t *testing.T) {
	deadEnds := 0
	for seed := range uint64(30) {
		// Under gravity and with no ring, a careless pair often leads nowhere.
		tb := newTable(t, `{"mode":"solo", "rows":4, "cols":6, "ring":false, "gravity":"left"}`, "ann")
		tb.seed = seed << 32
		for tb.start(); tb.state.Round.Board.Len() > 0; {
			tb.expect(Hint{"ann"}, "hinted")
			hint := tb.state.Players[0].Hint
			tb.expect(tb.claimOf("ann", hint.A, hint.B), "matched")
		}
		for tb.expect(Restart{"ann"}, "started"); len(tb.openPairs("ann")) > 0; {
			tb.take("ann")
		}
		deadEnds += min(1, tb.state.Round.Board.Len())
	}
	if deadEnds == 0 {
		t.Error("any pair would have done, so this test proves nothing")
	}

	tb := newSolo(t, "1 2 3\n2 1 3")
	if tb.expect(Hint{"ann"}, "hinted"); !strings.Contains(tb.heard[len(tb.heard)-1], `"clearable":"no"`) {
		t.Errorf("at a dead end the hint is %s", tb.heard[len(tb.heard)-1])
	}
}

func TestShufflesAreBounded(t *testing.T) {
	tb := newSolo(t, "1 1 2 2")
	for range maxShuffles {
		tb.expect(Shuffle{"ann"}, "shuffled")
	}
	tb.expect(Shuffle{"ann"}, "none_left")
}

func TestAPauseStopsTheClockAndHidesTheBoard(t *testing.T) {
	elsewhere := Join{Player: "ann", Conn: Conn{Process: "another"}}
	for name, pause := range map[string]func(*table){
		"asked for": func(tb *table) { tb.expect(Pause{"ann", true}, "paused"); tb.wait(time.Hour) },
		"by dropping out": func(tb *table) {
			tb.expect(Leave{Player: "ann", Conn: tb.Seat("ann").Conn}, "paused left")
			tb.wait(29 * 24 * time.Hour)
			tb.expect(elsewhere, "joined")
		},
		"by the server's end": func(tb *table) { tb.wait(time.Hour); tb.expect(elsewhere, "paused joined") },
		"by an end that the next server knows of": func(tb *table) {
			tb.wait(time.Hour)
			tb.expect(Leave{Player: "ann", Conn: tb.Seat("ann").Conn, Lost: true}, "paused left")
			tb.expect(elsewhere, "joined")
		},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newSolo(t, "1 1 2 2")
			tb.wait(3 * time.Second)
			tb.take("ann")
			pause(tb)
			if state := string(tb.StateMessage("ann", tb.now)); !strings.Contains(state, `"board":null`) {
				t.Errorf("the board shows in %s", state)
			}
			tb.expect(tb.claimOf("ann", 3, 4), "paused")
			tb.expect(Undo{"ann"}, "paused")
			tb.expect(Pause{"ann", false}, "resumed")
			tb.wait(2 * time.Second)
			tb.take("ann")
			tb.expectTime(5*time.Second, false)
		})
	}
}

func TestARestartIsTheSameDealFromZero(t *testing.T) {
	tb := newTable(t, `{"mode":"solo", "rows":2, "cols":2}`, "ann")
	tb.expect(Restart{"ann"}, "not_playing")
	tb.start()
	deal := tb.state.Round.Deal
	tb.take("ann")
	tb.wait(time.Minute)
	tb.expect(Restart{"ann"}, "started")
	if !reflect.DeepEqual(deal, tb.state.Round.Deal) {
		t.Error("it is another deal")
	}
	tb.wait(time.Second)
	tb.take("ann", "ann")
	tb.expectTime(time.Second, true) // it has been rehearsed
}

func newDaily(t *testing.T) *table {
	t.Helper()
	tb := newTable(t, "")
	deal, err := DealDaily(1)
	if err == nil {
		tb.Room, err = NewDaily("K7QM2X", tb.now.Day(), "ann", deal)
	}
	if err != nil {
		t.Fatal(err)
	}
	tb.expect(tb.joinOf("bo"), "room_full")
	tb.join("ann")
	return tb
}

func TestTheDailyBoardIsPlayedWithoutHelp(t *testing.T) {
	tb := newDaily(t)
	tb.expect(Configure{"ann", []byte(`{"board":"1 1"}`)}, "not_allowed")
	if view := string(tb.View()); strings.Contains(view, `"tiles"`) {
		t.Errorf("the board shows before the clock runs: %s", view)
	}
	tb.start()
	for c, want := range map[Command]string{
		Hint{"ann"}: "not_allowed", Shuffle{"ann"}: "not_allowed", Pause{"ann", true}: "not_allowed",
		Restart{"ann"}: "in_progress", Start{Player: "ann"}: "in_progress",
	} {
		tb.expect(c, want)
	}
	tb.leave("ann")
	tb.wait(time.Hour)
	tb.join("ann")

	for _, counts := range []bool{true, false} {
		for tb.state.Phase == playing {
			if tb.state.Round.Board.Stuck() {
				tb.expect(Shuffle{"ann"}, "shuffled")
			}
			tb.take("ann")
		}
		if (tb.result.Day == "2027-01-15" && tb.result.Time == time.Hour && tb.result.Player == "ann") != counts {
			t.Errorf("on the first attempt: %v, the result is %s in %v", counts, tb.result.Day, tb.result.Time)
		}
		if !strings.Contains(string(tb.result.Replay), `"daily":"2027-01-15"`) {
			t.Error("the replay doesn't say which day's board it gives away")
		}
		tb.expect(Restart{"ann"}, "started")
	}
}

func TestADailyBoardIsStartedOnItsDay(t *testing.T) {
	tb := newDaily(t)
	tb.wait(24 * time.Hour)
	tb.expect(Start{Player: "ann"}, "not_allowed")
}
