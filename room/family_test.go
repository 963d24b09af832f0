package room

import (
	"fmt"
	"math/rand/v2"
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

// duel returns the share of pairs and of outright wins that goes to a player three
// times slower than their rival, in percent.
func duel(t *testing.T, mode string, quickPace time.Duration) (pairs, wins int) {
	const games = 100
	random := rand.New(rand.NewPCG(uint64(quickPace), 0))
	tb := newTable(t, fmt.Sprintf(`{"mode":%q}`, mode), "quick", "slow")
	for range games {
		tb.playOut(&searcher{id: "quick", pace: quickPace, random: random}, &searcher{id: "slow", pace: 3 * quickPace, random: random})
		score := tb.state.player("slow").Score
		if pairs += score; score > tb.state.player("quick").Score {
			wins++
		}
	}
	return 100 * pairs / (games * tb.state.Settings.Pairs), 100 * wins / games
}

func TestAFamilyDuelIsClose(t *testing.T) {
	for _, pace := range []time.Duration{time.Second, 2 * time.Second, 3 * time.Second} {
		racePairs, raceWins := duel(t, raceMode, pace)
		pairs, wins := duel(t, "family", pace)
		t.Logf("%v against %v: the slower takes %d%% of pairs and %d%% of games; in a race, %d%% and %d%%", pace, 3*pace, pairs, wins, racePairs, raceWins)
		if pairs < 40 || wins == 0 || wins >= 50 || racePairs >= 30 {
			t.Error("want at least 40% of the pairs and some of the games, where a race gives neither")
		}
	}
}
