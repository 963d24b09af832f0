package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"lianlian/room/store"
)

func (d *db) Read(ctx context.Context, code string, after store.Head) (store.Log, error) {
	log, usedAt, err := d.read(ctx, code, after)
	if err == nil && after != (store.Head{}) {
		d.renew(ctx, code, usedAt)
	}
	return log, err
}

func (d *db) read(ctx context.Context, code string, after store.Head) (log store.Log, usedAt time.Time, err error) {
	// One transaction, so that the head, checkpoint and entries fit together.
	tx, err := d.readers.BeginTx(ctx, nil)
	if err != nil {
		return log, usedAt, err
	}
	defer tx.Rollback() //nolint:errcheck // it changed nothing

	var usedAtMilli int64
	err = tx.QueryRowContext(ctx, `SELECT seq, hash, used_at FROM rooms WHERE code = ?`, code).
		Scan(&log.Head.Seq, &log.Head.Hash, &usedAtMilli)
	if errors.Is(err, sql.ErrNoRows) {
		err = store.ErrNoRoom
	}
	usedAt = time.UnixMilli(usedAtMilli)
	if err != nil || log.Head == after {
		return log, usedAt, err
	}

	log.Entries, err = entriesAfter(ctx, tx, code, after)
	if err != nil || len(log.Entries) > 0 {
		return log, usedAt, err
	}

	c := new(store.Checkpoint)
	err = tx.QueryRowContext(ctx, `SELECT seq, hash, state FROM checkpoints WHERE room = ?`, code).
		Scan(&c.Head.Seq, &c.Head.Hash, &c.State)
	if err != nil {
		return log, usedAt, err
	}
	log.Checkpoint = c
	log.Entries, err = entriesAfter(ctx, tx, code, c.Head)
	return log, usedAt, err
}

// entriesAfter returns none if the log doesn't pass through after.
func entriesAfter(ctx context.Context, tx *sql.Tx, code string, after store.Head) ([]store.Entry, error) {
	rows, err := tx.QueryContext(ctx, `SELECT after_seq, after_hash, seq, hash, data FROM entries
	                                   WHERE room = ? AND seq > ? ORDER BY seq`, code, after.Seq)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var entries []store.Entry
	for rows.Next() {
		var e store.Entry
		if err := rows.Scan(&e.After.Seq, &e.After.Hash, &e.Head.Seq, &e.Head.Hash, &e.Data); err != nil {
			return nil, err
		}
		if entries == nil && e.After != after {
			return nil, nil
		}
		entries = append(entries, e)
	}
	return entries, rows.Err()
}
