package admin

// Each change to the bans or the notice leaves a new revision in the store, so one read tells an
// instance that it has the latest. An instance with nobody in it reads only when someone comes,
// since some hosts of Redis charge for each command.

import (
	"context"
	"crypto/rand"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"lianlian/room/store"
)

const (
	revisionKey = "current"

	// catchUpTimeout is how long a player may be kept waiting. After it, the last orders stand.
	catchUpTimeout = time.Second

	// reloadPeriod is for a restore, which can bring bans back and leave the revision as it was.
	reloadPeriod = 10 * time.Minute
)

var revisions = store.Shelf{Name: "revision", TTL: maxBan}

// A reading is how far an instance has got with the bans and the notice.
type reading struct {
	following atomic.Bool // it reads in each syncPeriod

	sync.Mutex
	revision          string
	askedAt, loadedAt time.Time
}

// revise stores a ban or a notice.
func (d *Desk) revise(ctx context.Context, shelf store.Shelf, key string, value any) error {
	if err := d.set(ctx, shelf, key, value); err != nil {
		return err
	}
	if err := d.Store.Set(ctx, revisions, revisionKey, []byte(rand.Text())); err != nil {
		return err
	}
	d.readRevision(ctx, 0, syncTimeout)
	d.sendAwayBanned()
	return nil
}

// follow keeps up while anyone is here.
func (d *Desk) follow(ctx context.Context) {
	attended := d.Rooms.Len() > 0
	if attended {
		d.readRevision(ctx, 0, syncTimeout)
		d.sendAwayBanned()
	}
	d.reading.following.Store(attended)
}

// CatchUp learns of the bans and the notice that came while nobody was here.
func (d *Desk) CatchUp() {
	if !d.reading.following.Load() {
		d.readRevision(context.Background(), syncPeriod, catchUpTimeout)
	}
}

// readRevision does nothing if the last try is younger than maxAge.
func (d *Desk) readRevision(ctx context.Context, maxAge, timeout time.Duration) {
	r := &d.reading
	r.Lock()
	defer r.Unlock()
	if time.Since(r.askedAt) < maxAge {
		return
	}
	d.try(ctx, timeout, func(ctx context.Context) error {
		revision, err := d.Store.Get(ctx, revisions, revisionKey)
		if err != nil && !errors.Is(err, store.ErrNoRecord) {
			return err
		}
		if string(revision) == r.revision && time.Since(r.loadedAt) < reloadPeriod {
			return nil
		}
		if err := errors.Join(d.loadBans(ctx), d.loadNotice(ctx)); err != nil {
			return err
		}
		r.revision, r.loadedAt = string(revision), time.Now()
		return nil
	})
	r.askedAt = time.Now()
}
