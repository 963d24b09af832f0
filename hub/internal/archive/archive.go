// Package archive keeps what outlives a room: replays, and challenges with their
// tables. It knows nothing of HTTP, nor of live rooms.
package archive

import (
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"time"

	"lianlian/hub/internal/gz"
	"lianlian/room"
	"lianlian/room/store"
)

// Replays is the name of the shelf that has them.
const Replays = "replay"

// An Archive is safe for concurrent use.
type Archive struct {
	Policy
	records store.Records
	replays store.Shelf
}

// New returns an archive that keeps each replay for so long, unless there are more than
// maxReplays, which may be 0 for no limit.
func New(records store.Records, replayTTL time.Duration, maxReplays int, policy Policy) *Archive {
	return &Archive{policy, records, store.Shelf{Name: Replays, TTL: replayTTL, Most: maxReplays}}
}

// File stores a round's result. To repeat it does no harm.
func (a *Archive) File(ctx context.Context, result room.Result, now room.Time) (err error) {
	if result.ReplayID != "" {
		_, err = a.records.Put(ctx, a.replays, result.ReplayID, gz.Quickly(result.Replay))
	}
	if err != nil || result.Challenge == "" {
		return err
	}
	return a.fileFinish(ctx, result, now)
}

// Replay returns a replay as gzipped JSON, or [store.ErrNoRecord].
func (a *Archive) Replay(ctx context.Context, id string) ([]byte, error) {
	return a.records.Get(ctx, a.replays, id)
}

// Unzip is for a client that can't unzip a replay.
func Unzip(replay []byte) ([]byte, error) {
	text, err := gzip.NewReader(bytes.NewReader(replay))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(text)
}
