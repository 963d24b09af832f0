package solo_test

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"lianlian/engine"
	"lianlian/room/internal/bot"
	"lianlian/room/internal/game"
	"lianlian/room/internal/modes"
	"lianlian/room/internal/modes/solo"
	"lianlian/room/internal/roomtest"
)

const ms = time.Millisecond

func newSolo(t *testing.T, board string) *roomtest.Table {
	t.Helper()
	tb := roomtest.New(t, roomtest.OnBoard(board, `"mode":"solo"`), "ann")
	tb.Start()
	return tb
}

func expectTime(tb *roomtest.Table, want time.Duration, assisted bool) {
	tb.T.Helper()
	if v := tb.Shown(); v.Phase != "finished" || int64(v.Standings[0].Time) != want.Milliseconds() || v.Assisted != assisted {
		tb.T.Fatalf("want a time of %v, assisted: %v, in %s", want, assisted, tb.ViewJSON())
	}
}

func TestASoloRoomIsOnePersons(t *testing.T) {
	tb := newSolo(t, "1 1")
	tb.Expect(tb.JoinOf("bo"), "room_full")
	tb.Expect(tb.JoinAs("bo", true), "room_full")
	tb.Expect(tb.JoinAs("ann", true), "bad_request")
	tb.Expect(bot.AddBot{Player: "ann", Level: "easy"}, "bad_request")
	tb.Expect(game.Configure{Player: "ann", Settings: []byte(`{"mode":"race"}`)}, "bad_request")
	tb.Expect(game.Configure{Player: "ann", Settings: []byte(`{"rows":6, "cols":14}`)}, "configured") // in mid-round, too
	tb.Expect(game.Start{Player: "ann"}, "started")

	race := roomtest.New(t, "", "ann")
	race.Expect(game.Configure{Player: "ann", Settings: []byte(`{"mode":"solo"}`)}, "bad_request")
	race.Start()
	for _, c := range []game.Command{solo.Undo{Player: "ann"}, solo.Redo{Player: "ann"}, solo.Restart{Player: "ann"}, game.Pause{Player: "ann", Paused: true}} {
		race.Expect(c, "not_allowed")
	}
}

func TestAStuckPlayerChoosesTheWayOut(t *testing.T) {
	tb := newSolo(t, "1 2 3\n2 1 3")
	tb.Expect(tb.ClaimOf("ann", 3, 6), "matched")
	tb.ExpectAfter(time.Hour, "")
	tb.Expect(game.Hint{Player: "ann"}, "stuck")
	tb.Expect(solo.Undo{Player: "ann"}, "undone")
	tb.Expect(solo.Undo{Player: "ann"}, "none_left")
	tb.Expect(solo.Redo{Player: "ann"}, "matched")
	tb.Expect(game.Shuffle{Player: "ann"}, "shuffled")
	tb.Take("ann", "ann")
	expectTime(tb, time.Hour, true)
}

func TestUndoAndRedoRetraceEveryBoard(t *testing.T) {
	for _, gravity := range engine.Gravities() {
		random := rand.New(rand.NewPCG(1, 0))
		tb := roomtest.New(t, `{"mode":"solo", "rows":5, "cols":6, "gravity":"`+string(gravity)+`"}`, "ann")
		tb.Start()
		var boards []engine.Layout
		for range 12 {
			boards = append(boards, tb.Round.Board.Layout())
			if tb.Round.Board.Stuck() || random.IntN(4) == 0 {
				tb.Expect(game.Shuffle{Player: "ann"}, "shuffled")
			} else {
				tb.Take("ann")
			}
		}
		for _, at := range []int{11, 10, 9, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 1, 2, 3, 4, 5, 6, 7} {
			tb.Try(map[bool]game.Command{true: solo.Undo{Player: "ann"}, false: solo.Redo{Player: "ann"}}[at < len(tb.Round.Moves)])
			if got := tb.Round.Board.Layout(); !reflect.DeepEqual(got, boards[at]) || tb.Check() != nil {
				t.Fatalf("%s: after %d moves the board is %v, want %v (%v)", gravity, at, got, boards[at], tb.Check())
			}
		}
		tb.Expect(game.Shuffle{Player: "ann"}, "shuffled")
		tb.Expect(solo.Redo{Player: "ann"}, "none_left")
	}
}

func TestRedoMakesNoStreak(t *testing.T) {
	tb := roomtest.New(t, `{"mode":"solo", "board":"1 1 2 2 3 3 4 4"}`, "ann")
	tb.Start()
	for range 3 {
		tb.Take("ann")
		tb.Wait(2 * game.StreakGap)
	}
	for _, command := range []game.Command{solo.Undo{Player: "ann"}, solo.Undo{Player: "ann"}, solo.Undo{Player: "ann"}, solo.Redo{Player: "ann"}, solo.Redo{Player: "ann"}, solo.Redo{Player: "ann"}} {
		tb.Try(command)
	}
	tb.Wait(2 * game.StreakGap)
	tb.Take("ann")
	if got := tb.Round.Outcome.Standings[0]; got.Score != 4 || got.Streak != 1 {
		t.Errorf("ann's standing is %+v, want 4 pairs and a streak of 1", got)
	}
}

func TestAHintLeavesABoardThatCanBeCleared(t *testing.T) {
	deadEnds := 0
	for seed := range uint64(30) {
		// Under gravity and with no ring, a careless pair often leads nowhere.
		tb := roomtest.New(t, `{"mode":"solo", "rows":4, "cols":6, "ring":false, "gravity":"left"}`, "ann")
		tb.Seed = seed << 32
		for tb.Start(); tb.Round.Board.Len() > 0; {
			tb.Expect(game.Hint{Player: "ann"}, "hinted")
			hint := tb.Players[0].Hint
			tb.Expect(tb.ClaimOf("ann", hint.A, hint.B), "matched")
		}
		for tb.Expect(solo.Restart{Player: "ann"}, "started"); len(tb.OpenPairs("ann")) > 0; {
			tb.Take("ann")
		}
		deadEnds += min(1, tb.Round.Board.Len())
	}
	if deadEnds == 0 {
		t.Error("any pair would have done, so this test proves nothing")
	}

	tb := newSolo(t, "1 2 3\n2 1 3")
	if tb.Expect(game.Hint{Player: "ann"}, "hinted"); !strings.Contains(tb.Heard[len(tb.Heard)-1], `"clearable":"no"`) {
		t.Errorf("at a dead end the hint is %s", tb.Heard[len(tb.Heard)-1])
	}
}

func TestShufflesAreBounded(t *testing.T) {
	tb := newSolo(t, "1 1 2 2")
	for range solo.MaxShuffles {
		tb.Expect(game.Shuffle{Player: "ann"}, "shuffled")
	}
	tb.Expect(game.Shuffle{Player: "ann"}, "none_left")
}

func TestAPauseStopsTheClockAndHidesTheBoard(t *testing.T) {
	elsewhere := game.Join{Player: "ann", Conn: game.Conn{Process: "another"}}
	for name, pause := range map[string]func(*roomtest.Table){
		"asked for": func(tb *roomtest.Table) {
			tb.Expect(game.Pause{Player: "ann", Paused: true}, "paused")
			tb.Wait(time.Hour)
		},
		"by dropping out": func(tb *roomtest.Table) {
			tb.Expect(game.Leave{Player: "ann", Conn: tb.Seat("ann").Conn}, "paused left")
			tb.Wait(29 * 24 * time.Hour)
			tb.Expect(elsewhere, "joined")
		},
		"by the server's end": func(tb *roomtest.Table) { tb.Wait(time.Hour); tb.Expect(elsewhere, "paused joined") },
		"by an end that the next server knows of": func(tb *roomtest.Table) {
			tb.Wait(time.Hour)
			tb.Expect(game.Leave{Player: "ann", Conn: tb.Seat("ann").Conn, Lost: true}, "paused left")
			tb.Expect(elsewhere, "joined")
		},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newSolo(t, "1 1 2 2")
			tb.Wait(3 * time.Second)
			tb.Take("ann")
			pause(tb)
			if state := string(tb.StateJSON("ann", tb.Now)); !strings.Contains(state, `"board":null`) {
				t.Errorf("the board shows in %s", state)
			}
			tb.Expect(tb.ClaimOf("ann", 3, 4), "paused")
			tb.Expect(solo.Undo{Player: "ann"}, "paused")
			tb.Expect(game.Pause{Player: "ann", Paused: false}, "resumed")
			tb.Wait(2 * time.Second)
			tb.Take("ann")
			expectTime(tb, 5*time.Second, false)
		})
	}
}

func TestARestartIsTheSameDealFromZero(t *testing.T) {
	tb := roomtest.New(t, `{"mode":"solo", "rows":2, "cols":2}`, "ann")
	tb.Expect(solo.Restart{Player: "ann"}, "not_playing")
	tb.Start()
	deal := tb.Round.Deal
	tb.Take("ann")
	tb.Wait(time.Minute)
	tb.Expect(solo.Restart{Player: "ann"}, "started")
	if !reflect.DeepEqual(deal, tb.Round.Deal) {
		t.Error("it is another deal")
	}
	tb.Wait(time.Second)
	tb.Take("ann", "ann")
	expectTime(tb, time.Second, true) // it has been rehearsed
}

func newDailyTable(t *testing.T) *roomtest.Table {
	t.Helper()
	tb := roomtest.New(t, "")
	deal, err := solo.DealDaily(modes.Book, 1)
	if err == nil {
		tb.State, err = solo.NewDaily(modes.Book, "K7QM2X", tb.Now.Day(), "ann", deal)
	}
	if err != nil {
		t.Fatal(err)
	}
	tb.Expect(tb.JoinOf("bo"), "room_full")
	tb.Join("ann")
	return tb
}

func TestTheDailyBoardIsPlayedWithoutHelp(t *testing.T) {
	tb := newDailyTable(t)
	tb.Expect(game.Configure{Player: "ann", Settings: []byte(`{"board":"1 1"}`)}, "not_allowed")
	if view := string(tb.ViewJSON()); strings.Contains(view, `"tiles"`) {
		t.Errorf("the board shows before the clock runs: %s", view)
	}
	tb.Start()
	for c, want := range map[game.Command]string{
		game.Hint{Player: "ann"}: "not_allowed", game.Shuffle{Player: "ann"}: "not_allowed", game.Pause{Player: "ann", Paused: true}: "not_allowed",
		solo.Restart{Player: "ann"}: "in_progress", game.Start{Player: "ann"}: "in_progress",
	} {
		tb.Expect(c, want)
	}
	tb.Leave("ann")
	tb.Wait(time.Hour)
	tb.Join("ann")

	for _, counts := range []bool{true, false} {
		for tb.Phase == game.Playing {
			if tb.Round.Board.Stuck() {
				tb.Expect(game.Shuffle{Player: "ann"}, "shuffled")
			}
			tb.Take("ann")
		}
		if (tb.Result.Day == "2027-01-15" && tb.Result.Time == time.Hour && tb.Result.Player == "ann") != counts {
			t.Errorf("on the first attempt: %v, the result is %s in %v", counts, tb.Result.Day, tb.Result.Time)
		}
		if !strings.Contains(string(tb.Result.Replay), `"daily":"2027-01-15"`) {
			t.Error("the replay doesn't say which day's board it gives away")
		}
		tb.Expect(solo.Restart{Player: "ann"}, "started")
	}
}

func TestADailyBoardIsStartedOnItsDay(t *testing.T) {
	tb := newDailyTable(t)
	tb.Wait(24 * time.Hour)
	tb.Expect(game.Start{Player: "ann"}, "not_allowed")
}

func TestASoloTimeDoesNotDependOnDistance(t *testing.T) {
	for _, distance := range []time.Duration{0, 250 * ms} {
		tb := newSolo(t, "1 1")
		tb.Wait(2*time.Second + distance)
		tb.Expect(tb.Sent("pause", `{"paused":true}`, game.Sender{Player: "ann", Arrived: tb.Now, RoundTrip: distance}), "paused")
		tb.Wait(time.Minute)
		tb.Expect(game.Pause{Player: "ann", Paused: false}, "resumed")
		tb.Wait(3*time.Second + distance)
		tb.Expect(tb.ClaimOver(distance, "ann"), "matched")
		tb.ExpectAfter(0, "finished")
		expectTime(tb, 5*time.Second, false)
	}
}
