// Package archive keeps what outlives a room: replays, and the daily board with its
// results. It knows nothing of HTTP, nor of live rooms.
package archive

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"sync"
	"time"

	"lianlian/room"
	"lianlian/room/store"
)

// An Archive is safe for concurrent use.
type Archive struct {
	records store.Records
	replays store.Shelf
}

// New returns an archive that keeps each replay for so long, unless there are too many.
func New(records store.Records, replayTTL time.Duration, maxReplays int) *Archive {
	return &Archive{records, store.Shelf{Name: "replay", TTL: replayTTL, Most: maxReplays}}
}

// A writer's tables are a megabyte.
var zippers = sync.Pool{New: func() any {
	zipper, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // that level exists
	return zipper
}}

// File stores a round's result. To repeat it does no harm.
func (a *Archive) File(ctx context.Context, result room.Result) error {
	var zipped bytes.Buffer
	zipper := zippers.Get().(*gzip.Writer)
	zipper.Reset(&zipped)
	_, err := zipper.Write(result.Replay)
	err = errors.Join(err, zipper.Close())
	zippers.Put(zipper)
	if err != nil {
		return err
	}
	if _, err := a.records.Put(ctx, a.replays, result.ReplayID, zipped.Bytes()); err != nil || result.Day == "" {
		return err
	}
	return a.fileDaily(ctx, result)
}

// Replay returns a replay as gzipped JSON, or [store.ErrNoRecord].
func (a *Archive) Replay(ctx context.Context, id string) ([]byte, error) {
	return a.records.Get(ctx, a.replays, id)
}

// Unzip writes out a replay for a client that can't unzip it.
func Unzip(w io.Writer, replay []byte) error {
	text, err := gzip.NewReader(bytes.NewReader(replay))
	if err == nil {
		_, err = io.Copy(w, text)
	}
	return err
}
