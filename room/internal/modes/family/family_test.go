package family_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"lianlian/room/internal/game"
	"lianlian/room/internal/modes/family"
	"lianlian/room/internal/roomtest"
)

const ms = time.Millisecond

func TestTheLeaderWaitsLongerTheFurtherAhead(t *testing.T) {
	tb := roomtest.New(t, `{"mode":"family"}`, "ann", "bo")
	tb.Start()
	for _, want := range []time.Duration{1000, 2500, 4000, 5500, 7000, 8500, 10_000, 10_000} {
		tb.Take("ann")
		tb.Wait(want*ms - ms)
		open := tb.OpenPairs("ann")[0]
		tb.Expect(tb.ClaimOf("ann", open.A, open.B), "waiting")
		tb.Wait(ms)
	}
	tb.Take("bo", "bo", "bo", "bo", "bo", "bo", "bo", "bo") // with no wait until they lead

	tb.Leave("bo")
	tb.Take("ann", "ann", "ann") // nor with nobody to wait for
}

// leadBy has ann take so many pairs, and leaves her waiting after the last.
func leadBy(tb *roomtest.Table, pairs int) {
	tb.T.Helper()
	tb.Start()
	for range pairs {
		tb.Now = max(tb.Now, tb.RoundMode().Held(tb.Player("ann")).Until)
		tb.Take("ann")
	}
}

func TestAWaitEndsEarly(t *testing.T) {
	for name, change := range map[string]func(*roomtest.Table){
		"when someone passes the leader":  func(tb *roomtest.Table) { tb.Take("bo", "bo", "bo", "bo") },
		"when nobody is left to wait for": func(tb *roomtest.Table) { tb.Leave("bo") },
	} {
		t.Run(name, func(t *testing.T) {
			tb := roomtest.New(t, `{"mode":"family"}`, "ann", "bo")
			leadBy(tb, 3)
			change(tb)
			if got := tb.Pass(0); !strings.Contains(got, "released") {
				t.Fatalf("the timers gave %q", got)
			}
			tb.Take("ann")
		})
	}
}

func TestNobodyWaitsLongForSomeoneWhoHasStoppedPlaying(t *testing.T) {
	tb := roomtest.New(t, `{"mode":"family"}`, "ann", "bo", "asleep")
	leadBy(tb, 1)
	tb.Take("bo")
	if tb.RoundMode().Held(tb.Player("bo")).Until == 0 {
		t.Error("bo doesn't wait for the last, who may be searching")
	}
	tb.Wait(family.StrayedAfter)
	tb.Take("ann", "bo")
	if tb.RoundMode().Held(tb.Player("bo")).Until != 0 {
		t.Error("bo waits, though he is level with everyone who is playing")
	}
}

func TestALeaderWhoLosesAPhotoFinishNeedNotWait(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1 2 2 3 3", `"mode":"family"`), "near", "far")
	tb.Start()
	tb.Expect(tb.ClaimOver(0, "near"), "matched")
	tb.Expect(tb.ClaimOver(100*ms, "far"), "credited")
	tb.Expect(tb.ClaimOf("far", 3, 4), "waiting")
	tb.Take("near")
}

func TestWhoeverTrailsGetsAHint(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1 2 2 3 3 4 4 5 5", `"mode":"family"`), "ann", "bo", "cy")
	tb.Start()
	tb.ExpectAfter(time.Minute, "") // nobody trails
	tb.Take("bo")
	tb.ExpectAfter(0, "hinted hinted")
	ann, cy := tb.Player("ann"), tb.Player("cy")
	if ann.Hint.Is(*cy.Hint) || tb.Player("bo").Hint != nil {
		t.Fatalf("want a different hint for each who trails, got %s", tb.ViewJSON())
	}
	tb.ExpectAfter(time.Minute, "")

	tb.Expect(tb.ClaimOf("bo", ann.Hint.A, ann.Hint.B), "matched")
	tb.ExpectAfter(0, "hinted") // in place of the one that was taken
	tb.Expect(tb.ClaimOf("ann", ann.Hint.A, ann.Hint.B), "matched")
	tb.ExpectAfter(family.HintAfter-ms, "")
	tb.ExpectAfter(ms, "hinted")
}

// slowestShare returns the share of pairs and of outright wins that goes to the last of
// some players, in percent.
func slowestShare(t *testing.T, mode string, paces ...time.Duration) (pairs, wins int) {
	const games = 100
	random := rand.New(rand.NewPCG(uint64(paces[0]), 0))
	tb := roomtest.New(t, fmt.Sprintf(`{"mode":%q}`, mode))
	for i := range paces {
		tb.Join(game.PlayerID(fmt.Sprint("p", i)))
	}
	slowest := tb.Players[len(paces)-1]
	for range games {
		var searchers []*roomtest.Searcher
		for i, pace := range paces {
			searchers = append(searchers, &roomtest.Searcher{ID: tb.Players[i].ID, Pace: pace, Random: random})
		}
		tb.PlayOut(searchers...)
		if pairs += slowest.Score; slices.Equal(tb.Round.Outcome.Winners, []game.PlayerID{slowest.ID}) {
			wins++
		}
	}
	return 100 * pairs / (games * tb.Settings.Pairs), 100 * wins / games
}

func TestAFamilyGameIsClose(t *testing.T) {
	const s = time.Second
	for _, paces := range [][]time.Duration{{s, 3 * s}, {2 * s, 6 * s}, {3 * s, 9 * s}, {2 * s, 2 * s, 6 * s}, {s, 2 * s, 3 * s, 6 * s}} {
		racePairs, raceWins := slowestShare(t, "race", paces...)
		pairs, wins := slowestShare(t, "family", paces...)
		t.Logf("%v: the slowest takes %d%% of pairs and %d%% of games; in a race, %d%% and %d%%", paces, pairs, wins, racePairs, raceWins)
		if even := 100 / len(paces); pairs < even*8/10 || wins == 0 && len(paces) == 2 || wins >= even || racePairs >= even*6/10 {
			t.Error("want at least 80% of an even share of the pairs and some of the duels, where a race gives neither")
		}
	}
}

func TestAFamilyWaitRunsFromTheTap(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1 2 2", `"mode":"family"`), "far", "near")
	tb.Start()
	tapped := tb.Now
	tb.Wait(100 * ms)
	tb.Expect(tb.ClaimOver(200*ms, "far"), "matched")
	if wait := tb.RoundMode().Held(tb.Player("far")).Until.Sub(tapped); wait != time.Second {
		t.Errorf("the wait is %v", wait)
	}
}
