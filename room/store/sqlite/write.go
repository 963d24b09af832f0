package sqlite

import (
	"context"
	"time"

	"lianlian/room/store"
)

func (d *db) Create(ctx context.Context, code string, first store.Checkpoint) error {
	return d.writer.do(ctx, func(b *batch) error {
		if b.count(`SELECT count(*) FROM rooms`) >= d.retention.MaxRooms {
			return store.ErrFull
		}
		return b.startLog(code, first, d.now(), 0)
	})
}

func (d *db) Restore(ctx context.Context, code string, c store.Checkpoint) error {
	err := d.writer.do(ctx, func(b *batch) error {
		b.exec(`DELETE FROM rooms WHERE code = ? AND seq < ?`, code, c.Head.Seq)
		return b.startLog(code, c, d.now(), store.RestoreHold)
	})
	if err == nil {
		d.watchers.Notify(code, store.News{})
	}
	return err
}

func (b *batch) startLog(code string, c store.Checkpoint, now time.Time, hold time.Duration) error {
	var heldUntil int64
	if hold > 0 {
		heldUntil = now.Add(hold).UnixMilli()
	}
	if !b.exec(`INSERT INTO rooms VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`,
		code, c.Head.Seq, c.Head.Hash, heldUntil, now.UnixMilli()) {
		return store.ErrConflict
	}
	b.putCheckpoint(code, c)
	return nil
}

func (b *batch) putCheckpoint(code string, c store.Checkpoint) {
	b.exec(`INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?, ?)`, code, c.Head.Seq, c.Head.Hash, c.State)
}

func (d *db) Append(ctx context.Context, code string, e store.Entry, checkpoint []byte) error {
	err := d.writer.do(ctx, func(b *batch) error {
		if !b.exec(`UPDATE rooms SET seq = ?1, hash = ?2, used_at = max(used_at, ?3)
		            WHERE code = ?4 AND seq = ?5 AND hash = ?6 AND held_until <= ?3`,
			e.Head.Seq, e.Head.Hash, d.now().UnixMilli(), code, e.After.Seq, e.After.Hash) {
			return store.ErrConflict
		}
		b.exec(`INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)`,
			code, e.After.Seq, e.After.Hash, e.Head.Seq, e.Head.Hash, e.Data)
		if checkpoint != nil {
			b.putCheckpoint(code, store.Checkpoint{Head: e.After, State: checkpoint})
			b.exec(`DELETE FROM entries WHERE room = ? AND seq <= ? - ?`, code, e.After.Seq, store.Lookback)
		}
		return nil
	})
	if err == nil {
		d.watchers.Notify(code, store.News{Entry: &e})
	}
	return err
}
