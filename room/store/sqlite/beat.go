package sqlite

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"
)

// probeSize is enough space for play to go on for a while.
const probeSize = 1 << 20

// processes is the set of heartbeats. No caller's set has that name.
const processes = ""

// Beat fails while the disk is full or the file can't be written, so that the instance stops being ready.
func (d *db) Beat(ctx context.Context, process string, ttl time.Duration) ([]string, error) {
	if d.writer.failing.Load() {
		if err := d.probeDisk(); err != nil {
			return nil, err
		}
		if err := d.writer.do(ctx, func(b *batch) error { b.exec(rewriteFormat); return nil }); err != nil {
			return nil, err
		}
		d.writer.failing.Store(false)
	}

	d.marks.put(processes, process, d.now(), ttl)
	return d.marks.list(processes, d.now()), nil
}

// probeDisk writes a file of its own. An instance that isn't ready gets no
// players, so no write of theirs would ever show that the disk has room again.
func (d *db) probeDisk() error {
	path := filepath.Join(d.dir, probeName)
	err := os.WriteFile(path, make([]byte, probeSize), 0o600)
	if removal := os.Remove(path); !errors.Is(removal, os.ErrNotExist) {
		err = errors.Join(err, removal)
	}
	return err
}
