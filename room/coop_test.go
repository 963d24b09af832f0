package room

import (
	"math"
	"testing"
	"time"

	"lianlian/engine"
)

func TestCoopRisesThroughEveryGravity(t *testing.T) {
	tb := newTable(t, `{"mode":"coop", "rows":2, "cols":2}`, "ann", "bo")
	tb.start()
	played, allowed := map[engine.Gravity]bool{}, time.Duration(math.MaxInt64)
	for level := 1; tb.state.Phase != finished; level++ {
		round := &tb.state.Round
		if round.Coop.Level != level || round.Coop.Hints != 2+level || round.EndsAt.Sub(round.StartedAt) >= allowed {
			t.Fatalf("level %d follows one of %v as %+v", level, allowed, round.terms)
		}
		played[round.Gravity], allowed = true, round.EndsAt.Sub(round.StartedAt)
		tb.take("ann", "bo")
		tb.pass(3 * time.Second)
	}
	if end := tb.state.Round.Outcome; len(played) != 9 || end.TimeUp || end.Standings[0].Score+end.Standings[0].Carried != 9 {
		t.Errorf("after the gravities %v the result is %+v", played, end)
	}
	tb.start()
	if tb.state.Round.Coop.Level != 1 || tb.state.Players[0].Carried != 0 {
		t.Errorf("a new game starts as %s", tb.View())
	}
}

func TestCoopEndsWhenTheBarRunsOut(t *testing.T) {
	tb := newTable(t, onBoard("1 1 2 2", `"mode":"coop"`), "ann")
	tb.start()
	tb.take("ann")
	tb.expectAfter(headStart+2*firstPace+photoWindow-ms, "")
	tb.expectAfter(ms, "finished")
	tb.expectPlayers("ann:1/0")
	if !tb.state.Round.Outcome.TimeUp {
		t.Error("the result doesn't say that time was up")
	}
}

func TestHintsAndShufflesAreShared(t *testing.T) {
	tb := newTable(t, `{"mode":"coop"}`, "ann", "bo")
	tb.start()
	for range firstHints {
		tb.expect(Hint{"ann"}, "hinted")
		tb.expect(Hint{"bo"}, "") // asked at the same moment, it costs nothing
		hint := tb.state.Round.Coop.Hint
		tb.expect(tb.claimOf("bo", hint.A, hint.B), "matched")
	}
	tb.expect(Hint{"bo"}, "none_left")
	for range firstShuffles {
		tb.expect(Shuffle{"bo"}, "shuffled")
		tb.expect(Shuffle{"ann"}, "")
		tb.wait(shuffleEcho)
	}
	tb.expect(Shuffle{"ann"}, "none_left")

	race := newTable(t, "", "ann")
	race.start()
	race.expect(Hint{"ann"}, "not_allowed")
	race.expect(Shuffle{"ann"}, "not_allowed")
}

func TestTheHostEndsACoopGameBetweenLevels(t *testing.T) {
	tb := newTable(t, `{"mode":"coop", "rows":2, "cols":2}`, "ann", "bo")
	tb.start()
	tb.take("bo", "bo")
	tb.expect(Stop{"ann"}, "finished")
	tb.expectRanks("1.bo 2.ann")
	if v := tb.state.view(""); !v.Stopped || v.Replay == "" || v.StartsAt != 0 || v.Next != (level{}) || v.Levels != 1 {
		t.Errorf("the room is %s", tb.View())
	}
	tb.expectAfter(time.Minute, "")
	if tb.start(); tb.state.Round.Coop.Level != 1 {
		t.Errorf("a new game starts as %s", tb.View())
	}
}

func TestACoopResultHasWhoeverMissedTheLastDeal(t *testing.T) {
	tb := newTable(t, `{"mode":"coop", "rows":2, "cols":2}`, "ann", "bo", "idle")
	tb.start()
	tb.take("bo", "bo")
	tb.leave("bo")
	tb.leave("idle")
	tb.expectAfter(3*time.Second, "started")
	tb.take("ann")
	tb.expect(Stop{"ann"}, "finished")
	tb.expectRanks("1.bo 2.ann")
}

func TestACoopResultKeepsThePairsOfWhoeverWasRemoved(t *testing.T) {
	tb := newTable(t, `{"mode":"coop", "rows":2, "cols":2}`, "ann", "bo")
	tb.start()
	tb.take("bo", "bo")
	tb.expect(Remove{"ann", "bo"}, "removed")
	tb.expectAfter(3*time.Second, "started")
	tb.take("ann")
	tb.expect(Stop{"ann"}, "finished")
	tb.expectRanks("1.Removed player 2.ann")
	if end := tb.state.Round.Outcome; end.Levels != 1 || end.Standings[0].Carried != 2 {
		t.Errorf("the result is %+v", end)
	}
}
