package sqlite

import (
	"context"
	"database/sql"
	_ "embed"
	"errors"
	"strings"

	"lianlian/room/store"
)

// defaultMaxBytes leaves a disk of 10 GB the space for a backup.
const defaultMaxBytes = 2 << 30

//go:embed ledger.sql
var ledgerSchema string

func addLedger(ctx context.Context, conn *sql.DB) error {
	var has bool
	err := conn.QueryRowContext(ctx, `SELECT count(*) FROM sqlite_schema WHERE name = 'things'`).Scan(&has)
	if err == nil && !has {
		_, err = conn.ExecContext(ctx, "BEGIN IMMEDIATE;"+ledgerSchema+"COMMIT")
	}
	return err
}

func (d *db) Retention() store.Retention { return d.retention }

func (d *db) Assign(ctx context.Context, kind, key, holder string) error {
	return d.writer.do(ctx, func(b *batch) error {
		b.exec(`UPDATE things SET holder = ? WHERE kind = ? AND key = ? AND holder = ''`, holder, kind, key)
		return nil
	})
}

func (d *db) HolderOf(ctx context.Context, kind, key string) (holder string, err error) {
	err = d.readers.QueryRowContext(ctx, `SELECT holder FROM things WHERE kind = ? AND key = ?`, kind, key).Scan(&holder)
	return holder, unlessNoRows(err)
}

func (d *db) Tally(ctx context.Context, kind, holder string) (t store.Tally, err error) {
	err = d.readers.QueryRowContext(ctx, `SELECT count, bytes FROM tallies WHERE kind = ? AND holder = ?`, kind, holder).Scan(&t.Count, &t.Bytes)
	return t, unlessNoRows(err)
}

func unlessNoRows(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	return err
}

func (d *db) HoldersAbove(ctx context.Context, kind string, bytes int64, most int) ([]string, error) {
	var holders sql.NullString
	err := d.readers.QueryRowContext(ctx, `SELECT group_concat(holder, ' ' ORDER BY bytes DESC) FROM (
		SELECT holder, bytes FROM tallies WHERE kind = ? AND holder NOT IN ('', '*') AND bytes > ? ORDER BY bytes DESC LIMIT ?)`,
		kind, bytes, most).Scan(&holders)
	return strings.Fields(holders.String), err
}

func (d *db) Trim(ctx context.Context, shelf string, limit store.Tally) error {
	return d.writer.repeat(ctx, func(b *batch) (more bool) {
		for range 16 {
			if !b.trimOne(shelf, limit) {
				return false
			}
		}
		return true
	})
}

func (b *batch) trimOne(shelf string, limit store.Tally) (deleted bool) {
	var held store.Tally
	b.scan(`SELECT ifnull(sum(iif(holder = '', -count, count)), 0), ifnull(sum(iif(holder = '', -bytes, bytes)), 0)
	        FROM tallies WHERE kind = ? AND holder IN ('', '*')`, shelf, &held.Count, &held.Bytes)
	var measure string
	switch {
	case held.Bytes > limit.Bytes:
		measure = "bytes"
	case held.Count > limit.Count:
		measure = "count"
	default:
		return false
	}
	return b.exec(`DELETE FROM records WHERE shelf = ?1 AND key = (
		SELECT key FROM things WHERE kind = ?1 AND holder = (
			SELECT holder FROM tallies WHERE kind = ?1 AND kind != 'room' AND holder NOT IN ('', '*') ORDER BY `+measure+` DESC LIMIT 1
		) ORDER BY id LIMIT 1)`, shelf)
}
