package sqlite

import (
	"context"
	"time"
)

const (
	// cutPeriod is the least time that an entry stays in the journal, and half of the most.
	cutPeriod = 30 * time.Second

	// syncPeriod bounds what a power cut can take, except while a backup is reading.
	syncPeriod = 5 * time.Second
)

// startUpkeep ignores errors, since each job runs again soon.
func (d *db) startUpkeep(ctx context.Context) {
	every := func(period time.Duration, work func()) {
		d.upkeep.Go(func() {
			for tick := time.Tick(period); ctx.Err() == nil; {
				work()
				select {
				case <-ctx.Done():
				case <-tick:
				}
			}
		})
	}
	every(d.expiryGrain(), func() {
		_ = d.sweep(ctx)
		removeOldScratch(d.dir, d.now())
	})
	var last int64
	// Only the append that begins a tail renews its room, so no tail may get older than the grain.
	every(min(cutPeriod, d.expiryGrain()/2), func() {
		newest := d.writer.newestRow()
		_ = d.writer.cutJournal(ctx, last)
		last = newest
	})
	every(syncPeriod, func() { d.emptyWAL(ctx) })
}

// emptyWAL copies the WAL into the file. That waits for the disk, so it is done beside
// the writer. But SQLite starts the WAL over only if nothing was added meanwhile, so the
// writer is locked for a last pass. Two passes before it leave that little to copy.
func (d *db) emptyWAL(ctx context.Context) {
	const checkpoint = "PRAGMA wal_checkpoint(PASSIVE)"
	for range 2 {
		_, _ = d.readers.ExecContext(ctx, checkpoint)
	}
	d.writer.mu.Lock()
	defer d.writer.mu.Unlock()
	_, _ = d.writer.db.ExecContext(context.WithoutCancel(ctx), checkpoint)
}
