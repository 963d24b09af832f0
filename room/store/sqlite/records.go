package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"lianlian/room/store"
)

func (d *db) Put(ctx context.Context, shelf store.Shelf, key string, value []byte) ([]byte, error) {
	kept, now := value, d.now()
	err := d.writer.do(ctx, func(b *batch) error {
		b.exec(`DELETE FROM records WHERE shelf = ? AND key = ? AND expires_at <= ?`, shelf.Name, key, now.UnixMilli())
		if b.shelve(shelf, key, value, now.Add(shelf.TTL)) {
			return nil
		}
		// It is read here, since a moment later it may have expired.
		older := b.number(`SELECT ifnull(max(rowid), 0) FROM records WHERE shelf = ? AND key = ?`, shelf.Name, key)
		if !b.scan(`SELECT value FROM records WHERE rowid = ?`, older, &kept) {
			return store.ErrNoRecord
		}
		return nil
	})
	if err != nil {
		return value, err
	}
	return kept, nil
}

// shelve adds a record unless its key has one, and deletes the oldest if the shelf is over its limit.
func (b *batch) shelve(shelf store.Shelf, key string, value []byte, expiry time.Time) (added bool) {
	added = b.exec(`INSERT OR IGNORE INTO records SELECT ?1, ?2, coalesce(max(place), 0) + 1, ?3, ?4 FROM records WHERE shelf = ?1`,
		shelf.Name, key, expiry.UnixMilli(), value)
	if added && shelf.Most > 0 {
		b.exec(`DELETE FROM records WHERE shelf = ?1 AND place <= (SELECT max(place) FROM records WHERE shelf = ?1) - ?2`,
			shelf.Name, shelf.Most)
	}
	return added
}

func (d *db) Get(ctx context.Context, shelf store.Shelf, key string) (value []byte, err error) {
	err = d.readers.QueryRowContext(ctx, `SELECT value FROM records WHERE shelf = ? AND key = ? AND expires_at > ?`,
		shelf.Name, key, d.now().UnixMilli()).Scan(&value)
	if errors.Is(err, sql.ErrNoRows) {
		err = store.ErrNoRecord
	}
	return value, err
}

func (d *db) Enter(ctx context.Context, ranking string, e store.Entrant, ttl time.Duration) error {
	return d.writer.do(ctx, func(b *batch) error {
		b.exec(`INSERT OR IGNORE INTO entrants VALUES (?, ?, ?, ?)`, ranking, e.Member, e.Score, d.now().Add(ttl).UnixMilli())
		return nil
	})
}

func (d *db) Leaders(ctx context.Context, ranking string, most int) (leaders []store.Entrant, err error) {
	rows, err := d.readers.QueryContext(ctx, `SELECT member, score FROM entrants WHERE ranking = ? ORDER BY score, member LIMIT ?`, ranking, most)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var e store.Entrant
		if err := rows.Scan(&e.Member, &e.Score); err != nil {
			return nil, err
		}
		leaders = append(leaders, e)
	}
	return leaders, rows.Err()
}

func (d *db) CountBelow(ctx context.Context, ranking string, score int64) (n int, err error) {
	err = d.readers.QueryRowContext(ctx, `SELECT count(*) FROM entrants WHERE ranking = ? AND score < ?`, ranking, score).Scan(&n)
	return n, err
}
