package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"slices"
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
	// The tail first: in the other order, one that is settled in between is in neither.
	tail := d.writer.journal.committedTail(code)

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
	if err != nil {
		return log, usedAt, err
	}
	usedAt = time.UnixMilli(usedAtMilli)
	var recent []store.Entry
	err = tail.entries.each(func(_ string, e store.Entry) {
		if e.After == log.Head {
			recent, log.Head = append(recent, e), e.Head
		}
	})
	if err != nil || log.Head == after {
		return log, usedAt, err
	}

	if log.Entries, err = settledEntries(ctx, tx, code); err != nil {
		return log, usedAt, err
	}
	log.Entries = append(log.Entries, recent...)
	if i := slices.IndexFunc(log.Entries, func(e store.Entry) bool { return e.After == after }); i >= 0 {
		log.Entries = log.Entries[i:]
		return log, usedAt, nil
	}
	log.Checkpoint = new(store.Checkpoint)
	err = tx.QueryRowContext(ctx, `SELECT seq, hash, state FROM checkpoints WHERE room = ?`, code).
		Scan(&log.Checkpoint.Head.Seq, &log.Checkpoint.Head.Hash, &log.Checkpoint.State)
	return log, usedAt, err
}

func settledEntries(ctx context.Context, tx *sql.Tx, code string) (entries []store.Entry, err error) {
	rows, err := tx.QueryContext(ctx, `SELECT entries FROM entries WHERE room = ? ORDER BY seq`, code)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var row []byte
		if err := rows.Scan(&row); err != nil {
			return nil, err
		}
		if err := run(row).each(func(_ string, e store.Entry) { entries = append(entries, e) }); err != nil {
			return nil, err
		}
	}
	return entries, rows.Err()
}
