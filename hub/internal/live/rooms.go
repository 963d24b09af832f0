// Package live joins sockets to room logs.
//
// No instance owns a room. Each one that has a socket in it keeps a replica,
// decides all the commands that are waiting against that, and appends their events
// as one entry, on the condition that the log still ends where the replica does.
// Players hear of an event only once the store has it.
//
// The package knows nothing of HTTP or websockets, nor which store it has.
package live

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"
	"golang.org/x/time/rate"

	"lianlian/room"
	"lianlian/room/store"
)

const logPeriod = 30 * time.Second

// Rooms is one instance's side of every room.
type Rooms struct {
	store     store.Store
	log       *slog.Logger
	seed      func() uint64
	file      func(context.Context, string, room.Result) error
	decide    func(*room.Room, room.Command, room.Time, uint64) (*room.Room, []room.Event, error) // a field, so that a test can plant a bug
	soloTTL   time.Duration
	heartbeat *heartbeat
	joins     joinLimit
	running   sync.WaitGroup // replicas, and the notes that they publish
	public    publicList
	lookups   singleflight.Group // by code
	timeouts  timeouts
	players   atomic.Int64
	rounds    atomic.Int64

	// One cause can fail every room at once, so each is logged only now and then.
	outageLog, brokenLog, bugLog rate.Sometimes

	mu       sync.Mutex
	replicas map[string]*replica
	lastConn uint64
}

// Config is what an instance is made of.
type Config struct {
	Store store.Store
	Log   *slog.Logger

	// Seed must be unpredictable, and safe for concurrent use.
	Seed func() uint64

	// File stores what outlives a room. It may be given one result many times.
	File func(ctx context.Context, code string, result room.Result) error

	// SoloTTL is how long an unfinished solo game is kept.
	SoloTTL time.Duration
}

// NewRooms starts an instance.
func NewRooms(c Config) *Rooms {
	rs := &Rooms{
		store:     c.Store,
		log:       c.Log,
		seed:      c.Seed,
		file:      c.File,
		soloTTL:   c.SoloTTL,
		decide:    (*room.Room).After,
		joins:     newJoinLimit(),
		outageLog: rate.Sometimes{Interval: logPeriod},
		brokenLog: rate.Sometimes{Interval: logPeriod},
		bugLog:    rate.Sometimes{Interval: logPeriod},
		replicas:  map[string]*replica{},
	}
	rs.heartbeat = startHeartbeat(c.Store, c.Log, fmt.Sprintf("%016x", c.Seed()), func() bool { return rs.Len() > 0 })
	return rs
}

// Ready reports whether the store is answering.
func (rs *Rooms) Ready() bool { return rs.heartbeat.steady() }

// Len returns how many rooms this instance holds.
func (rs *Rooms) Len() int {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	return len(rs.replicas)
}

// Players returns how many sessions have joined a room.
func (rs *Rooms) Players() int { return int(rs.players.Load()) }

// Ask does work with the store outside any replica, under the usual timeout.
// An error is a [*room.Refusal].
func (rs *Rooms) Ask(ctx context.Context, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	return rs.RefusalFor(work(ctx))
}

// Create stores the room that build makes for a free code, and returns the code. It is
// to be called within [Rooms.Ask].
func (rs *Rooms) Create(ctx context.Context, payer Payer, build func(code string) (*room.Room, error)) (string, error) {
	for {
		code := room.NewCode(rs.seed())
		var (
			r   *room.Room
			err error
		)
		if unpaid := payer.WorkInTurn(func() { r, err = build(code) }); unpaid != nil {
			return "", unpaid
		} else if err != nil {
			return "", err
		}
		if err := rs.store.Create(ctx, code, store.FirstCheckpoint(r.Checkpoint())); !errors.Is(err, store.ErrConflict) {
			return code, err
		}
	}
}

// Attach connects a socket to a room, which needn't exist: joining will tell.
// The caller must [Session.Detach] in the end, and must not attach after
// [Rooms.Close].
func (rs *Rooms) Attach(code string, socket Socket, payer Payer) *Session {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	r := rs.replicas[code]
	if r == nil {
		r = newReplica(rs, code)
		rs.replicas[code] = r
		rs.running.Go(r.run)
	}
	r.sessions++
	rs.lastConn++
	return &Session{replica: r, socket: socket, payer: payer, conn: room.Conn{Process: rs.heartbeat.process, ID: rs.lastConn}}
}

func (rs *Rooms) detach(r *replica) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	r.sessions--
}

// retire forgets r, unless it has a session.
func (rs *Rooms) retire(r *replica) bool {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if r.sessions > 0 {
		return false
	}
	delete(rs.replicas, r.code)
	return true
}

// Close answers the commands that are waiting and takes no more. It leaves the
// seats as they are, since their players are about to join again elsewhere.
// Those who don't are marked as away when this heartbeat is missed.
func (rs *Rooms) Close() {
	rs.mu.Lock()
	replicas := slices.Collect(maps.Values(rs.replicas))
	rs.mu.Unlock()
	for _, r := range replicas {
		r.post(shutdown{})
	}
	rs.running.Wait()
	rs.heartbeat.stop()
}

// Now returns the rooms' time.
func (rs *Rooms) Now() room.Time { return room.Time(rs.store.Now().UnixMilli()) }
