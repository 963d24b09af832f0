package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	// timeout is how long anything is waited for before the trial fails.
	timeout = time.Minute

	// startUp is how long a new server takes to give back the memory that it bundled the client with.
	startUp = 3 * time.Second
)

// A load is what the players do.
type load struct {
	rooms, players, spectators int
	rate                       float64
	duration                   time.Duration
}

func (l load) sockets() int { return l.rooms * (l.players + l.spectators) }

func (l load) period() time.Duration { return time.Duration(float64(time.Second) / l.rate) }

// ramp is how long the rooms take to start, which is one round.
func (l load) ramp() time.Duration { return pairsPerRound * l.period() }

// A trial is one load on one target.
type trial struct {
	load
	target   *target
	progress io.Writer
	began    time.Time
	tables   []*table

	listening sync.WaitGroup
	measuring atomic.Bool
	over      atomic.Bool // set when players begin to hang up, after which their histories rightly differ
	refused   atomic.Int64
}

func (o options) trial(ctx context.Context, t *target, progress io.Writer) (r result, err error) {
	tr := &trial{load: o.load, target: t, progress: progress, began: time.Now(), tables: make([]*table, o.rooms)}
	defer tr.hangUp()
	if !sleepUntil(ctx, time.Now().Add(startUp)) {
		return r, ctx.Err()
	}
	r = result{name: t.name, idle: costOf(t.instances...).resident}
	if err := tr.seatAll(ctx); err != nil {
		return r, err
	}
	if err := tr.play(ctx, &r, o.profile); err != nil {
		return r, err
	}
	tr.awaitStragglers(ctx)
	if o.restart && !t.relay {
		r.comeback, err = tr.restart(ctx)
	}
	tr.hangUp()
	tr.audit(&r)
	return r, err
}

func (tr *trial) say(format string, args ...any) {
	fmt.Fprintf(tr.progress, "%4.0f s  %s: %s\n", time.Since(tr.began).Seconds(), tr.target.name, fmt.Sprintf(format, args...))
}

func (tr *trial) everyone(yield func(*player) bool) {
	for _, t := range tr.tables {
		if t != nil && slices.ContainsFunc(t.players, func(p *player) bool { return !yield(p) }) {
			return
		}
	}
}

func (tr *trial) claims() (n int64) {
	for _, t := range tr.tables {
		n += t.claims.Load()
	}
	return n
}

func (tr *trial) seatAll(ctx context.Context) error {
	tr.say("seating %d in %d rooms", tr.sockets(), tr.rooms)
	seating, ctx := errgroup.WithContext(ctx)
	seating.SetLimit(16)
	for i := range tr.tables {
		seating.Go(func() (err error) {
			tr.tables[i], err = tr.seatTable(ctx, i)
			return err
		})
	}
	return seating.Wait()
}

// play starts the rooms over the length of one round, or they would all deal at the
// same moment ever after. Then it measures.
func (tr *trial) play(ctx context.Context, r *result, profile string) error {
	playing, ctx := errgroup.WithContext(ctx)
	until, stop := context.WithCancel(ctx)
	ramp := tr.ramp()
	tr.say("starting the rooms over %v", ramp)
	for _, t := range tr.tables {
		playing.Go(func() error { return t.play(until, time.Now().Add(rand.N(ramp))) })
	}
	playing.Go(func() error {
		defer stop()
		if !sleepUntil(ctx, time.Now().Add(ramp)) {
			return ctx.Err()
		}
		var profiling errgroup.Group
		profiling.Go(func() error {
			return tr.target.saveProfile(ctx, fmt.Sprintf("profile?seconds=%d", int(tr.duration.Seconds())), profile+".cpu")
		})
		tr.measure(ctx, r)
		return errors.Join(profiling.Wait(), ctx.Err(), tr.target.saveProfile(ctx, "heap?gc=1", profile+".heap"))
	})
	return playing.Wait()
}

func (tr *trial) measure(ctx context.Context, r *result) {
	const steps = 6
	t, began := tr.target, time.Now()
	own, redis, claims := costOf(t.instances...), costOf(t.redis), tr.claims()
	tr.measuring.Store(true)
	for step := 1; step <= steps && sleepUntil(ctx, began.Add(tr.duration*time.Duration(step)/steps)); step++ {
		r.resident = append(r.resident, costOf(t.instances...).resident)
		tr.say("%d claims, %d MB", tr.claims()-claims, r.resident[step-1]>>20)
	}
	tr.measuring.Store(false)
	r.took, r.claims = time.Since(began), tr.claims()-claims
	r.cpu, r.redisCPU = costOf(t.instances...).cpu-own.cpu, costOf(t.redis).cpu-redis.cpu
}

// awaitStragglers lets everyone hear the last pairs, and any result that follows them.
func (tr *trial) awaitStragglers(ctx context.Context) {
	deadline := time.Now().Add(10 * time.Second)
	for p := range tr.everyone {
		for p.pairs.Load() < p.table.claims.Load() && time.Now().Before(deadline) && ctx.Err() == nil {
			time.Sleep(10 * time.Millisecond)
		}
	}
	sleepUntil(ctx, time.Now().Add(time.Second))
	tr.over.Store(true)
}

func (tr *trial) hangUp() {
	for p := range tr.everyone {
		if p.conn != nil {
			_ = p.conn.Close() // perhaps for the second time
		}
	}
	tr.listening.Wait()
}

// audit needs every socket to have ended.
func (tr *trial) audit(r *result) {
	r.refused = int(tr.refused.Load())
	for p := range tr.everyone {
		r.latencies = append(r.latencies, p.latencies...)
		r.lost += p.gaps + int(max(0, p.table.claims.Load()-p.pairs.Load()))
		if p.history != p.table.players[0].history || p.pairs.Load() > p.table.claims.Load() {
			r.disagreeing++
		}
	}
	slices.Sort(r.latencies)
}

// restart kills the server, and has everyone try again and again at once, as browsers
// do. It returns how long after the kill the last of them was back.
func (tr *trial) restart(ctx context.Context) (time.Duration, error) {
	tr.say("killing the server")
	killed := time.Now()
	for _, p := range tr.target.instances {
		p.kill()
	}
	tr.hangUp()
	var returning errgroup.Group
	for _, p := range tr.target.instances {
		returning.Go(func() error { return p.start(ctx) })
	}
	for p := range tr.everyone {
		returning.Go(func() error {
			for {
				err := p.enter(ctx)
				if err == nil || time.Since(killed) > 2*timeout || !sleepUntil(ctx, time.Now().Add(time.Second/2+rand.N(time.Second))) {
					return err
				}
			}
		})
	}
	err := returning.Wait()
	return time.Since(killed), err
}
