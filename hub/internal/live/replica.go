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

	// minPatience is the least that a group gets, however long its first request has waited.
	// Otherwise that one would take the newer ones down with it.
	minPatience = storeTimeout / 4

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
	moved chan struct{}              // signalled when another instance appends
	wrote atomic.Pointer[store.Head] // where its latest append ends

	creations atomic.Pointer[room.CreationIDs] // the room's, for its sessions to read

	// Guarded by rooms.mu.
	sessions int

	// Owned by the replica's goroutine.
	room      *room.Room // nil until somebody joins
	head      store.Head // where in the log room is
	waiting   []*request // in order of arrival
	closing   bool
	roundTrip time.Duration // of the last append
	checkAt   time.Time     // when the log must next be read
	failedAt  time.Time     // when the store last failed; zero while it answers
	warnedAt  time.Time     // the same, until the members are told that play goes on
	outage    bool          // the last read failed
	holdUntil time.Time     // after an outage, when appends may begin again
	seatsAt   time.Time     // when the seats must next be compared with the members
	postponed postponed
	members   members
	summaries summaries
	unwatch   func()

	reactions     *rate.Limiter
	photoFinishes *rate.Limiter // limited apart, or a flood of reactions would crowd them out
	pingsStale    bool
	pingsAt       time.Time // when they may next be shared
	markedAt      time.Time // as a public room
	retainedAt    time.Time // as a club, or an unfinished solo game
}

func newReplica(rooms *Rooms, code string) *replica {
	return &replica{
		rooms:         rooms,
		code:          code,
		inbox:         make(chan message, inboxSize),
		moved:         make(chan struct{}, 1),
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
	for !r.closing {
		select {
		case m := <-r.inbox:
			r.receive(m)
		case <-alarm.C:
			if r.mayRetire() && r.rooms.retire(r) {
				return
			}
		}
		for n := 1; n < maxGroup && len(r.inbox) > 0; n++ {
			r.receive(<-r.inbox)
		}
		r.serve()
		r.publishCreations()
		r.members.flush()
		alarm.Reset(r.nextUpkeep())
	}
}

// receive never waits for the store. What needs that is left for serve.
func (r *replica) receive(m message) {
	switch m := m.(type) {
	case *request:
		r.enqueue(m)
	case reacted:
		r.react(m)
	case appended:
		err := r.hear(m.entry)
		r.handleFailure(err)
		r.rooms.logFailure(err)
	case noted:
		r.members.broadcast(m.note)
	case measured:
		m.session.roundTrip, r.pingsStale = m.roundTrip, true
	case silenced:
		m.session.silentSince = m.since
		r.markSeatsStale()
	case detached:
		r.detachInTurn(m.session)
	case shutdown:
		r.closing = true
	}
}

// serve answers every request that is waiting, and does what time alone calls for.
func (r *replica) serve() {
	for len(r.waiting) > 0 && r.waiting[0].patience() <= 0 {
		r.answerFirst(verdict{err: ErrUnavailable})
	}
	patience := storeTimeout
	switch {
	case len(r.waiting) > 0:
		patience = max(r.waiting[0].patience(), minPatience)
	case r.room == nil || r.closing || time.Since(r.failedAt) < retryPeriod:
		return
	}
	ctx := r.rooms.timeouts.after(patience)
	err := r.work(ctx)
	if patience < storeTimeout/2 && ctx.Err() != nil && blamesStore(err) {
		r.markStale() // most of the time went in the queue, which is no sign of an outage
	} else {
		r.handleFailure(err)
	}
	r.rooms.logFailure(err)
	for len(r.waiting) > 0 {
		r.answerFirst(verdict{err: err})
	}
}

// work leaves no request waiting, unless it fails.
func (r *replica) work(ctx context.Context) (err error) {
	defer breakOnPanic(&err)
	if err := r.refresh(ctx); err != nil {
		return err
	}
	for more := true; more; more = len(r.waiting) > 0 || r.seatsAreStale() {
		if err := r.commit(ctx); err != nil {
			return err
		}
	}
	if !r.warnedAt.IsZero() && r.rooms.heartbeat.wroteSince(r.warnedAt) {
		r.announceAvailable()
	}
	r.members.flush() // the rest is less urgent
	r.sendSummaries()
	r.sharePings()
	r.markIfPublic(ctx)
	r.extendRetention(ctx)
	return nil
}

// mayRetire is false while the store fails, since this copy may be the only one left. It is
// false while a result is on its way too, since no other instance may be there to write it.
func (r *replica) mayRetire() bool {
	return r.room == nil || r.available() && (!r.room.Settling() || r.postponed.has(room.Tick{}))
}

func (r *replica) nextUpkeep() time.Duration {
	if r.room == nil {
		return checkPeriod
	}
	if !r.available() {
		return retryPeriod - time.Since(r.failedAt)
	}
	wait := time.Until(r.checkAt)
	if due, ok := r.nextTimer(r.room); ok {
		wait = min(wait, due.Sub(r.rooms.Now()))
	}
	if r.postponed.tasks != nil {
		wait = min(wait, time.Until(r.postponed.until))
	}
	if !r.warnedAt.IsZero() {
		wait = min(wait, retryPeriod)
	}
	if !r.summaries.at.IsZero() {
		wait = min(wait, time.Until(r.summaries.at))
	}
	if r.pingsStale {
		wait = min(wait, time.Until(r.pingsAt))
	}
	return wait
}

func (r *replica) sendState(s *Session) {
	defer s.payer.Worked(time.Now())
	r.members.send(s, r.room.StateMessage(s.player, r.rooms.Now()))
	s.summary = nil
	if r.room.IsCrowd() {
		r.sendSummary(s, r.room.Summaries()(s.player))
	}
}
