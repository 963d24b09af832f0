package archive

import (
	"context"
	"errors"
	"time"

	"lianlian/room"
	"lianlian/room/store"
)

const (
	day = 24 * time.Hour

	// dailyTTL reaches from the start of one day to a late finish of the next, whose
	// streak builds on it.
	dailyTTL = 3 * day

	// RoomTTL is how long a daily room must be kept: through its day, and the next,
	// on which an attempt can still be finished.
	RoomTTL = 2*day + time.Hour // which a clock change may add

	maxLeaders = 50
)

var (
	deals    = store.Shelf{Name: "deal", TTL: dailyTTL}
	attempts = store.Shelf{Name: "attempt", TTL: dailyTTL} // each a room's code
	finishes = store.Shelf{Name: "finish", TTL: dailyTTL}
)

func keyOf(day string, player room.PlayerID) string { return day + ":" + string(player) }

// keyAfter is where the room is recorded that replaces a lost one. It needs a key of
// its own, since the first write of a record stands.
func keyAfter(key string, lost []byte) string { return key + ":" + string(lost) }

func rankingOf(day string) string { return "daily:" + day }

// Rooms is where one player's daily rooms are made and looked for.
type Rooms interface {
	// Create makes a room with a day's deal, for the attempt that counts or else for practice.
	Create(ctx context.Context, deal []byte, counts bool) (code string, err error)
	Exists(ctx context.Context, code string) (bool, error)
}

// Attempt returns the code of a player's room for a day, and makes one if they have
// none or it is gone. Only their first room counts. A day has no deal until someone
// asks on that day, and then seed makes it.
func (a *Archive) Attempt(ctx context.Context, day string, player room.PlayerID, seed uint64, rooms Rooms) (string, error) {
	first := keyOf(day, player)
	for key := first; ; {
		code, err := a.getOrPut(ctx, attempts, key, func() ([]byte, error) {
			deal, err := a.getOrPut(ctx, deals, day, func() ([]byte, error) { return room.DealDaily(seed) })
			if err != nil {
				return nil, err
			}
			code, err := rooms.Create(ctx, deal, key == first)
			return []byte(code), err
		})
		if err != nil {
			return "", err
		}
		if exists, err := rooms.Exists(ctx, string(code)); exists || err != nil {
			return string(code), err
		}
		key = keyAfter(first, code)
	}
}

// latestRoom returns the code of a player's room for a day, or nothing.
func (a *Archive) latestRoom(ctx context.Context, day string, player room.PlayerID) (string, error) {
	first := keyOf(day, player)
	for key, latest := first, ""; ; {
		code, err := a.records.Get(ctx, attempts, key)
		if errors.Is(err, store.ErrNoRecord) {
			return latest, nil
		} else if err != nil {
			return "", err
		}
		key, latest = keyAfter(first, code), string(code)
	}
}

// getOrPut gives every caller the same value, though several may make one.
func (a *Archive) getOrPut(ctx context.Context, shelf store.Shelf, key string, build func() ([]byte, error)) ([]byte, error) {
	value, err := a.records.Get(ctx, shelf, key)
	if !errors.Is(err, store.ErrNoRecord) {
		return value, err
	}
	if value, err = build(); err != nil {
		return nil, err
	}
	return a.records.Put(ctx, shelf, key, value)
}
