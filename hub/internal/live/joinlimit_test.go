package live

import (
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestACrowdComesInAFewAtATime(t *testing.T) {
	for name, test := range map[string]struct {
		takes      time.Duration
		most, came int64
	}{
		"a quick store has them all":               {10 * time.Millisecond, maxJoins, 10_000},
		"a dead one blocks joins only for a while": {storeTimeout, maxJoins * int64(storeTimeout/maxJoinHold+1), maxJoins * int64(maxJoinWait/maxJoinHold)},
	} {
		synctest.Test(t, func(t *testing.T) {
			var (
				crowd        sync.WaitGroup
				inside, came atomic.Int64
			)
			limit := newJoinLimit()
			for range 10_000 {
				crowd.Go(func() {
					if release := limit.acquire(); release != nil {
						defer release()
						defer inside.Add(-1)
						if came.Add(1); inside.Add(1) > test.most {
							t.Errorf("%s: too many are in at once", name)
						}
						time.Sleep(test.takes)
					}
				})
			}
			if crowd.Wait(); came.Load() < test.came {
				t.Errorf("%s: %d came in", name, came.Load())
			}
		})
	}
}
