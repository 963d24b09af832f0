package sqlite

import (
	"context"
	"time"

	"lianlian/room/store"
)

func (d *db) Create(ctx context.Context, code string, first store.Checkpoint) error {
	return d.writer.do(ctx, func(b *batch) error {
		if b.number(`SELECT count(*) FROM rooms`) >= int64(d.retention.MaxRooms) {
			return store.ErrFull
		}
		return b.startLog(code, first, d.now(), 0)
	})
}

func (d *db) Restore(ctx context.Context, code string, c store.Checkpoint) error {
	err := d.writer.do(ctx, func(b *batch) error {
		b.journal.compact(b, code)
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
	b.journal.drop(code)
	return nil
}

func (b *batch) putCheckpoint(code string, c store.Checkpoint) {
	b.exec(`INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?, ?)`, code, c.Head.Seq, c.Head.Hash, c.State)
}

func (d *db) Append(ctx context.Context, code string, e store.Entry, checkpoint []byte) error {
	err := d.writer.do(ctx, func(b *batch) error {
		t, ok := b.journal.tail(code)
		if ok {
			ok = t.head == e.After
		} else {
			ok = b.exec(`UPDATE rooms SET used_at = max(used_at, ?1) WHERE code = ?2 AND seq = ?3 AND hash = ?4 AND held_until <= ?1`,
				d.now().UnixMilli(), code, e.After.Seq, e.After.Hash)
		}
		if !ok {
			return store.ErrConflict
		}
		if checkpoint != nil {
			// This process is the only one, so no replica lags behind the checkpoint.
			b.putCheckpoint(code, store.Checkpoint{Head: e.After, State: checkpoint})
			b.exec(`UPDATE rooms SET seq = ?, hash = ?, used_at = max(used_at, ?) WHERE code = ?`,
				e.After.Seq, e.After.Hash, d.now().UnixMilli(), code)
			b.exec(`DELETE FROM entries WHERE room = ?`, code)
			b.journal.drop(code)
		}
		b.journal.append(code, e)
		return nil
	})
	if err == nil {
		d.watchers.Notify(code, store.News{Entry: &e})
	}
	return err
}
