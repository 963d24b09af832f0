package store

import (
	"cmp"
	"time"
)

// A Retention bounds what a store keeps. A zero field has its default.
type Retention struct {
	// RoomTTL is how long a room is kept after it was last written or followed.
	RoomTTL time.Duration

	// MaxRooms is how many rooms may be kept at once, in use or not.
	MaxRooms int

	// MaxBytes is the ceiling on what a [Ledger] counts. Each store has its own default.
	MaxBytes int64
}

// WithDefaults returns r with the defaults that all stores share.
func (r Retention) WithDefaults() Retention {
	return Retention{cmp.Or(r.RoomTTL, 7*24*time.Hour), cmp.Or(r.MaxRooms, 100_000), r.MaxBytes}
}
