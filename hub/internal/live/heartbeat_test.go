package live

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"lianlian/room/store"
)

type countedBeats struct {
	store.Store
	beats atomic.Int64
}

func (c *countedBeats) Beat(ctx context.Context, process string, ttl time.Duration) ([]string, error) {
	c.beats.Add(1)
	return c.Store.Beat(ctx, process, ttl)
}

func TestAnIdleInstanceSeldomBeats(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log := newMemoryLog(nothingPlanted)
		counted := &countedBeats{Store: log.link(1)}
		rooms := startRooms(t, counted)
		pass(time.Hour)
		if n := counted.beats.Swap(0); n > 61 {
			t.Errorf("in an idle hour it beat %d times", n)
		}

		code, _ := rooms.Create(t.Context(), free{}, with(nil))
		seat(t, rooms, code, "ann")
		pass(time.Minute)
		if n := counted.beats.Load(); n < 55 {
			t.Errorf("in a minute with a player it beat %d times", n)
		}
	})
}

func TestAnIdleInstanceStillKnowsWhetherItIsReady(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		link := &faulty{Store: newMemoryLog(nothingPlanted).link(1)}
		rooms := startRooms(t, link)
		for _, failing := range []bool{true, false} {
			link.beats.Store(failing)
			if pass(2 * beatPeriod); rooms.Ready() == failing {
				t.Errorf("two beats after the store's failing became %v, so is Ready", failing)
			}
		}
	})
}
