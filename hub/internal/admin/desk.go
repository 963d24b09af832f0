// Package admin is what stands behind the admin page: who may use it, what it shows, and what
// it does. Instances share all of that through the store. It knows nothing of HTTP or
// websockets, nor which store it has.
package admin

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"lianlian/hub/internal/archive"
	"lianlian/hub/internal/live"
	"lianlian/room/store"
)

const (
	// syncPeriod is how long a ban or a notice may take to reach another instance.
	syncPeriod  = 2 * time.Second
	syncTimeout = 5 * time.Second

	day = 24 * time.Hour
)

// Config is what a desk is made of.
type Config struct {
	Keys    Keys
	Store   Store
	Rooms   *live.Rooms
	Archive *archive.Archive
	Log     *slog.Logger
	Advice  *Advice

	Version     string
	Certificate func() (expires time.Time, ok bool) // may be nil
	Size        func() (used, ceiling int64)        // may be nil
}

// A Store is one whose records can be edited.
type Store interface {
	store.Store
	store.Editor
}

// A Desk is one instance's side of the admin page. It is safe for concurrent use. A nil Desk is
// that of a server with no admin, which has no bans and no notice.
type Desk struct {
	Config
	process string
	stop    func()

	bans   atomic.Pointer[map[string]Ban] // by id
	notice atomic.Pointer[Notice]

	syncing sync.Mutex
	rounds  roundCount // guarded by syncing

	acting  sync.RWMutex // read-locked by each action
	stopped bool

	mu        sync.Mutex
	visits    map[*Visit]struct{}
	sightings map[string]string // that are not stored yet
}

// Start returns a desk, which the caller must [Desk.Stop].
func Start(c Config) *Desk {
	d := &Desk{Config: c, process: rand.Text(), visits: map[*Visit]struct{}{}, sightings: map[string]string{}}
	d.bans.Store(new(map[string]Ban))
	d.notice.Store(new(Notice))

	ctx, cancel := context.WithCancel(context.Background())
	d.sync(ctx) // so that a restart lets in nobody who is banned
	var running sync.WaitGroup
	running.Go(func() {
		for tick := time.Tick(syncPeriod); ; {
			select {
			case <-ctx.Done():
				return
			case <-tick:
				d.sync(ctx)
			}
		}
	})
	d.stop = func() {
		cancel()
		running.Wait()
	}
	return d
}

// Stop returns when the desk has left the rooms and the store alone.
func (d *Desk) Stop() {
	if d == nil {
		return
	}
	d.acting.Lock()
	defer d.acting.Unlock()
	d.stopped = true
	d.stop()
	_ = d.Rooms.Ask(context.Background(), func(ctx context.Context) error { // which logs a failure
		d.syncing.Lock()
		defer d.syncing.Unlock()
		return d.storeRounds(ctx)
	})
}

// sync learns what has been ordered, and tells the other instances of this one. While the store
// fails, the last orders stand, and the heartbeat tells the log.
func (d *Desk) sync(ctx context.Context) {
	d.syncing.Lock()
	defer d.syncing.Unlock()
	ctx, cancel := context.WithTimeout(ctx, syncTimeout)
	defer cancel()
	err := errors.Join(d.loadBans(ctx), d.loadNotice(ctx), d.postStatus(ctx), d.storeRounds(ctx), d.storeSightings(ctx))
	if err != nil {
		d.Log.Debug("the admin page is out of date", "cause", err)
	}
}

func (d *Desk) set(ctx context.Context, shelf store.Shelf, key string, value any) error {
	return d.Store.Set(ctx, shelf, key, encode(value))
}

func encode(value any) []byte {
	text, _ := json.Marshal(value) // text and numbers can't fail
	return text
}

// list leaves out whatever it can't read, which another version may have written.
func list[T any](ctx context.Context, s Store, shelf store.Shelf) ([]T, error) {
	texts, err := s.List(ctx, shelf)
	values := []T{}
	for _, text := range texts {
		if value := new(T); json.Unmarshal(text, value) == nil {
			values = append(values, *value)
		}
	}
	return values, err
}
