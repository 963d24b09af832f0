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
	"lianlian/hub/internal/creation"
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
	Keys      Keys
	Store     Store
	Rooms     *live.Rooms
	Archive   *archive.Archive
	Creations *creation.Library
	Log       *slog.Logger
	Advice    *Advice

	Version     string
	Certificate func() (expires time.Time, ok bool) // may be nil
	Size        func() (used, ceiling int64)        // may be nil
}

// A Store is one whose records can be edited.
type Store interface {
	store.Store
	store.Editor
}

// A Desk is one instance's side of the admin page. It is safe for concurrent use.
type Desk struct {
	Config
	process    string
	addressKey string
	stop       func()

	bans    atomic.Pointer[banList]
	notice  atomic.Pointer[Notice]
	reading reading

	posting sync.Mutex
	status  postedStatus // guarded by posting
	rounds  roundCount   // the same

	acting  sync.RWMutex // read-locked by each action
	stopped bool

	mu        sync.Mutex
	visits    map[*Visit]struct{}
	sightings map[string]addressHash // that are not stored yet
}

// Start returns a desk, which the caller must [Desk.Stop].
func Start(c Config) *Desk {
	d := &Desk{Config: c, process: rand.Text(), visits: map[*Visit]struct{}{}, sightings: map[string]addressHash{}}
	d.bans.Store(new(banList))
	d.notice.Store(new(Notice))

	ctx, cancel := context.WithCancel(context.Background())
	d.loadAddressKey(ctx)
	d.post(ctx)
	var running sync.WaitGroup
	running.Go(func() {
		for tick := time.Tick(syncPeriod); ; {
			select {
			case <-ctx.Done():
				return
			case <-tick:
				d.follow(ctx)
				d.post(ctx)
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
	d.acting.Lock()
	defer d.acting.Unlock()
	d.stopped = true
	d.stop()
	_ = d.Rooms.Ask(context.Background(), func(ctx context.Context) error { // which logs a failure
		d.posting.Lock()
		defer d.posting.Unlock()
		return errors.Join(d.storeRounds(ctx), d.withdrawIdleStatus(ctx))
	})
}

// post tells the other instances what is new here. With nothing new, it asks nothing of the store.
func (d *Desk) post(ctx context.Context) {
	d.posting.Lock()
	defer d.posting.Unlock()
	d.try(ctx, syncTimeout, func(ctx context.Context) error {
		return errors.Join(d.postStatus(ctx), d.storeRounds(ctx), d.storeSightings(ctx))
	})
}

// try is for work that can wait while the store fails, of which the heartbeat tells the log.
func (d *Desk) try(ctx context.Context, timeout time.Duration, work func(context.Context) error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	if err := work(ctx); err != nil {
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
