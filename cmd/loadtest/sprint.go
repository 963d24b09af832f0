package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"lianlian/engine"
)

// A sprint is one room in which everyone has a board of their own. Like browsers, its
// players claim at their own pace, and don't wait for answers.
type sprint struct {
	players  int
	rate     float64 // pairs a second, of all the players together
	duration time.Duration
}

// A tally counts the answers that the players on one instance got while a sprint lasted.
type tally struct {
	taken, unavailable, refused atomic.Int64
}

func (t *tally) count(kind string, message []byte) {
	switch {
	case kind == "ok":
		t.taken.Add(1)
	case kind == "refused" && reasonOf(message) == "unavailable":
		t.unavailable.Add(1)
	case kind == "refused":
		t.refused.Add(1)
	}
}

func (s sprint) perSecond(count *atomic.Int64) float64 {
	return float64(count.Load()) / s.duration.Seconds()
}

// play spreads the players over the target's instances, and returns a tally for each.
func (s sprint) play(ctx context.Context, t *target) ([]tally, error) {
	code, err := makeRoom(ctx, t.urls[0], `{"mode":"sprint","rows":20,"cols":30,"countdown":0}`)
	if err != nil {
		return nil, err
	}
	var listening sync.WaitGroup
	defer listening.Wait()
	clients := make([]*client, s.players)
	for i := range clients {
		clients[i] = &client{url: t.urls[i%len(t.urls)], code: code}
		if err := clients[i].join(ctx, func(string, []byte) {}); err != nil {
			return nil, err
		}
		defer clients[i].conn.Close()
	}
	round, order, err := clients[0].deal()
	if err != nil {
		return nil, err
	}

	tallies := make([]tally, len(t.urls))
	ctx, stop := context.WithTimeout(ctx, s.duration)
	defer stop()
	var claiming errgroup.Group
	for i, c := range clients {
		listening.Go(func() { c.listen(tallies[i%len(tallies)].count) })
		claiming.Go(func() error { return s.claim(ctx, c, round, order) })
	}
	return tallies, claiming.Wait()
}

func (s sprint) claim(ctx context.Context, c *client, round int, order []engine.Pair) error {
	period := time.Duration(float64(s.players) * float64(time.Second) / s.rate)
	due := time.Now().Add(rand.N(period))
	for n, pair := range order {
		if !sleepUntil(ctx, due.Add(time.Duration(n)*period)) {
			return nil
		}
		if err := c.claim(int64(n), round, pair); err != nil {
			return err
		}
	}
	return fmt.Errorf("a board of %d pairs is too small for a sprint of %v", len(order), s.duration)
}

// deal starts a round, and works out how to clear its board. Nothing else may be reading.
func (c *client) deal() (round int, order []engine.Pair, err error) {
	var started []byte
	if err := c.send(`{"type":"start"}`); err != nil {
		return 0, nil, err
	}
	err = c.awaitAnswer(func(kind string, message []byte) {
		if kind == "started" {
			started = whole(message)
		}
	})
	if err != nil {
		return 0, nil, fmt.Errorf("starting: %w", err)
	}
	return solve(started)
}
