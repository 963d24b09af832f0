package sqlite

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"time"

	"lianlian/room/store"
)

// Restore brings the rooms of a backup into the folder dir, where a server may
// be running. It loses nothing: a room that dir has as the backup does, or from
// later on, is left as it is. Nor does it bring back what has a tombstone in dir.
// It returns how many of how many rooms it took.
func Restore(ctx context.Context, dir string, backup io.Reader) (restored, of int, err error) {
	path := filepath.Join(dir, fileName)
	// A file made here would belong to whoever restores, and a new folder may be a typo.
	if found, err := formatOf(ctx, path); err != nil {
		return 0, 0, fmt.Errorf("%s: %w", path, explain(err))
	} else if found == 0 {
		return 0, 0, fmt.Errorf("no server has used %s. Start one there first, or name the right folder with --data", dir)
	}
	source, err := newScratch(dir)
	if err != nil {
		return 0, 0, err
	}
	defer source.remove()
	if err := source.copyFrom(backup); err != nil {
		return 0, 0, err
	}
	codes, err := codesIn(ctx, source.path)
	if err == nil {
		err = emptyJournal(ctx, source.path)
	}
	if err != nil {
		return 0, 0, fmt.Errorf("that is no usable backup: %w", err)
	}

	w, err := startWriter(ctx, path, false)
	if err != nil {
		return 0, 0, err
	}
	defer func() { err = errors.Join(err, w.close()) }()
	if _, err := w.db.ExecContext(ctx, `ATTACH ? AS backup`, source.path); err != nil {
		return 0, 0, err
	}
	for _, code := range codes {
		taken, err := w.doPolitely(ctx, func(b *batch) bool { return b.takeFromBackup(code, time.Now()) })
		if err != nil {
			return restored, len(codes), err
		} else if taken {
			restored++
		}
	}
	return restored, len(codes), w.takeRecordsFromBackup(ctx)
}

func emptyJournal(ctx context.Context, path string) error {
	w, err := startWriter(ctx, path, false)
	if err != nil {
		return err
	}
	return errors.Join(w.cutJournal(ctx, w.newestRow()), w.close())
}

// doPolitely holds SQLite's lock only half of the time, or a running server might never get it.
// It empties the journal too: then the tables have every room whole, and the server, which
// reads the journal again after each write of another's, has nothing to read.
func (w *writer) doPolitely(ctx context.Context, change func(*batch) bool) (bool, error) {
	var result bool
	began := time.Now()
	err := w.do(ctx, func(b *batch) error {
		for b.journal.cut(b, b.journal.last) && b.err == nil {
			continue
		}
		result = change(b)
		return nil
	})
	if err != nil {
		return false, err
	}
	time.Sleep(time.Since(began))
	return result, nil
}

// takeHolders is followed by the kinds and keys of the things.
const takeHolders = `UPDATE main.things AS own SET holder = ifnull((SELECT holder FROM backup.things WHERE kind = own.kind AND key = own.key), '')
                     WHERE holder = '' AND (kind, key) IN `

// notBuried follows a tombstone's key.
const notBuried = ` NOT IN (SELECT key FROM main.records WHERE shelf GLOB '` + store.Tombstones + `*')`

// takeRecordsFromBackup goes through both tables together, a few rows at a time.
func (w *writer) takeRecordsFromBackup(ctx context.Context) (err error) {
	const step = 100
	for done, more := 0, true; more && err == nil; done += step {
		more, err = w.doPolitely(ctx, func(b *batch) bool {
			b.exec(`INSERT OR IGNORE INTO main.records SELECT shelf, key, place, expires_at, value FROM backup.records
			        WHERE rowid BETWEEN ? AND ? AND shelf || ' ' || key`+notBuried, done+1, done+step)
			b.exec(takeHolders+`(SELECT shelf, key FROM backup.records WHERE rowid BETWEEN ? AND ?)`, done+1, done+step)
			b.exec(`INSERT OR IGNORE INTO main.entrants SELECT ranking, member, score, expires_at FROM backup.entrants
			        WHERE rowid BETWEEN ? AND ? AND ranking || ' ' || substr(member, 1, instr(member || ' ', ' ') - 1)`+notBuried, done+1, done+step)
			return int64(done+step) < b.number(`SELECT max(ifnull((SELECT max(rowid) FROM backup.records), 0), ifnull((SELECT max(rowid) FROM backup.entrants), 0))`)
		})
	}
	return err
}

// takeFromBackup counts the room as used now, or an old backup would expire at once.
func (b *batch) takeFromBackup(code string, now time.Time) (taken bool) {
	if b.number(`SELECT ?`+notBuried, store.Rooms+" "+code) == 0 {
		return false
	}
	b.exec(`DELETE FROM main.rooms WHERE code = ?1 AND seq < (SELECT seq FROM backup.rooms WHERE code = ?1)`, code)
	if !b.exec(`INSERT OR IGNORE INTO main.rooms SELECT code, seq, hash, 0, max(used_at, ?2) FROM backup.rooms WHERE code = ?1`,
		code, now.UnixMilli()) {
		return false
	}
	b.exec(`INSERT INTO main.checkpoints SELECT room, seq, hash, state FROM backup.checkpoints WHERE room = ?`, code)
	b.exec(`INSERT INTO main.entries SELECT room, seq, entries FROM backup.entries WHERE room = ?`, code)
	b.exec(takeHolders+`(VALUES ('room', ?))`, code)
	return true
}
