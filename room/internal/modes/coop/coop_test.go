package coop_test

import (
	"math"
	"testing"
	"time"

	"lianlian/engine"
	"lianlian/room/internal/game"
	"lianlian/room/internal/modes/coop"
	"lianlian/room/internal/roomtest"
)

const ms = time.Millisecond

func TestCoopRisesThroughEveryGravity(t *testing.T) {
	tb := roomtest.New(t, `{"mode":"coop", "rows":2, "cols":2}`, "ann", "bo")
	tb.Start()
	played, allowed := map[engine.Gravity]bool{}, time.Duration(math.MaxInt64)
	for level := 1; tb.Phase != game.Finished; level++ {
		round, left := &tb.Round, coop.Stock.Of(tb.Round.Fields)
		if left.Level != level || left.Hints != 2+level || round.EndsAt.Sub(round.StartedAt) >= allowed {
			t.Fatalf("level %d follows one of %v as %+v", level, allowed, round.Terms)
		}
		played[round.Gravity], allowed = true, round.EndsAt.Sub(round.StartedAt)
		tb.Take("ann", "bo")
		tb.Pass(3 * time.Second)
	}
	if end := tb.Shown(); len(played) != 9 || end.TimeUp || end.Standings[0].Score+end.Standings[0].Carried != 9 {
		t.Errorf("after the gravities %v the result is %+v", played, end)
	}
	tb.Start()
	if coop.Stock.Of(tb.Round.Fields).Level != 1 || coop.Carried.Of(tb.Players[0].Fields) != 0 {
		t.Errorf("a new game starts as %s", tb.ViewJSON())
	}
}

func TestCoopEndsWhenTheBarRunsOut(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1 2 2", `"mode":"coop"`), "ann")
	tb.Start()
	tb.Take("ann")
	tb.ExpectAfter(coop.HeadStart+2*coop.FirstPace+game.PhotoWindow-ms, "")
	tb.ExpectAfter(ms, "finished")
	tb.ExpectPlayers("ann:1/0")
	if !tb.Round.Outcome.TimeUp {
		t.Error("the result doesn't say that time was up")
	}
}

func TestHintsAndShufflesAreShared(t *testing.T) {
	tb := roomtest.New(t, `{"mode":"coop"}`, "ann", "bo")
	tb.Start()
	for range game.FirstHints {
		tb.Expect(game.Hint{Player: "ann"}, "hinted")
		tb.Expect(game.Hint{Player: "bo"}, "") // asked at the same moment, it costs nothing
		hint := coop.Stock.Of(tb.Round.Fields).Hint
		tb.Expect(tb.ClaimOf("bo", hint.A, hint.B), "matched")
	}
	tb.Expect(game.Hint{Player: "bo"}, "none_left")
	for range game.FirstShuffles {
		tb.Expect(game.Shuffle{Player: "bo"}, "shuffled")
		tb.Expect(game.Shuffle{Player: "ann"}, "")
		tb.Wait(game.ShuffleEcho)
	}
	tb.Expect(game.Shuffle{Player: "ann"}, "none_left")

	race := roomtest.New(t, "", "ann")
	race.Start()
	race.Expect(game.Hint{Player: "ann"}, "not_allowed")
	race.Expect(game.Shuffle{Player: "ann"}, "not_allowed")
}

func TestTheHostEndsACoopGameBetweenLevels(t *testing.T) {
	tb := roomtest.New(t, `{"mode":"coop", "rows":2, "cols":2}`, "ann", "bo")
	tb.Start()
	tb.Take("bo", "bo")
	tb.Expect(game.Stop{Player: "ann"}, "finished")
	tb.ExpectRanks("1.bo 2.ann")
	if v := tb.View(""); !v.Stopped || v.Replay == "" || v.StartsAt != 0 || coop.NextLevel.Of(v.Fields) != (coop.Level{}) || coop.LevelsCleared.Of(v.Fields) != 1 {
		t.Errorf("the room is %s", tb.ViewJSON())
	}
	tb.ExpectAfter(time.Minute, "")
	if tb.Start(); coop.Stock.Of(tb.Round.Fields).Level != 1 {
		t.Errorf("a new game starts as %s", tb.ViewJSON())
	}
}

func TestACoopResultHasWhoeverMissedTheLastDeal(t *testing.T) {
	tb := roomtest.New(t, `{"mode":"coop", "rows":2, "cols":2}`, "ann", "bo", "idle")
	tb.Start()
	tb.Take("bo", "bo")
	tb.Leave("bo")
	tb.Leave("idle")
	tb.ExpectAfter(3*time.Second, "started")
	tb.Take("ann")
	tb.Expect(game.Stop{Player: "ann"}, "finished")
	tb.ExpectRanks("1.bo 2.ann")
}

func TestACoopResultKeepsThePairsOfWhoeverWasRemoved(t *testing.T) {
	tb := roomtest.New(t, `{"mode":"coop", "rows":2, "cols":2}`, "ann", "bo")
	tb.Start()
	tb.Take("bo", "bo")
	tb.Expect(game.Remove{Player: "ann", Target: "bo"}, "removed")
	tb.ExpectAfter(3*time.Second, "started")
	tb.Take("ann")
	tb.Expect(game.Stop{Player: "ann"}, "finished")
	tb.ExpectRanks("1.Removed player 2.ann")
	if end := tb.Shown(); end.LevelsCleared != 1 || end.Standings[0].Carried != 2 {
		t.Errorf("the result is %+v", end)
	}
}
