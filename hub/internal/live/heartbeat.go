package live

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"

	"lianlian/room/store"
)

const (
	beatPeriod = time.Second
	beatTTL    = 3 * beatPeriod

	// idlePeriod is for a process that holds no room. Nobody needs to know that it
	// lives, and some hosts of Redis charge for each command.
	idlePeriod = time.Minute

	// A process is dead once it has been missing from this many beats in a row.
	// That gives one that has only just started, or whose store has only just
	// come back, the time to show itself.
	beatsToDeath = 4

	// beatsToForget bounds the memory of the dead.
	beatsToForget = 600
)

// A heartbeat tells other processes that this one lives, and learns which of
// them do. It counts beats, and so trusts no clock.
type heartbeat struct {
	store   store.Store
	log     *slog.Logger
	process string
	busy    func() bool
	probes  singleflight.Group
	cancel  context.CancelFunc
	beating sync.WaitGroup

	mu      sync.Mutex
	failing bool
	goodAt  time.Time // when the last beat that was answered left
	alive   []string
	missed  map[string]int // beats in a row, for each process that dead was called for
}

func startHeartbeat(s store.Store, log *slog.Logger, process string, busy func() bool) *heartbeat {
	ctx, cancel := context.WithCancel(context.Background())
	h := &heartbeat{store: s, log: log, process: process, busy: busy, cancel: cancel, missed: map[string]int{}}
	h.beat(ctx)
	h.beating.Go(func() {
		for {
			select {
			case <-ctx.Done():
				return
			case <-time.After(beatPeriod):
				if !h.idle() || !h.wroteSince(time.Now().Add(-idlePeriod)) {
					h.beat(ctx)
				}
			}
		}
	})
	return h
}

func (h *heartbeat) stop() {
	h.cancel()
	h.beating.Wait()
}

func (h *heartbeat) beat(ctx context.Context) {
	timed, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	sent := time.Now()
	alive, err := h.store.Beat(timed, h.process, beatTTL)
	if ctx.Err() != nil {
		return
	}

	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case err != nil && !h.failing:
		h.log.Error("the store has stopped answering", "cause", err)
	case err == nil && h.failing:
		h.log.Info("the store is answering again")
	}
	if h.alive, h.failing = alive, err != nil; !h.failing {
		h.goodAt = sent
	}
	for process := range h.missed {
		h.missed[process]++
	}
	maps.DeleteFunc(h.missed, func(process string, beats int) bool {
		return h.failing || slices.Contains(alive, process) || beats > beatsToForget
	})
}

// idle reports whether nothing is waiting for a beat.
func (h *heartbeat) idle() bool {
	if h.busy() {
		return false
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	return !h.failing && len(h.missed) == 0
}

// steady reports whether the store answered a beat just now.
func (h *heartbeat) steady() bool {
	if h.idle() && !h.wroteSince(time.Now().Add(-beatPeriod)) {
		_, _, _ = h.probes.Do("", func() (any, error) { h.beat(context.Background()); return nil, nil })
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	return !h.failing
}

// lives reports whether a process was alive at a beat just now.
func (h *heartbeat) lives(process string) bool {
	if process == h.process {
		return true
	}
	h.steady()
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Contains(h.alive, process)
}

// wroteSince reports whether a beat, which is a write, has got through since t.
func (h *heartbeat) wroteSince(t time.Time) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.goodAt.After(t)
}

// markAlive forgets the missed beats of a process that has shown a sign of life.
// Otherwise it would seat its players, and this one unseat them, without pause.
func (h *heartbeat) markAlive(process string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.missed, process)
}

// dead reports whether a process has stopped. The count of its missed beats
// starts with the first call for it.
func (h *heartbeat) dead(process string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	beats, suspected := h.missed[process]
	if !suspected && !slices.Contains(h.alive, process) {
		h.missed[process] = 0
	}
	return beats >= beatsToDeath
}
