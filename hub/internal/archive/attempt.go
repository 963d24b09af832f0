package archive

import (
	"context"
	"errors"
	"time"

	"lianlian/room"
	"lianlian/room/store"
)

// RoomTTL is how long a challenge's room must be kept: through a day, and the next,
// on which an attempt can still be finished.
const RoomTTL = 2*day + time.Hour // which a clock change may add

// A Player is someone at a challenge, with the way to their rooms. One with no id is a stranger.
type Player struct {
	ID room.PlayerID
	Rooms
}

// Rooms is where one player's rooms for a challenge are made and looked for.
type Rooms interface {
	// Create makes a room with the deal, for the attempt that counts or else for practice.
	Create(ctx context.Context, c Challenge, deal []byte, counts bool) (code string, err error)

	// Find says whether a room is still there, and whether its attempt still counts.
	Find(ctx context.Context, code string) (exists, counts bool, err error)
}

// keyAfter is where the room is recorded that replaces a lost one. It needs a key of
// its own, since the first write of a record stands.
func keyAfter(key string, lost []byte) string { return key + ":" + string(lost) }

// begunOf names the ranking of all who have taken up a link, the latest first.
func begunOf(challenge string) string { return "begun:" + challenge }

// Attempt returns the code of a player's room for a challenge, and makes one if they have none or
// it is gone. Only their first room counts, and not even that if they have rehearsed the deal.
func (a *Archive) Attempt(ctx context.Context, c Challenge, p Player, rehearsed bool, now room.Time, seed uint64) (string, error) {
	_, setIt := c.runOf(p.ID)
	first := keyOf(c.ID, p.ID)
	for key := first; ; {
		code, err := a.getOrPut(ctx, a.shelf(attempts, c.ID), key, func() ([]byte, error) {
			deal, err := a.dealOf(ctx, c, seed)
			if err != nil {
				return nil, err
			}
			counts := key == first && !rehearsed && !setIt
			code, err := p.Create(ctx, c, deal, counts)
			if err == nil && counts && c.dare != nil {
				err = a.records.Enter(ctx, begunOf(c.ID), store.Entrant{Member: string(p.ID), Score: -int64(now)}, a.ttlOf(c.ID))
			}
			return []byte(code), err
		})
		if err != nil {
			return "", err
		}
		if exists, _, err := p.Find(ctx, string(code)); exists || err != nil {
			return string(code), err
		}
		key = keyAfter(first, code)
	}
}

// latestRoom returns the code of a player's room for a challenge, or nothing.
func (a *Archive) latestRoom(ctx context.Context, challenge string, player room.PlayerID) (string, error) {
	first := keyOf(challenge, player)
	for key, latest := first, ""; ; {
		code, err := a.records.Get(ctx, a.shelf(attempts, challenge), key)
		if errors.Is(err, store.ErrNoRecord) {
			return latest, nil
		} else if err != nil {
			return "", err
		}
		key, latest = keyAfter(first, code), string(code)
	}
}

// counts reports whether a player may yet get a time on a challenge's table. Until then they
// are shown nothing that gives a pair away. A stranger might be anyone.
func (a *Archive) counts(ctx context.Context, c Challenge, p Player, now room.Time) (bool, error) {
	if _, setIt := c.runOf(p.ID); setIt || p.ID == "" {
		return !setIt, nil
	}
	code, err := a.latestRoom(ctx, c.ID, p.ID)
	if err != nil || code == "" {
		return c.Day == "" || now < c.Calendar.EndOf(c.Day), err
	}
	_, counts, err := p.Find(ctx, code)
	return counts, err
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
