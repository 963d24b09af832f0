package sqlite

import (
	"context"
	"time"
)

// expiryGrain is how exact expiry is. It spares nearly every read a write.
func (d *db) expiryGrain() time.Duration { return min(time.Hour, d.retention.RoomTTL/20) }

// renew counts a read as a use of the room.
func (d *db) renew(ctx context.Context, code string, usedAt time.Time) {
	now := d.now()
	if now.Sub(usedAt) < d.expiryGrain() {
		return
	}
	// A full disk shouldn't fail a read, and the next one tries again.
	_ = d.writer.do(ctx, func(b *batch) error {
		b.exec(`UPDATE rooms SET used_at = ? WHERE code = ?`, now.UnixMilli(), code)
		return nil
	})
}

func (d *db) keepSweeping(ctx context.Context) {
	for tick := time.Tick(d.expiryGrain()); ; {
		_ = d.sweep(ctx) // what one sweep leaves, the next takes
		removeOldScratch(d.dir, d.now())
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
	}
}

// sweep deletes expired rooms, a few at a time so that play isn't held up.
func (d *db) sweep(ctx context.Context) error {
	cutoff := d.now().Add(-d.retention.RoomTTL - d.expiryGrain()).UnixMilli()
	for {
		var more bool
		err := d.writer.do(ctx, func(b *batch) error {
			more = b.exec(`DELETE FROM rooms WHERE code IN (SELECT code FROM rooms WHERE used_at < ? LIMIT 16)`, cutoff)
			return nil
		})
		if err != nil || !more {
			return err
		}
	}
}
