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
		"a quick store has them all":                  {10 * time.Millisecond, doorWidth, 10_000},
		"a dead one blocks the door only for a while": {patience, doorWidth * int64(patience/maxStay+1), doorWidth * int64(maxWait/maxStay)},
	} {
		synctest.Test(t, func(t *testing.T) {
			var (
				crowd        sync.WaitGroup
				inside, came atomic.Int64
			)
			d := newDoor()
			for range 10_000 {
				crowd.Go(func() {
					if leave := d.enter(); leave != nil {
						defer leave()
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
