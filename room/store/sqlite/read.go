package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"slices"
	"time"

	"lianlian/room/store"
)

// maxLoads leaves some readers free for the reads that find nothing new. After a restart
// every room loads at once, and one that waited behind them would take the store for dead.
const maxLoads = maxReaders / 2

const selectRoom = `SELECT seq, hash, used_at FROM rooms WHERE code = ?`

func (d *db) Read(ctx context.Context, code string, after store.Head) (store.Log, error) {
	// The tail first: in the other order, one that is compacted in between is in neither.
	tail := d.writer.journal.committedTail(code)
	head, usedAt, err := scanRoom(d.selectRoom.QueryRowContext(context.WithoutCancel(ctx), code))
	if err != nil {
		return store.Log{}, err
	}
	if after != (store.Head{}) {
		d.renew(ctx, code, usedAt)
	}
	if tail.head.Seq > head.Seq { // false if the tail is empty, or a compaction or a restore has overtaken it
		head = tail.head
	}
	if head == after {
		return store.Log{Head: head}, nil
	}

	select {
	case d.loading <- struct{}{}:
		defer func() { <-d.loading }()
	case <-ctx.Done():
		return store.Log{}, ctx.Err()
	}
	// A load that has begun ignores its deadline. In a crowd each has waited long by now, so
	// otherwise none would finish.
	return d.load(context.WithoutCancel(ctx), code, after)
}

func scanRoom(row *sql.Row) (head store.Head, usedAt time.Time, err error) {
	var milli int64
	if err = row.Scan(&head.Seq, &head.Hash, &milli); errors.Is(err, sql.ErrNoRows) {
		err = store.ErrNoRoom
	}
	return head, time.UnixMilli(milli), err
}

func (d *db) load(ctx context.Context, code string, after store.Head) (log store.Log, err error) {
	tail := d.writer.journal.committedTail(code)

	// One transaction, so that the checkpoint and the entries fit together.
	tx, err := d.readers.BeginTx(ctx, nil)
	if err != nil {
		return log, err
	}
	defer tx.Rollback() //nolint:errcheck // it changed nothing

	c := new(store.Checkpoint)
	err = tx.QueryRowContext(ctx, `SELECT seq, hash, state FROM checkpoints WHERE room = ?`, code).Scan(&c.Head.Seq, &c.Head.Hash, &c.State)
	if errors.Is(err, sql.ErrNoRows) {
		err = store.ErrNoRoom
	}
	if err != nil {
		return log, err
	}
	log.Head = c.Head
	if err := follow(ctx, tx, &log, code, `SELECT entries FROM entries WHERE room = ? ORDER BY seq`, code); err != nil {
		return log, err
	}
	// Damage to a row that other rooms share is no matter, if this one's entries are whole.
	if err := tail.follow(ctx, tx, &log, code); err != nil && (log.Head != tail.head || !errors.Is(err, errBadRun)) {
		return log, err
	}

	switch i := slices.IndexFunc(log.Entries, func(e store.Entry) bool { return e.After == after }); {
	case log.Head == after:
		log.Entries = nil
	case i >= 0:
		log.Entries = log.Entries[i:]
	default:
		log.Checkpoint = c
	}
	return log, nil
}

// A querier is a connection or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// follow extends a room's log by whatever follows on from it in a query's rows, which are runs.
// It goes on past a damaged row, and then returns errBadRun.
func follow(ctx context.Context, from querier, log *store.Log, code, query, arg string) error {
	rows, err := from.QueryContext(ctx, query, arg)
	if err != nil {
		return err
	}
	defer rows.Close()
	var damage error
	for rows.Next() {
		var row sql.RawBytes
		if err := rows.Scan(&row); err != nil {
			return err
		}
		err := run(row).each(func(e packed) {
			if string(e.code) == code && e.after.is(log.Head) {
				entry := store.Entry{After: log.Head, Head: e.head.unpack(), Data: slices.Clone(e.data)}
				log.Entries, log.Head = append(log.Entries, entry), entry.Head
			}
		})
		damage = cmp.Or(damage, err)
	}
	return cmp.Or(rows.Err(), damage)
}
