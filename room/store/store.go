// Package store says what a hub needs from whatever keeps its rooms: a log for
// each room that takes conditional appends, a clock, heartbeats, and the sets,
// records and rankings that span rooms. The packages under it do the keeping.
//
// A store knows nothing of the game: entries and checkpoints are bytes to it.
package store

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"time"
)

const (
	// Lookback is how far behind a checkpoint, in events, a log that instances share
	// still reaches. A replica that lags by less catches up without a break.
	Lookback = 256

	// RestoreHold is how long a restored room takes no appends, so that the
	// replica that has seen the most can put its own state back first. After an
	// outage go-redis dials once a second, so instances return that far apart.
	RestoreHold = 1500 * time.Millisecond
)

var (
	// ErrNoRoom means that the room never existed, has expired, or was lost.
	ErrNoRoom = errors.New("no such room")

	// ErrConflict means that the room is not as a write needs it to be.
	ErrConflict = errors.New("the room's log has moved on")

	// ErrFull means that the store has as many rooms as its [Retention] allows.
	ErrFull = errors.New("there are too many rooms")

	// ErrFormat means that another version keeps the room in a way that this
	// one doesn't know.
	ErrFormat = errors.New("the room is stored in an unknown format")
)

// A Store keeps rooms. Its methods are safe for concurrent use.
//
// A write that returns an error may have happened all the same: the answer can
// be lost, and a driver's retry can conflict with its own first try. Only the
// log can tell.
type Store interface {
	Records

	// Create starts a room's log. It returns ErrConflict if the code is taken,
	// and ErrFull if no more rooms may be made.
	Create(ctx context.Context, code string, first Checkpoint) error

	// Read returns what follows after. If the log doesn't pass through after,
	// it returns the latest checkpoint and what follows that. Following a room
	// is a use of it, but a read from the zero Head is not.
	Read(ctx context.Context, code string, after Head) (Log, error)

	// Append adds e if the log ends at e.After and is not on hold, and
	// otherwise returns ErrConflict. checkpoint, unless nil, is the state at
	// e.After; it replaces the last one, and the log may be cut there.
	Append(ctx context.Context, code string, e Entry, checkpoint []byte) error

	// Restore replaces a log that is missing or ends before c, and puts it on
	// hold for RestoreHold. It returns ErrConflict for any other log.
	Restore(ctx context.Context, code string, c Checkpoint) error

	// Keep has a room outlast its [Retention], until at least ttl from now.
	Keep(ctx context.Context, code string, ttl time.Duration) error

	// Watch calls notify with a room's news. It is a fast path that can drop or
	// repeat any; Read has the truth. notify must not block.
	Watch(code string, notify func(News)) (stop func())

	// Announce passes a note, which is not empty, to a room's watchers. It keeps
	// nothing.
	Announce(ctx context.Context, code string, note []byte) error

	// Mark puts a member in a set for ttl from now.
	Mark(ctx context.Context, set, member string, ttl time.Duration) error

	// Marked returns at most so many of a set's members, the last to expire first.
	Marked(ctx context.Context, set string, most int) ([]string, error)

	// Beat records that a process is alive for ttl from now, and returns all
	// the processes that are. It fails while the store can't be written to.
	Beat(ctx context.Context, process string, ttl time.Duration) (alive []string, err error)

	// Now returns the time that all users of the store agree on. It doesn't
	// block.
	Now() time.Time

	Close() error
}

// News is an entry that was appended, or a note. With neither, it says that some
// entries may have been missed.
type News struct {
	Entry *Entry
	Note  []byte
}

// A Head is a place in a log. The hash covers all that came before, because
// two logs can have the same length once a store has lost data.
type Head struct {
	Seq  uint64 // of the last event
	Hash string
}

// An Entry is the events of one or more commands, which are stored together or not at all.
type Entry struct {
	After Head // where the log ended before
	Head  Head // where it ends with this entry
	Data  []byte
}

// NewEntry chains data, whose last event is seq, onto after.
func NewEntry(after Head, seq uint64, data []byte) Entry {
	return Entry{After: after, Head: Head{seq, chain(after.Hash, data)}, Data: data}
}

// A Checkpoint is a room's whole state at one place in its log.
type Checkpoint struct {
	Head  Head
	State []byte
}

// FirstCheckpoint returns the checkpoint that a new room's log starts from.
func FirstCheckpoint(state []byte) Checkpoint {
	return Checkpoint{Head{0, chain("", state)}, state}
}

func chain(previous string, data []byte) string {
	h := sha256.New()
	h.Write([]byte(previous))
	h.Write(data)
	return hex.EncodeToString(h.Sum(nil)[:8])
}

// A Log is the part of a room's log that a reader lacks.
type Log struct {
	Checkpoint *Checkpoint // nil if Entries follow on from the reader's head
	Entries    []Entry
	Head       Head // where the log ends
}
