package room

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestTheLeaderWaitsLongerTheFurtherAhead(t *testing.T) {
	tb := newTable(t, `{"mode":"family"}`, "ann", "bo")
	tb.start()
	for _, want := range []time.Duration{1000, 2500, 4000, 5500, 7000, 8500, 10_000, 10_000} {
		tb.take("ann")
		tb.wait(want*ms - ms)
		open := tb.openPairs("ann")[0]
		tb.expect(tb.claimOf("ann", open.A, open.B), "waiting")
		tb.wait(ms)
	}
	tb.take("bo", "bo", "bo", "bo", "bo", "bo", "bo", "bo") // with no wait until they lead

	tb.leave("bo")
	tb.take("ann", "ann", "ann") // nor with nobody to wait for
}

// leadBy has ann take so many pairs, and leaves her waiting after the last.
func (tb *table) leadBy(pairs int) {
	tb.t.Helper()
	tb.start()
	for range pairs {
		tb.now = max(tb.now, tb.state.player("ann").WaitUntil)
		tb.take("ann")
	}
}

func TestAWaitEndsEarly(t *testing.T) {
	for name, change := range map[string]func(*table){
		"when someone passes the leader":  func(tb *table) { tb.take("bo", "bo", "bo", "bo") },
		"when nobody is left to wait for": func(tb *table) { tb.leave("bo") },
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t, `{"mode":"family"}`, "ann", "bo")
			tb.leadBy(3)
			change(tb)
			if got := tb.pass(0); !strings.Contains(got, "released") {
				t.Fatalf("the timers gave %q", got)
			}
			tb.take("ann")
		})
	}
}

func TestNobodyWaitsLongForSomeoneWhoHasStoppedPlaying(t *testing.T) {
	tb := newTable(t, `{"mode":"family"}`, "ann", "bo", "asleep")
	tb.leadBy(1)
	tb.take("bo")
	if tb.state.player("bo").WaitUntil == 0 {
		t.Error("bo doesn't wait for the last, who may be searching")
	}
	tb.wait(strayedAfter)
	tb.take("ann", "bo")
	if tb.state.player("bo").WaitUntil != 0 {
		t.Error("bo waits, though he is level with everyone who is playing")
	}
}

func TestALeaderWhoLosesAPhotoFinishNeedNotWait(t *testing.T) {
	tb := newTable(t, onBoard("1 1 2 2 3 3", `"mode":"family"`), "near", "far")
	tb.start()
	tb.expect(tb.claimOver(0, "near"), "matched")
	tb.expect(tb.claimOver(100*ms, "far"), "credited")
	tb.expect(tb.claimOf("far", 3, 4), "waiting")
	tb.take("near")
}

func TestWhoeverTrailsGetsAHint(t *testing.T) {
	tb := newTable(t, onBoard("1 1 2 2 3 3 4 4 5 5", `"mode":"family"`), "ann", "bo", "cy")
	tb.start()
	tb.expectAfter(time.Minute, "") // nobody trails
	tb.take("bo")
	tb.expectAfter(0, "hinted hinted")
	ann, cy := tb.state.player("ann"), tb.state.player("cy")
	if ann.Hint.is(*cy.Hint) || tb.state.player("bo").Hint != nil {
		t.Fatalf("want a different hint for each who trails, got %s", tb.View())
	}
	tb.expectAfter(time.Minute, "")

	tb.expect(tb.claimOf("bo", ann.Hint.A, ann.Hint.B), "matched")
	tb.expectAfter(0, "hinted") // in place of the one that was taken
	tb.expect(tb.claimOf("ann", ann.Hint.A, ann.Hint.B), "matched")
	tb.expectAfter(hintAfter-ms, "")
	tb.expectAfter(ms, "hinted")
}

// A searcher is a model of a person: they find a pair in a time that varies
// widely about their pace, search on while they wait, start again if their pair
// is taken, and follow a hint in a third of their pace.
type searcher struct {
	id     PlayerID
	pace   time.Duration
	random *rand.Rand
	target *pair
	at     Time
}

func (p *searcher) look(tb *table) (claimsAt Time) {
	me, board := tb.state.player(p.id), tb.state.Round.boardOf(p.id)
	if !board.isOpen(p.target) {
		open := board.someOpenPairs()
		p.target = &open[p.random.IntN(len(open))]
		p.at = tb.now.Add(time.Duration(float64(p.pace) * (0.25 + 0.75*p.random.ExpFloat64())))
	}
	if soon := tb.now.Add(p.pace / 3); board.isOpen(me.Hint) && !me.Hint.is(*p.target) && soon < p.at {
		p.target, p.at = me.Hint, soon
	}
	return max(p.at, me.WaitUntil)
}

// playOut starts a round, and has the searchers and any bots play it to its end.
func (tb *table) playOut(searchers ...*searcher) {
	tb.t.Helper()
	for tb.start(); tb.state.Phase == playing; {
		var first *searcher
		next, set := tb.Due()
		for _, p := range searchers {
			if tb.Settling() {
				break
			}
			if at := p.look(tb); !set || at < next {
				first, next, set = p, at, true
			}
		}
		if tb.now = max(tb.now, next); first == nil {
			tb.try(Tick{})
		} else if got := tb.try(tb.claimOf(first.id, first.target.A, first.target.B)); !strings.HasPrefix(got, "matched") {
			tb.t.Fatalf("%s's claim gave %s", first.id, got)
		}
		tb.log, tb.heard = nil, nil
	}
}

// slowestShare returns the share of pairs and of outright wins that goes to the last of
// some players, in percent.
func slowestShare(t *testing.T, mode string, paces ...time.Duration) (pairs, wins int) {
	const games = 100
	random := rand.New(rand.NewPCG(uint64(paces[0]), 0))
	tb := newTable(t, fmt.Sprintf(`{"mode":%q}`, mode))
	for i := range paces {
		tb.join(PlayerID(fmt.Sprint("p", i)))
	}
	slowest := tb.state.Players[len(paces)-1]
	for range games {
		var searchers []*searcher
		for i, pace := range paces {
			searchers = append(searchers, &searcher{id: tb.state.Players[i].ID, pace: pace, random: random})
		}
		tb.playOut(searchers...)
		if pairs += slowest.Score; slices.Equal(tb.state.Round.Outcome.Winners, []PlayerID{slowest.ID}) {
			wins++
		}
	}
	return 100 * pairs / (games * tb.state.Settings.Pairs), 100 * wins / games
}

func TestAFamilyGameIsClose(t *testing.T) {
	const s = time.Second
	for _, paces := range [][]time.Duration{{s, 3 * s}, {2 * s, 6 * s}, {3 * s, 9 * s}, {2 * s, 2 * s, 6 * s}, {s, 2 * s, 3 * s, 6 * s}} {
		racePairs, raceWins := slowestShare(t, raceMode, paces...)
		pairs, wins := slowestShare(t, "family", paces...)
		t.Logf("%v: the slowest takes %d%% of pairs and %d%% of games; in a race, %d%% and %d%%", paces, pairs, wins, racePairs, raceWins)
		if even := 100 / len(paces); pairs < even*8/10 || wins == 0 && len(paces) == 2 || wins >= even || racePairs >= even*6/10 {
			t.Error("want at least 80% of an even share of the pairs and some of the duels, where a race gives neither")
		}
	}
}
