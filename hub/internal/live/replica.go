package live

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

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

	// Guarded by rooms.mu.
	sessions int

	// Owned by the replica's goroutine.
	room      *room.Room // nil until somebody joins
	head      store.Head // where in the log room is
	checkAt   time.Time  // when the log must next be read
	failedAt  time.Time  // when the store last failed; zero while it answers
	outage    bool       // the last read failed
	holdUntil time.Time  // after an outage, when appends may begin again
	members   map[room.PlayerID]*Session
	unwatch   func()
	stopped   bool
}

func newReplica(rooms *Rooms, code string) *replica {
	return &replica{
		rooms:   rooms,
		code:    code,
		inbox:   make(chan func(), inboxSize),
		done:    make(chan struct{}),
		members: map[room.PlayerID]*Session{},
	}
}

// post runs job on the replica's goroutine, unless that has ended.
func (r *replica) post(job func()) {
	select {
	case r.inbox <- job:
	case <-r.done:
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
				// While the store fails, this copy may be the only one left.
				r.stopped = (r.room == nil || r.available()) && r.rooms.retire(r)
			}
		} else {
			(<-r.inbox)()
		}
		r.flush()
	}
}

func (r *replica) upkeep() {
	if r.room != nil && time.Since(r.failedAt) >= retryPeriod {
		_ = r.rooms.refusalFor(r.attempt(time.Now().Add(patience), r.settle))
		r.flush()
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
	return wait
}

// attempt does work that may need the store, and deals with how it went.
func (r *replica) attempt(deadline time.Time, work func(context.Context) error) (err error) {
	ctx, cancel := context.WithDeadline(context.Background(), deadline)
	defer cancel()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: panic: %v\n%s", errBroken, cause, debug.Stack())
		}
		_, refused := errors.AsType[*room.Refusal](err)
		switch {
		case errors.Is(err, errBroken):
			r.abandon()
		case err != nil && !refused:
			r.storeFailed()
		}
	}()
	return work(ctx)
}

func (r *replica) available() bool { return r.failedAt.IsZero() }

func (r *replica) storeFailed() {
	if r.available() {
		r.broadcast(statusMessage(false))
	}
	r.failedAt = time.Now()
	r.doubt()
}

func (r *replica) storeAnswered() {
	if !r.available() {
		r.broadcast(statusMessage(true))
	}
	r.failedAt = time.Time{}
}

// abandon gives the room up without writing to it, and sends its players to
// find an instance that does better.
func (r *replica) abandon() {
	for _, s := range r.members {
		r.dismiss(s, Reconnect)
	}
	r.unload()
}

func (r *replica) dismiss(s *Session, why Goodbye) {
	delete(r.members, s.player)
	s.socket.Close(why)
}

func (r *replica) sendState(s *Session) {
	s.socket.Queue(r.room.StateMessage(s.player, r.rooms.Now()))
}

func (r *replica) broadcast(message []byte) {
	for _, s := range r.members {
		s.socket.Queue(message)
	}
}

func (r *replica) flush() {
	for _, s := range r.members {
		s.socket.Flush()
	}
}
