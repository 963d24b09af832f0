package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// A crowd is some rooms in which everyone has a board of their own, and takes a pair a second.
type crowd struct {
	rooms     [][]*guest // the first in each is its host
	guests    []*guest
	joined    time.Duration // how long that took them all
	listening sync.WaitGroup
}

// A guest times the answers to its claims, and weighs what it is sent in a round.
type guest struct {
	client
	news   chan []byte  // each started, and nil for each finished
	sentAt atomic.Int64 // of its latest claim, in Unix nanoseconds

	mu           sync.Mutex
	began, ended time.Time
	bytes, pairs int
	latencies    []time.Duration
}

func (g *guest) hear(kind string, message []byte) {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch kind {
	case "started":
		g.began, g.bytes, g.pairs, g.latencies = time.Now(), 0, 0, nil
		g.news <- whole(message)
		return
	case "finished":
		g.ended = time.Now()
		g.news <- nil
		return
	case "matched":
		g.pairs++
	case "ok":
		if sent := g.sentAt.Swap(0); sent != 0 {
			g.latencies = append(g.latencies, time.Since(time.Unix(0, sent)))
		}
	}
	if g.ended.Before(g.began) {
		g.bytes += len(messageStart) + len(message) + 1
	}
}

func (g *guest) await(what string) ([]byte, error) {
	select {
	case message := <-g.news:
		return message, nil
	case <-time.After(timeout):
		return nil, fmt.Errorf("room %s waited %v for %s", g.code, timeout, what)
	}
}

// gather seats each room's host, and then everyone else at once.
func gather(ctx context.Context, t *target, settings string, rooms, players int) (*crowd, error) {
	c, began := new(crowd), time.Now()
	for range rooms {
		code, err := makeRoom(ctx, t.urls[0], settings)
		if err != nil {
			return c, err
		}
		room := make([]*guest, players)
		for i := range room {
			room[i] = &guest{client: client{url: t.urls[i%len(t.urls)], code: code}, news: make(chan []byte, 8)}
		}
		c.rooms, c.guests = append(c.rooms, room), append(c.guests, room...)
		if err := c.seat(ctx, room[0]); err != nil {
			return c, err
		}
	}
	err := c.enter(ctx, func(g *guest) bool { return g.conn == nil })
	c.joined = time.Since(began)
	return c, err
}

func (c *crowd) seat(ctx context.Context, g *guest) error {
	err := g.join(ctx, g.hear)
	if err == nil {
		c.listening.Go(func() { g.listen(g.hear) })
	}
	return err
}

// enter has the guests who need to join try at once, and again after a browser's longest wait.
func (c *crowd) enter(ctx context.Context, needsTo func(*guest) bool) error {
	var entering errgroup.Group
	for _, g := range c.guests {
		if !needsTo(g) {
			continue
		}
		entering.Go(func() error {
			for began := time.Now(); ; {
				err := c.seat(ctx, g)
				if err == nil || time.Since(began) > timeout || !sleepUntil(ctx, time.Now().Add(time.Second+rand.N(time.Second))) {
					return err
				}
			}
		})
	}
	return entering.Wait()
}

func everyGuest(*guest) bool { return true }

func (c *crowd) leave() {
	for _, g := range c.guests {
		if g.conn != nil {
			_ = g.conn.Close() // perhaps for the second time
		}
	}
	c.listening.Wait()
}

// playRound has everyone take so many pairs. If that is all of them, it waits for the result.
func (c *crowd) playRound(ctx context.Context, pairs int) error {
	var playing errgroup.Group
	for _, room := range c.rooms {
		if err := room[0].send(`{"type":"start"}`); err != nil {
			return err
		}
		for _, g := range room {
			playing.Go(func() error { return g.play(ctx, pairs) })
		}
	}
	return playing.Wait()
}

func (g *guest) play(ctx context.Context, pairs int) error {
	started, err := g.await("a deal")
	if err != nil {
		return err
	}
	round, order, err := solve(started)
	if err != nil {
		return err
	}
	// The first claim waits until everyone has read the deal, as a person's would.
	due := time.Now().Add(time.Second + rand.N(time.Second))
	for n, pair := range order[:pairs] {
		if !sleepUntil(ctx, due.Add(time.Duration(n)*time.Second)) {
			return ctx.Err()
		}
		g.sentAt.Store(time.Now().UnixNano())
		if err := g.claim(int64(n), round, pair); err != nil {
			return err
		}
	}
	if pairs < len(order) {
		sleepUntil(ctx, time.Now().Add(time.Second)) // for the last answer
		return nil
	}
	_, err = g.await("the result")
	return err
}

// heatFigures are those of a round that everyone has played to its end.
type heatFigures struct {
	p99, bytesPerSecond float64
	lost                int
}

func (c *crowd) figures() (f heatFigures) {
	var all result
	for _, g := range c.guests {
		g.mu.Lock()
		all.latencies = append(all.latencies, g.latencies...)
		f.lost += hallPairs - min(g.pairs, len(g.latencies))
		f.bytesPerSecond = max(f.bytesPerSecond, float64(g.bytes)/g.ended.Sub(g.began).Seconds())
		g.mu.Unlock()
	}
	slices.Sort(all.latencies)
	f.p99 = all.percentile(99)
	return f
}
