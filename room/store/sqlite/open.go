// Package sqlite keeps rooms in one file, for one process.
package sqlite

import (
	"context"
	"database/sql"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"
	_ "modernc.org/sqlite" // the driver

	"lianlian/room/store"
	"lianlian/room/store/internal/watch"
)

const (
	fileName = "lianlian.db"
	lockName = "lianlian.lock"

	// format is the version of the schema, kept in the file's user_version.
	format = 1

	maxReaders = 4
)

//go:embed schema.sql
var schema string

var errInUse = errors.New("another lianlian is using this data folder")

type db struct {
	lock     *flock.Flock
	readers  *sql.DB
	writer   *writer
	watchers watch.Set
	now      func() time.Time

	stopSweeping context.CancelFunc
	sweeping     sync.WaitGroup

	mu    sync.Mutex
	beats map[string]time.Time // in memory, as no other process can be alive
}

// Open returns the store in the folder dir, and creates both if need be.
func Open(ctx context.Context, dir string) (store.Store, error) {
	d, err := open(ctx, dir, time.Now)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	return d, nil
}

func open(ctx context.Context, dir string, now func() time.Time) (_ *db, err error) {
	path, err := filepath.Abs(filepath.Join(dir, fileName))
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	// The system drops this lock when the process ends, however it ends.
	lock := flock.New(filepath.Join(dir, lockName))
	if locked, err := lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, errInUse
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, lock.Close())
		}
	}()

	found, err := formatOf(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", fileName, err)
	}
	if found > format {
		return nil, fmt.Errorf("%s is in format %d, from a newer lianlian; this one reads format %d", fileName, found, format)
	}

	d := &db{lock: lock, now: now, beats: map[string]time.Time{}}
	if d.readers, err = connect(path, "_pragma=query_only(1)"); err != nil {
		return nil, err
	}
	d.readers.SetMaxOpenConns(maxReaders)
	d.readers.SetMaxIdleConns(maxReaders)
	if d.writer, err = startWriter(ctx, path, found == 0); err != nil {
		return nil, errors.Join(err, d.readers.Close())
	}

	sweepCtx, stop := context.WithCancel(context.WithoutCancel(ctx))
	d.stopSweeping = stop
	d.sweeping.Go(func() { d.keepSweeping(sweepCtx) })
	return d, nil
}

// formatOf returns 0 for a file that has no tables yet. It opens the file
// read-only, so that one from a newer version is left as it was.
func formatOf(ctx context.Context, path string) (version int, err error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	conn, err := connect(path, "mode=ro")
	if err != nil {
		return 0, err
	}
	err = conn.QueryRowContext(ctx, "PRAGMA user_version").Scan(&version)
	return version, errors.Join(err, conn.Close())
}

func connect(path, options string) (*sql.DB, error) {
	uri := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), // C:/… needs the slash too
		RawQuery: "_pragma=busy_timeout(2000)&" + options,
	}
	return sql.Open("sqlite", uri.String())
}

func (d *db) Close() error {
	d.stopSweeping()
	d.sweeping.Wait()
	// The writer goes last: the last to close folds the WAL into the file.
	return errors.Join(d.readers.Close(), d.writer.close(), d.lock.Close())
}

func (d *db) Now() time.Time { return d.now() }

func (d *db) Watch(code string, notify func(*store.Entry)) (stop func()) {
	return d.watchers.Add(code, notify)
}

func (d *db) Beat(_ context.Context, process string, ttl time.Duration) ([]string, error) {
	now := d.now()
	d.mu.Lock()
	defer d.mu.Unlock()
	d.beats[process] = now.Add(ttl)
	var alive []string
	for p, until := range d.beats {
		if now.Before(until) {
			alive = append(alive, p)
		} else {
			delete(d.beats, p)
		}
	}
	return alive, nil
}
