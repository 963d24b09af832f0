package store

import (
	"context"
	"errors"
	"time"
)

// ErrNoRecord means that a record was never put, or has expired.
var ErrNoRecord = errors.New("no such record")

// Records outlive the rooms that they come from. The first write of each stands,
// so any instance may repeat one.
type Records interface {
	// Put stores a value unless its key has one, and returns whichever is kept.
	Put(ctx context.Context, shelf Shelf, key string, value []byte) (kept []byte, err error)

	// Get returns ErrNoRecord if the key has no value.
	Get(ctx context.Context, shelf Shelf, key string) ([]byte, error)

	// Enter adds a member to a ranking, unless it is there. It is kept for at least ttl,
	// and the whole ranking is gone soon after its last entrant's.
	Enter(ctx context.Context, ranking string, entrant Entrant, ttl time.Duration) error

	// Leaders returns at most so many entrants, the lowest score first.
	Leaders(ctx context.Context, ranking string, most int) ([]Entrant, error)

	// CountBelow returns how many entrants have less than a score.
	CountBelow(ctx context.Context, ranking string, score int64) (int, error)
}

// A Shelf is one kind of record.
type Shelf struct {
	Name string
	TTL  time.Duration // from when a record is put
	Most int           // past which the oldest go early; 0 for no limit
}

// An Entrant is one line of a ranking. Equal scores are in order of member.
type Entrant struct {
	Member string
	Score  int64
}
