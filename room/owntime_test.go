package room

import (
	"testing"
	"time"
)

func TestASprintGoesToTheQuickerHoweverFarAway(t *testing.T) {
	for name, meanwhile := range map[string]func(*table){
		"played out":                       func(*table) {},
		"though the host stops it at once": func(tb *table) { tb.expect(Stop{"near"}, "stopping"); tb.expect(Stop{"near"}, "") },
	} {
		t.Run(name, func(t *testing.T) {
			tb := newSprint(t, "1 1", "near", "far")
			tb.wait(1010 * ms)
			tb.expect(tb.claimOver(10*ms, "near"), "matched cleared")
			meanwhile(tb)
			tb.expectAfter(140*ms, "")
			tb.expect(tb.claimOver(250*ms, "far"), "matched cleared")
			tb.expectAfter(0, "finished")
			tb.expectRanks("1.far 2.near")
			if st := replayLog(t, tb.first, tb.log).state.Round.Outcome.Standings; st[0].Time != 900 || st[1].Time != 1000 {
				t.Errorf("the standings are %+v", st)
			}
		})
	}
}

func TestAStopThatWasPutOffStillComes(t *testing.T) {
	tb := newSprint(t, "1 1", "ann", "bo")
	tb.take("ann")
	tb.expect(Stop{"ann"}, "stopping")
	tb.expectAfter(photoWindow, "finished")
	if end := tb.state.Round.Outcome; len(end.Winners) != 1 || end.TimeUp || end.Stopped {
		t.Errorf("the result is %+v", end)
	}
}

func TestAClaimMeetsTheTimeLimitByItsOwnTime(t *testing.T) {
	for _, test := range []struct {
		name                       string
		arrives, decided, distance time.Duration // the first two from the limit
		want                       string
	}{
		{"it waited its turn", -18 * ms, 2 * ms, 0, "matched"},
		{"it was on its way", 200 * ms, 200 * ms, 250 * ms, "matched"},
		{"it left too late", 200 * ms, 200 * ms, 200 * ms, "not_playing"},
		{"a faked round trip gains only the cap", 300 * ms, 300 * ms, time.Second, "not_playing"},
	} {
		for _, mode := range []string{"race", "sprint", "coop"} {
			t.Run(mode+": "+test.name, func(t *testing.T) {
				tb := newTable(t, onBoard("1 1 2 2", `"timeLimit":5, "mode":"`+mode+`"`), "ann")
				tb.start()
				limit, claim := tb.state.Round.EndsAt, tb.claimOver(test.distance, "ann")
				claim.Arrived = limit.Add(test.arrives)
				tb.expectAfter(limit.Add(test.decided).Sub(tb.now), "")
				tb.expect(claim, test.want)
			})
		}
	}
}

func TestASoloTimeDoesNotDependOnDistance(t *testing.T) {
	for _, distance := range []time.Duration{0, 250 * ms} {
		tb := newSolo(t, "1 1")
		tb.wait(2*time.Second + distance)
		tb.expect(Timed{Pause{"ann", true}, tb.now, distance}, "paused")
		tb.wait(time.Minute)
		tb.expect(Pause{"ann", false}, "resumed")
		tb.wait(3*time.Second + distance)
		tb.expect(tb.claimOver(distance, "ann"), "matched")
		tb.expectAfter(0, "finished")
		tb.expectTime(5*time.Second, false)
	}
}

func TestAFamilyWaitRunsFromTheTap(t *testing.T) {
	tb := newTable(t, onBoard("1 1 2 2", `"mode":"family"`), "far", "near")
	tb.start()
	tapped := tb.now
	tb.wait(100 * ms)
	tb.expect(tb.claimOver(200*ms, "far"), "matched")
	if wait := tb.state.player("far").WaitUntil.Sub(tapped); wait != time.Second {
		t.Errorf("the wait is %v", wait)
	}
}
