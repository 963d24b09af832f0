package live

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"lianlian/room"
	"lianlian/room/store"
)

// Each instance that has someone in an open public room keeps its code marked in the
// store. A mark is only a hint: the room itself says whether it may be listed.

const (
	publicSet  = "public"
	markPeriod = 5 * time.Second
	markTTL    = 3 * markPeriod

	maxListed = 30

	// listPeriod is how often the list is made, however many ask for it.
	listPeriod = time.Second
)

func (r *replica) markIfPublic(ctx context.Context) {
	if !r.room.Public() || len(r.members.byPlayer) == 0 || time.Since(r.markedAt) < markPeriod {
		return
	}
	if _, open := r.room.Listing(r.rooms.Now()); open {
		r.markedAt = time.Now()
		_ = r.rooms.store.Mark(ctx, publicSet, r.code, markTTL) // markTTL allows for two failures in a row
	}
}

type publicList struct {
	mu     sync.Mutex
	madeAt time.Time
	rooms  []room.Listing
	err    error
}

// Public returns the rooms that a stranger may join, the fullest first. The caller
// must not change them. An error is a [*room.Refusal].
func (rs *Rooms) Public() ([]room.Listing, error) {
	list := &rs.public
	list.mu.Lock()
	defer list.mu.Unlock()
	if time.Since(list.madeAt) >= listPeriod {
		// All callers share the list, so one who gives up must not cancel it.
		list.err = rs.Ask(context.Background(), func(ctx context.Context) (err error) {
			list.rooms, err = rs.listPublic(ctx)
			return err
		})
		list.madeAt = time.Now()
	}
	return list.rooms, list.err
}

func (rs *Rooms) listPublic(ctx context.Context) ([]room.Listing, error) {
	codes, err := rs.store.Marked(ctx, publicSet, 2*maxListed)
	if err != nil {
		return nil, err
	}
	var listings []room.Listing
	for _, code := range codes {
		r, err := rs.read(ctx, code)
		switch {
		case errors.Is(err, store.ErrNoRoom), errors.Is(err, store.ErrFormat), errors.Is(err, errBroken):
		case err != nil:
			return nil, err
		default:
			if listing, open := r.Listing(rs.Now()); open {
				listings = append(listings, listing)
			}
		}
	}
	slices.SortFunc(listings, func(a, b room.Listing) int { return cmp.Or(b.Players-a.Players, cmp.Compare(a.Code, b.Code)) })
	return listings[:min(maxListed, len(listings))], nil
}
