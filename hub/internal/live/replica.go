package live

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"lianlian/room"
	"lianlian/room/store"
)

const (
	// checkPeriod is how long a quiet room goes without reading its log. Nothing
	// follows a lost last message, so nothing else would show the loss.
	checkPeriod = 2 * time.Second

	// retryPeriod is how often a room tries a store that has stopped answering.
	retryPeriod = 250 * time.Millisecond

	inboxSize = 64
)

// errBroken means that a replica can't be trusted with its room, usually
// because a newer version has written something that this one doesn't know.
var errBroken = errors.New("this instance can't follow the room's log")

// A replica is this instance's copy of one room. One goroutine runs it.
type replica struct {
	rooms *Rooms
	code  string
	inbox chan func()
	done  chan struct{}
	wrote atomic.Pointer[store.Head] // where its latest append ends

	// Guarded by rooms.mu.
	sessions int

	// Owned by the replica's goroutine.
	room      *room.Room // nil until somebody joins
	head      store.Head // where in the log room is
	checkAt   time.Time  // when the log must next be read
	failedAt  time.Time  // when the store last failed; zero while it answers
	warnedAt  time.Time  // the same, until the members are told that play goes on
	outage    bool       // the last read failed
	holdUntil time.Time  // after an outage, when appends may begin again
	seatsAt   time.Time  // when the seats must next be compared with the members
	members   members
	unwatch   func()
	stopped   bool
	logged    int // bytes, by the last command

	reactions  *rate.Limiter
	closeCalls *rate.Limiter // apart, or a cheering crowd would drown them
	pingsStale bool
	pingsAt    time.Time // when they may next be shared
	markedAt   time.Time // as a public room
	keptAt     time.Time // as an unfinished solo game
}

func newReplica(rooms *Rooms, code string) *replica {
	return &replica{
		rooms:      rooms,
		code:       code,
		inbox:      make(chan func(), inboxSize),
		done:       make(chan struct{}),
		members:    members{byPlayer: map[room.PlayerID]*Session{}},
		reactions:  rate.NewLimiter(noteRate, noteBurst),
		closeCalls: rate.NewLimiter(noteRate, noteBurst),
	}
}

// post runs job on the replica's goroutine, unless that has ended.
func (r *replica) post(job func()) {
	select {
	case r.inbox <- job:
	case <-r.done:
	}
}

// offer is post for a caller that must not block. It drops what the inbox has no
// room for, which is a lost message like any other.
func (r *replica) offer(job func()) {
	select {
	case r.inbox <- job:
	default:
	}
}

func (r *replica) run() {
	defer close(r.done)
	defer r.unload()
	alarm := time.NewTimer(checkPeriod)
	defer alarm.Stop()
	for !r.stopped {
		// Commands go before upkeep: they settle the room too, and have less time.
		if len(r.inbox) == 0 {
			r.upkeep()
			alarm.Reset(r.nextUpkeep())
			select {
			case job := <-r.inbox:
				job()
			case <-alarm.C:
				// While the store fails, this copy may be the only one left. And nobody
				// else may be there to write a result.
				r.stopped = (r.room == nil || r.available() && !r.room.Settling()) && r.rooms.retire(r)
			}
		} else {
			(<-r.inbox)()
		}
		r.members.flush()
	}
}

func (r *replica) upkeep() {
	if r.room != nil && time.Since(r.failedAt) >= retryPeriod {
		_ = r.rooms.refusalFor(r.attempt(r.rooms.deadlines.next(), func(ctx context.Context) error {
			err := r.settle(ctx, r.rooms.Now())
			if err == nil {
				if r.rooms.heartbeat.wroteSince(r.warnedAt) {
					r.sayAvailable()
				}
				r.members.flush() // the rest is less urgent
				r.sharePings()
				r.markIfPublic(ctx)
				r.keepIfResumable(ctx)
			}
			return err
		}))
		r.members.flush()
	}
}

func (r *replica) nextUpkeep() time.Duration {
	if r.room == nil {
		return checkPeriod
	}
	if !r.available() {
		return retryPeriod - time.Since(r.failedAt)
	}
	wait := time.Until(r.checkAt)
	if due, ok := r.room.Due(); ok {
		wait = min(wait, due.Sub(r.rooms.Now()))
	}
	if !r.warnedAt.IsZero() {
		wait = min(wait, retryPeriod)
	}
	if r.pingsStale {
		wait = min(wait, time.Until(r.pingsAt))
	}
	return wait
}

// attempt does work that may need the store, and deals with how it went.
func (r *replica) attempt(ctx context.Context, work func(context.Context) error) (err error) {
	deadline, _ := ctx.Deadline()
	hurried := time.Until(deadline) < patience/2
	defer func() {
		_, refused := errors.AsType[*room.Refusal](err)
		switch {
		case errors.Is(err, errBroken):
			r.abandon()
		case err == nil || refused:
		case hurried && ctx.Err() != nil:
			r.doubt() // its time went on waiting its turn, which says nothing of the store
		default:
			r.storeFailed()
		}
	}()
	defer breakOnPanic(&err)
	return work(ctx)
}

func (r *replica) available() bool { return r.failedAt.IsZero() }

func (r *replica) storeFailed() {
	if r.warnedAt.IsZero() {
		r.members.broadcast(statusMessage(false))
	}
	r.failedAt = time.Now()
	r.warnedAt = r.failedAt
	r.doubt()
}

// sayAvailable is for after a write. A read proves too little: a full disk can
// still be read.
func (r *replica) sayAvailable() {
	if !r.warnedAt.IsZero() {
		r.members.broadcast(statusMessage(true))
	}
	r.warnedAt = time.Time{}
}

// abandon gives the room up without writing to it, and sends its players to
// find an instance that does better.
func (r *replica) abandon() {
	for _, s := range r.members.byPlayer {
		r.members.dismiss(s, Reconnect)
	}
	r.unload()
}

func (r *replica) sendState(s *Session) {
	r.members.send(s, r.room.StateMessage(s.player, r.rooms.Now()))
}
