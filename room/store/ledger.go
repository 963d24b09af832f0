package store

import "context"

const (
	// Rooms is the kind of thing that a room is. A record's kind is its shelf's name.
	Rooms = "room"

	// Everyone stands for all holders together, and for none.
	Everyone = "*"
)

// A Ledger counts what a store keeps, and for whom. A [Store] needn't be one, but then
// nothing bounds its size in bytes. What expires or is deleted leaves the count by itself.
//
// A thing has a kind and a key. Its holder is a name without spaces, or is empty until
// one is assigned. What has no holder may go uncounted, and is never deleted early.
type Ledger interface {
	// Retention returns the store's limits, with their defaults. It is for the caller to
	// keep within MaxBytes.
	Retention() Retention

	// Assign gives a stored thing a holder, unless it has one.
	Assign(ctx context.Context, kind, key, holder string) error

	// HolderOf returns a thing's holder.
	HolderOf(ctx context.Context, kind, key string) (string, error)

	// Tally returns how much of a kind a holder has, or [Everyone]. The bytes of a room's
	// latest entries may take two minutes to show.
	Tally(ctx context.Context, kind, holder string) (Tally, error)

	// HoldersAbove returns at most so many of those who hold more than so many bytes of a
	// kind, the largest first.
	HoldersAbove(ctx context.Context, kind string, bytes int64, most int) ([]string, error)

	// Trim deletes records until those on a shelf that have a holder are within a limit. Each
	// is the oldest of whoever holds the most, by the measure that is past the limit.
	Trim(ctx context.Context, shelf string, limit Tally) error
}

// A Tally is some things, and the space that they take with their keys and indexes.
type Tally struct {
	Count, Bytes int64
}
