package redis

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"lianlian/room/store"
)

// To weigh a room is to read all of it, so that waits until enough has been written to it.
const (
	weighAfterBytes = 64 << 10
	weighAfter      = 100 * time.Second
	weighPeriod     = time.Second
)

// growth is what this instance has written to each room since the room was weighed.
type growth struct {
	mu    sync.Mutex
	rooms map[string]unweighed
}

type unweighed struct {
	bytes int
	since time.Time
}

func (g *growth) add(code string, bytes int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	u, known := g.rooms[code]
	if !known {
		u.since = time.Now()
	}
	g.rooms[code] = unweighed{u.bytes + bytes, u.since}
}

// takeRipe returns the rooms that it is time to weigh, and forgets them.
func (g *growth) takeRipe() (codes []string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for code, u := range g.rooms {
		if u.bytes >= weighAfterBytes || time.Since(u.since) >= weighAfter {
			codes = append(codes, code)
			delete(g.rooms, code)
		}
	}
	return codes
}

// startWeighing keeps the ledger up with the rooms' growth.
func (d *db) startWeighing() (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() {
		for tick := time.Tick(weighPeriod); ; {
			select {
			case <-ctx.Done():
				return
			case <-tick:
			}
			if ripe := d.growth.takeRipe(); d.reweigh(ctx, store.Rooms, ripe) != nil {
				for _, code := range ripe {
					d.growth.add(code, 0) // for another try
				}
			}
		}
	})
	return func() {
		cancel()
		running.Wait()
	}
}

func (d *db) reweigh(ctx context.Context, kind string, keys []string) error {
	weighing, ctx := errgroup.WithContext(ctx)
	weighing.SetLimit(4)
	for _, key := range keys {
		weighing.Go(func() error { return d.Assign(ctx, kind, key, "") })
	}
	return weighing.Wait()
}
