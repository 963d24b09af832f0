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
	// The commonest read finds nothing new. A restore moves the head only ever further.
	if tail.rows != nil && tail.head == after && log.Head.Seq < after.Seq {
		return store.Log{Head: after}, usedAt, nil
	}
	recent, err := tail.read(ctx, tx, code, log.Head)
	if len(recent) > 0 {
		log.Head = recent[len(recent)-1].Head
	}
	if err != nil || log.Head == after {
		return log, usedAt, err
	}

	err = eachEntry(ctx, tx, `SELECT entries FROM entries WHERE room = ? ORDER BY seq`, code,
		func(_ string, e store.Entry) { log.Entries = append(log.Entries, e) })
	if err != nil {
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

// A querier is a connection or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// eachEntry runs a query whose rows are runs.
func eachEntry(ctx context.Context, from querier, query, arg string, visit func(code string, e store.Entry)) error {
	rows, err := from.QueryContext(ctx, query, arg)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var row []byte
		if err := rows.Scan(&row); err != nil {
			return err
		}
		if err := run(row).each(visit); err != nil {
			return err
		}
	}
	return rows.Err()
}
