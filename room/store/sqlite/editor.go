package sqlite

import (
	"context"

	"lianlian/room/store"
)

func (d *db) Set(ctx context.Context, shelf store.Shelf, key string, value []byte) error {
	expiry := d.now().Add(shelf.TTL)
	return d.writer.do(ctx, func(b *batch) error {
		if !b.exec(`UPDATE records SET expires_at = ?, value = ? WHERE shelf = ? AND key = ?`, expiry.UnixMilli(), value, shelf.Name, key) {
			b.shelve(shelf, key, value, expiry)
		}
		return nil
	})
}

func (d *db) Renew(ctx context.Context, shelf store.Shelf, key string) error {
	now := d.now()
	return d.writer.do(ctx, func(b *batch) error {
		b.exec(`UPDATE records SET expires_at = ? WHERE shelf = ? AND key = ? AND expires_at > ?`,
			now.Add(shelf.TTL).UnixMilli(), shelf.Name, key, now.UnixMilli())
		return nil
	})
}

func (d *db) List(ctx context.Context, shelf store.Shelf) (values [][]byte, err error) {
	rows, err := d.readers.QueryContext(ctx, `SELECT value FROM records WHERE shelf = ? AND expires_at > ?`, shelf.Name, d.now().UnixMilli())
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var value []byte
		if err := rows.Scan(&value); err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, rows.Err()
}

func (d *db) Delete(ctx context.Context, shelf, key string) error {
	return d.writer.do(ctx, func(b *batch) error {
		b.exec(`DELETE FROM records WHERE shelf = ? AND key = ?`, shelf, key)
		return nil
	})
}

func (d *db) Withdraw(ctx context.Context, ranking, member string) error {
	return d.writer.do(ctx, func(b *batch) error {
		b.exec(`DELETE FROM entrants WHERE ranking = ? AND member = ?`, ranking, member)
		return nil
	})
}
