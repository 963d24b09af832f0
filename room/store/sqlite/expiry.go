package sqlite

import (
	"context"
	"database/sql"
	"strings"
	"time"
)

const markUsed = `UPDATE rooms SET used_at = max(used_at, ?) WHERE code = ?`

// expiryGrain is how exact expiry is. A read renews its room only that often, so few reads write.
func (d *db) expiryGrain() time.Duration { return min(time.Hour, d.retention.RoomTTL/20) }

// renew counts a read as a use of the room.
func (d *db) renew(ctx context.Context, code string, usedAt time.Time) {
	now := d.now()
	if now.Sub(usedAt) < d.expiryGrain() {
		return
	}
	// A full disk shouldn't fail a read, and the next one tries again.
	_ = d.writer.do(ctx, func(b *batch) error {
		b.exec(markUsed, now.UnixMilli(), code)
		return nil
	})
}

// Keep dates the room's last use in the future.
func (d *db) Keep(ctx context.Context, code string, ttl time.Duration) error {
	return d.writer.do(ctx, func(b *batch) error {
		b.exec(markUsed, d.now().Add(ttl-d.retention.RoomTTL).UnixMilli(), code)
		return nil
	})
}

// sweep deletes what has expired, a few at a time so that play isn't held up.
func (d *db) sweep(ctx context.Context) error {
	now := d.now()
	cutoff := now.Add(-d.retention.RoomTTL - d.expiryGrain()).UnixMilli()
	return d.writer.repeat(ctx, func(b *batch) bool {
		return b.deleteRoomsUnusedSince(cutoff) ||
			b.exec(`DELETE FROM records WHERE rowid IN (SELECT rowid FROM records WHERE expires_at <= ? LIMIT 64)`, now.UnixMilli()) ||
			b.exec(`DELETE FROM entrants WHERE rowid IN (SELECT rowid FROM entrants WHERE expires_at <= ? LIMIT 256)`, now.UnixMilli())
	})
}

func (b *batch) deleteRoomsUnusedSince(cutoff int64) (deleted bool) {
	var codes sql.NullString
	b.scan(`SELECT group_concat(code, ' ') FROM (SELECT code FROM rooms WHERE used_at < ? LIMIT 16)`, cutoff, &codes)
	for code := range strings.FieldsSeq(codes.String) {
		deleted = b.exec(`DELETE FROM rooms WHERE code = ?`, code)
		b.journal.drop(code)
	}
	return deleted
}
