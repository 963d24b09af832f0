// Package sqlite keeps rooms in one file, for one process.
package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"lianlian/room/store"
	"lianlian/room/store/internal/watch"
)

const maxReaders = 4

var errInUse = errors.New("another lianlian is using this data folder.\nStop that one, or name another folder with --data")

type db struct {
	dir        string
	retention  store.Retention
	lock       *flock.Flock
	readers    *sql.DB
	selectRoom *sql.Stmt
	loading    chan struct{} // holds a place for each load
	writer     *writer
	marks      marks
	watchers   watch.Set
	now        func() time.Time

	stopUpkeep context.CancelFunc
	upkeep     sync.WaitGroup
}

// Open returns the store in the folder dir, and creates both if need be.
func Open(ctx context.Context, dir string, retention store.Retention) (store.Store, error) {
	d, err := open(ctx, dir, retention, time.Now)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	return d, nil
}

func open(ctx context.Context, dir string, retention store.Retention, now func() time.Time) (_ *db, err error) {
	path := filepath.Join(dir, fileName)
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
		return nil, fmt.Errorf("can't read %s: %w", fileName, explain(err))
	}

	retention.MaxBytes = cmp.Or(retention.MaxBytes, defaultMaxBytes)
	d := &db{dir: dir, retention: retention.WithDefaults(), lock: lock, now: now, loading: make(chan struct{}, maxLoads)}
	d.marks.sets = map[string]map[string]time.Time{}
	if d.readers, err = connect(path, "_pragma=query_only(1)"); err != nil {
		return nil, err
	}
	d.readers.SetMaxOpenConns(maxReaders)
	d.readers.SetMaxIdleConns(maxReaders)
	if d.writer, err = startWriter(ctx, path, found == 0); err != nil {
		return nil, errors.Join(err, d.readers.Close())
	}
	if d.selectRoom, err = d.readers.PrepareContext(ctx, selectRoom); err != nil {
		return nil, errors.Join(err, d.readers.Close(), d.writer.close())
	}

	ctx, d.stopUpkeep = context.WithCancel(context.WithoutCancel(ctx))
	d.startUpkeep(ctx)
	return d, nil
}

func (d *db) Close() error {
	d.stopUpkeep()
	d.upkeep.Wait()
	// The writer goes last: the last to close folds the WAL into the file.
	return errors.Join(d.readers.Close(), d.writer.close(), d.lock.Close())
}

func (d *db) Now() time.Time { return d.now() }

func (d *db) Watch(code string, notify func(store.News)) (stop func()) {
	return d.watchers.Add(code, notify)
}

func (d *db) Announce(_ context.Context, code string, note []byte) error {
	d.watchers.Notify(code, store.News{Note: note})
	return nil
}
