// Package share keeps a store under its ceiling, and divides it among addresses. It knows
// nothing of HTTP, nor of what a room or a replay holds.
//
// An address may hold as much as is still free: one alone gets half of the store, two get a
// third each, and some is always left for whoever comes next. Replays don't count against
// that, since they give way.
package share

import (
	"context"
	"errors"
	"net/netip"
	"sync"
	"sync/atomic"

	"lianlian/room/store"
)

// fewRooms is as many as anyone may have, until the store is full.
const fewRooms = 10

// ErrOverShare means that an address holds as much as it may.
var ErrOverShare = errors.New("the address has its share of the store")

// Config is what a keeper is made of.
type Config struct {
	Records store.Records
	Ledger  store.Ledger

	// Replays is the shelf that gives way, and MaxReplays its limit.
	Replays    string
	MaxReplays int

	// CeilingOnly lets one address have the whole store.
	CeilingOnly bool
}

// A Keeper is safe for concurrent use. A nil Keeper counts nothing, and allows everything.
type Keeper struct {
	Config
	limit  store.Tally
	latest atomic.Pointer[survey]
	wanted atomic.Bool // whether there is a use for another
	stop   func()

	mu     sync.Mutex
	making map[string]int64 // each holder's rooms that are not in the ledger yet
}

// Start returns a keeper, which the caller must [Keeper.Stop].
func Start(c Config) *Keeper {
	retention := c.Ledger.Retention()
	k := &Keeper{Config: c, limit: store.Tally{Count: int64(retention.MaxRooms), Bytes: retention.MaxBytes}, making: map[string]int64{}}
	k.latest.Store(new(survey))
	k.stop = k.startSurveys()
	return k
}

// Stop returns when the keeper has left the store alone.
func (k *Keeper) Stop() {
	if k != nil {
		k.stop()
	}
}

// MakeRoom calls create if an address may have another room, and counts that as theirs.
// Otherwise it returns [ErrOverShare] or [store.ErrFull].
func (k *Keeper) MakeRoom(ctx context.Context, who netip.Prefix, create func() (code string, err error)) error {
	if k == nil {
		_, err := create()
		return err
	}
	k.wanted.Store(true)
	holder, err := k.holderFor(ctx, who)
	if err != nil {
		return err
	}
	ahead := k.countMaking(holder, 1) - 1
	defer k.countMaking(holder, -1)
	if err := k.checkSpace(ctx, holder, ahead); err != nil {
		return err
	}
	code, err := create()
	if err != nil {
		return err
	}
	return k.Ledger.Assign(ctx, store.Rooms, code, holder)
}

func (k *Keeper) countMaking(holder string, change int64) int64 {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.making[holder] += change; k.making[holder] == 0 {
		delete(k.making, holder)
	}
	return k.making[holder]
}

// checkSpace counts the holder's rooms that are being made ahead of this one.
func (k *Keeper) checkSpace(ctx context.Context, holder string, ahead int64) error {
	all, err := k.Ledger.Tally(ctx, store.Rooms, store.Everyone)
	switch {
	case err != nil:
		return err
	case all.Bytes >= k.limit.Bytes:
		return store.ErrFull
	case k.CeilingOnly:
		return nil
	}
	own, err := k.Ledger.Tally(ctx, store.Rooms, holder)
	rooms, freeRooms := own.Count+ahead, k.limit.Count-all.Count-ahead
	if err == nil && (rooms >= max(freeRooms, fewRooms) || own.Bytes >= k.limit.Bytes-all.Bytes) {
		return ErrOverShare
	}
	return err
}

// CountReplay counts a stored replay as belonging to whoever made its room, and makes space for it.
func (k *Keeper) CountReplay(ctx context.Context, code, id string) error {
	if k == nil {
		return nil
	}
	holder, err := k.Ledger.HolderOf(ctx, store.Rooms, code)
	if err != nil {
		return err
	}
	if holder == "" {
		holder = "room:" + code // or the replay could never give way
	}
	if err := k.Ledger.Assign(ctx, k.Replays, id, holder); err != nil {
		return err
	}
	return k.Ledger.Trim(ctx, k.Replays, k.replayLimit(k.lately().rooms))
}

// replayLimit leaves rooms half of the store at all times. That is as much as one address can
// take, so its rooms hardly push out anyone's replays.
func (k *Keeper) replayLimit(rooms store.Tally) store.Tally {
	return store.Tally{Count: int64(k.MaxReplays), Bytes: min(k.limit.Bytes/2, k.limit.Bytes-rooms.Bytes)}
}
