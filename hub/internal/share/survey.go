package share

import (
	"context"
	"slices"
	"sync"
	"time"

	"lianlian/room/store"
)

// Rooms grow after they are made, and none may be deleted. So the store is surveyed, and
// the rooms of whoever holds far too much are frozen: they take no commands.

const (
	surveyPeriod  = 2 * time.Second
	surveyTimeout = 10 * time.Second

	// idlePeriod is for when nobody reads the surveys. Some hosts of Redis charge for each command.
	idlePeriod = 5 * time.Minute

	maxFrozen = 1000 // holders, unless all are
)

// A survey is the store as it lately was.
type survey struct {
	rooms, replays store.Tally
	frozen         []string // holders
	allFrozen      bool
}

func (k *Keeper) startSurveys() (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() {
		var last time.Time
		for tick := time.Tick(surveyPeriod); ctx.Err() == nil; {
			if k.wanted.Swap(false) || time.Since(last) >= idlePeriod {
				last = time.Now()
				_ = k.survey(ctx) // the last one stands while the store fails
			}
			select {
			case <-ctx.Done():
			case <-tick:
			}
		}
	})
	return func() {
		cancel()
		running.Wait()
	}
}

func (k *Keeper) survey(ctx context.Context) (err error) {
	ctx, cancel := context.WithTimeout(ctx, surveyTimeout)
	defer cancel()
	var s survey
	if s.rooms, err = k.Ledger.Tally(ctx, store.Rooms, store.Everyone); err != nil {
		return err
	}
	if s.replays, err = k.Ledger.Tally(ctx, k.Replays, store.Everyone); err != nil {
		return err
	}
	// Rooms may pass the ceiling by a quarter, so that games go on after new ones are refused.
	switch free := k.limit.Bytes + k.limit.Bytes/4 - s.rooms.Bytes; {
	case free <= 0:
		s.allFrozen = true
	case free < s.rooms.Bytes && !k.CeilingOnly: // or else nobody can hold more than is free
		if s.frozen, err = k.Ledger.HoldersAbove(ctx, store.Rooms, free, maxFrozen); err != nil {
			return err
		}
	}
	k.latest.Store(&s)
	if limit := k.replayLimit(s.rooms); s.replays.Bytes > limit.Bytes {
		return k.Ledger.Trim(ctx, k.Replays, limit)
	}
	return nil
}

// lately returns the latest survey, and asks for another.
func (k *Keeper) lately() *survey {
	if !k.wanted.Load() { // which spares every command a write
		k.wanted.Store(true)
	}
	return k.latest.Load()
}

// Size returns the bytes that rooms and replays took a moment ago, and their ceiling.
func (k *Keeper) Size() (used, ceiling int64) {
	s := k.lately()
	return s.rooms.Bytes + s.replays.Bytes, k.limit.Bytes
}

// A Growth says whether one room may grow. It is not safe for concurrent use.
type Growth struct {
	keeper *Keeper
	code   string
	holder *string // nil until it is needed
}

// GrowthOf asks nothing of the store.
func (k *Keeper) GrowthOf(code string) Growth { return Growth{keeper: k, code: code} }

// InDoubt is false unless some room is frozen. It asks nothing of the store.
func (g *Growth) InDoubt() bool {
	if g.keeper == nil {
		return false
	}
	s := g.keeper.lately()
	return s.allFrozen || len(s.frozen) > 0
}

// Check returns [ErrOverShare] or [store.ErrFull] if the room is frozen. One that has no
// holder is from before the ceiling, and never is.
func (g *Growth) Check(ctx context.Context) error {
	if g.holder == nil {
		holder, err := g.keeper.Ledger.HolderOf(ctx, store.Rooms, g.code)
		if err != nil {
			return err
		}
		g.holder = &holder
	}
	switch s := g.keeper.latest.Load(); {
	case s.allFrozen && *g.holder != "":
		return store.ErrFull
	case slices.Contains(s.frozen, *g.holder):
		return ErrOverShare
	}
	return nil
}
