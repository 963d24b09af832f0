package live

import (
	"errors"
	"log/slog"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"lianlian/room"
)

// buggyRules fail every command of one type, until they are fixed.
type buggyRules struct {
	*Rooms
	code  string
	log   strings.Builder // read it after synctest.Wait
	tries atomic.Int64
	fixed atomic.Bool
}

var errDoesNotApply = errors.New("the event does not apply")

func startBuggy[C room.Command](t *testing.T, failure error, settings string) *buggyRules {
	t.Helper()
	b := new(buggyRules)
	b.Rooms = loggingRooms(newMemoryLog(nothingPlanted).link(1), rand.Uint64, slog.NewTextHandler(&b.log, nil))
	t.Cleanup(b.Close)
	b.decide = func(r *room.Room, c room.Command, now room.Time, seed uint64) (*room.Room, []room.Event, error) {
		if _, hit := c.(C); hit && !b.fixed.Load() {
			b.tries.Add(1)
			return r, nil, failure
		}
		return r.After(c, now, seed)
	}
	b.code, _ = b.Create(t.Context(), free{}, with([]byte(settings)))
	return b
}

// expectOnlyLogged checks that the bug is in the log once, and that nobody took it for an outage.
func (b *buggyRules) expectOnlyLogged(t *testing.T, cause error, heard *recorder) {
	t.Helper()
	if log := b.log.String(); strings.Count(log, "\n") != 1 || !strings.Contains(log, `ERROR msg="a bug in the rules`) || !strings.Contains(log, cause.Error()) {
		t.Errorf("the log is %q", log)
	}
	if got := heard.String(); strings.Contains(got, `"status"`) || strings.Contains(got, "closed") {
		t.Errorf("a player heard %s", got)
	}
}

func start(p room.PlayerID) room.Command { return room.Start{Player: p} }

func TestABugInTheRulesFailsOnlyItsCommand(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rules := startBuggy[room.Chat](t, errDoesNotApply, "")
		ann, heard := seat(t, rules.Rooms, rules.code, "ann")
		say(ann, "lost")
		do(ann, start)
		pass(5 * time.Second)
		if got := heard.String(); strings.Count(got, `"unavailable"`) != 1 || !strings.Contains(got, `"started"`) {
			t.Errorf("ann heard %s", got)
		}
		rules.expectOnlyLogged(t, errDoesNotApply, heard)
	})
}

func TestATimerThatKeepsFailingNeitherSpinsNorBlocks(t *testing.T) {
	for name, failure := range map[string]error{"an error": errDoesNotApply, "a refusal": room.BadRequest("Never.")} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				rules := startBuggy[room.Tick](t, failure, `{"countdown":1}`)
				ann, heard := seat(t, rules.Rooms, rules.code, "ann")
				do(ann, start)
				pass(11 * time.Second)
				if tries := rules.tries.Load(); tries < 10 || tries > 25 {
					t.Errorf("in 10 s the timer was tried %d times", tries)
				}

				seat(t, rules.Rooms, rules.code, "bo")
				do(ann, func(p room.PlayerID) room.Command { return room.Stop{Player: p} })
				pass(100 * time.Millisecond)
				if got := heard.String(); !strings.Contains(got, `"cancelled"`) || strings.Contains(got, `"refused"`) {
					t.Errorf("ann heard %s", got)
				}
				rules.expectOnlyLogged(t, failure, heard)

				do(ann, start)
				pass(3 * time.Second)
				rules.fixed.Store(true)
				if pass(postponePeriod + 100*time.Millisecond); !strings.Contains(heard.String(), `"started"`) {
					t.Errorf("the timer was not tried again: ann heard %s", heard)
				}
			})
		})
	}
}

func TestAResultThatCannotBeWrittenKeepsNoEmptyRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rules := startBuggy[room.Tick](t, errDoesNotApply, `{"board":"1 1", "countdown":0}`)
		ann, heard := seat(t, rules.Rooms, rules.code, "ann")
		bo, _ := seat(t, rules.Rooms, rules.code, "bo")
		do(ann, start)
		do(ann, func(p room.PlayerID) room.Command { return room.Claim{Player: p, Round: 1, A: 1, B: 2} })
		ann.Detach()
		bo.Detach()
		if pass(10 * time.Second); rules.tries.Load() == 0 || rules.Len() != 0 {
			t.Errorf("after %d tries %d rooms are held, and ann heard %s", rules.tries.Load(), rules.Len(), heard)
		}
	})
}

func TestASeatThatCannotBeFreedHoldsUpNoTimer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rules := startBuggy[room.Leave](t, errDoesNotApply, `{"countdown":1}`)
		ann, heard := seat(t, rules.Rooms, rules.code, "ann")
		bo, _ := seat(t, rules.Rooms, rules.code, "bo")
		bo.Detach()
		do(ann, start)
		if pass(1100 * time.Millisecond); !strings.Contains(heard.String(), `"started"`) {
			t.Errorf("ann heard %s", heard)
		}
		rules.expectOnlyLogged(t, errDoesNotApply, heard)
	})
}
