package live

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"lianlian/room"
	"lianlian/room/store"
)

const (
	// storeTimeout is how long anything waits for the store before it gives up.
	storeTimeout = 2 * time.Second

	// checkPeriod is how long a quiet room goes without reading its log. If the news of
	// the latest entry is lost, only a read can show that.
	checkPeriod = 2 * time.Second

	// retryPeriod is how often a room tries a store that has stopped answering.
	retryPeriod = 250 * time.Millisecond

	inboxSize = 64
)

// A replica is this instance's copy of one room. One goroutine runs it.
type replica struct {
	rooms *Rooms
	code  string
	inbox chan message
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
	postponed postponed
	members   members
	unwatch   func()

	reactions     *rate.Limiter
	photoFinishes *rate.Limiter // limited apart, or a flood of reactions would crowd them out
	pingsStale    bool
	pingsAt       time.Time // when they may next be shared
	markedAt      time.Time // as a public room
	retainedAt    time.Time // as an unfinished solo game
}

func newReplica(rooms *Rooms, code string) *replica {
	return &replica{
		rooms:         rooms,
		code:          code,
		inbox:         make(chan message, inboxSize),
		done:          make(chan struct{}),
		members:       members{byPlayer: map[room.PlayerID]*Session{}},
		reactions:     rate.NewLimiter(noteRate, noteBurst),
		photoFinishes: rate.NewLimiter(noteRate, noteBurst),
	}
}

func (r *replica) run() {
	defer close(r.done)
	defer r.unload()
	alarm := time.NewTimer(checkPeriod)
	defer alarm.Stop()
	for {
		// Upkeep waits for an empty inbox: a request has a deadline, and reconciles the room itself.
		var wake <-chan time.Time
		if len(r.inbox) == 0 {
			r.runUpkeep()
			alarm.Reset(r.nextUpkeep())
			wake = alarm.C
		}

		select {
		case <-wake:
			if r.mayRetire() && r.rooms.retire(r) {
				return
			}
		case m := <-r.inbox:
			switch m := m.(type) {
			case request:
				r.serve(m)
			case appended:
				r.report(r.hear(m.entry))
			case noted:
				r.members.broadcast(m.note)
			case measured:
				m.session.roundTrip, r.pingsStale = m.roundTrip, true
			case silenced:
				m.session.silentSince = m.since
				r.markSeatsStale()
			case detached:
				r.detach(m.session)
			case shutdown:
				return
			}
			r.members.flush()
		}
	}
}

// report deals with how work went that nobody asked for. err may be nil.
func (r *replica) report(err error) {
	r.handleFailure(err)
	r.rooms.logFailure(err)
}

// mayRetire is false while the store fails, since this copy may be the only one left. It is
// false while a result is on its way too, since no other instance may be there to write it.
func (r *replica) mayRetire() bool {
	return r.room == nil || r.available() && (!r.room.Settling() || r.postponed.has(room.Tick{}))
}

func (r *replica) detach(s *Session) {
	r.members.remove(s)
	r.markSeatsStale()
	if s.Joined() {
		r.rooms.players.Add(-1)
	}
	r.rooms.detach(r)
}

func (r *replica) runUpkeep() {
	if r.room != nil && time.Since(r.failedAt) >= retryPeriod {
		r.report(r.upkeep())
		r.members.flush()
	}
}

// upkeep does what time alone calls for.
func (r *replica) upkeep() (err error) {
	defer breakOnPanic(&err)
	ctx, cancel := context.WithTimeout(context.Background(), storeTimeout)
	defer cancel()
	if err := r.reconcile(ctx, r.rooms.Now()); err != nil {
		return err
	}
	if r.rooms.heartbeat.wroteSince(r.warnedAt) {
		r.announceAvailable()
	}
	r.members.flush() // the rest is less urgent
	r.sharePings()
	r.markIfPublic(ctx)
	r.extendRetention(ctx)
	return nil
}

func (r *replica) nextUpkeep() time.Duration {
	if r.room == nil {
		return checkPeriod
	}
	if !r.available() {
		return retryPeriod - time.Since(r.failedAt)
	}
	wait := time.Until(r.checkAt)
	if due, ok := r.room.Due(); ok && !r.postponed.has(room.Tick{}) {
		wait = min(wait, due.Sub(r.rooms.Now()))
	}
	if r.postponed.tasks != nil {
		wait = min(wait, time.Until(r.postponed.until))
	}
	if !r.warnedAt.IsZero() {
		wait = min(wait, retryPeriod)
	}
	if r.pingsStale {
		wait = min(wait, time.Until(r.pingsAt))
	}
	return wait
}

func (r *replica) sendState(s *Session) {
	r.members.send(s, r.room.StateMessage(s.player, r.rooms.Now()))
}
