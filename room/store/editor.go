package store

import (
	"context"
	"errors"
	"time"
)

// An Editor lists, replaces and deletes [Records]. A [Store] needn't be one, but then it can
// have no admin page, and no profiles.
type Editor interface {
	// Set stores a value, in place of any that its key has, for the shelf's TTL from now.
	Set(ctx context.Context, shelf Shelf, key string, value []byte) error

	// Renew keeps a record, if there is one, for the shelf's TTL from now. The shelf has no limit.
	Renew(ctx context.Context, shelf Shelf, key string) error

	// List returns the values on a shelf that has a limit, in no order.
	List(ctx context.Context, shelf Shelf) ([][]byte, error)

	// Delete deletes a record, if there is one.
	Delete(ctx context.Context, shelf, key string) error

	// Withdraw takes a member out of a ranking, if it is there.
	Withdraw(ctx context.Context, ranking, member string) error
}

// Tombstones is the shelf of what must not come back from a backup. A key is a kind and a
// key with a space between. A ranking is the kind of its members, whose key is their first
// word: the rest may be a name, which a tombstone would keep for years.
const Tombstones = "tombstone"

var tombstones = Shelf{Name: Tombstones, TTL: 10 * 365 * 24 * time.Hour, Most: 10_000}

// Bury gives a room, a record or a ranking's member a tombstone. It deletes nothing.
func Bury(ctx context.Context, records Records, kind, key string) error {
	_, err := records.Put(ctx, tombstones, kind+" "+key, []byte{1})
	return err
}

// BuryFor is [Bury] for what a player deletes. Its tombstone lasts only so long, and is on a
// shelf whose name begins with [Tombstones], so that no number of them can push out an admin's.
func BuryFor(ctx context.Context, records Records, kind, key string, ttl time.Duration) error {
	_, err := records.Put(ctx, Shelf{Name: briefTombstones, TTL: ttl}, kind+" "+key, []byte{1})
	return err
}

const briefTombstones = Tombstones + "-brief"

// Unbury undoes [BuryFor], for a thing that has been made again.
func Unbury(ctx context.Context, editor Editor, kind, key string) error {
	return editor.Delete(ctx, briefTombstones, kind+" "+key)
}

// Buried reports whether [Bury] has given a thing a tombstone.
func Buried(ctx context.Context, records Records, kind, key string) (bool, error) {
	_, err := records.Get(ctx, tombstones, kind+" "+key)
	if errors.Is(err, ErrNoRecord) {
		return false, nil
	}
	return err == nil, err
}
