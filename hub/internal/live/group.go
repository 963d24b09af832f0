package live

import (
	"cmp"
	"errors"
	"slices"

	"lianlian/room"
	"lianlian/room/store"
)

// maxGroup bounds the events of one entry, and the requests that wait for it. It is well within
// [store.Lookback], so that a replica which has missed an entry can still catch up.
const maxGroup = store.Lookback / 2

// maxGroupBytes keeps a group of whole boards within a socket's backlog.
const maxGroupBytes = 128 << 10

// A group is commands that were decided one after another, to be stored as one entry. Nothing
// in it is true until then, not even a refusal, which may be due to an event before it.
type group struct {
	draft    *room.Room // as the events leave it
	events   []room.Event
	data     []byte    // the same, as they are stored
	verdicts []verdict // of the first of the waiting requests
}

func (g *group) lastSeq() uint64 { return g.events[len(g.events)-1].Seq }

// A verdict is what became of one command.
type verdict struct {
	command room.Command
	heard   int   // how many of the group's events come before its answer
	logged  int   // bytes
	err     error // a refusal, a bug in the rules, or the store's failure
	unpaid  bool  // so it was not decided, and err says why
}

// decideGroup decides what is waiting, or as much as fits in one entry. Changes of seat come
// first. Then come the requests, each after the timers that were due when it arrived.
func (r *replica) decideGroup() group {
	g := group{draft: r.room}
	r.postponed.expire(r.head)
	for task := r.nextSeatTask(g.draft); task != nil; task = r.nextSeatTask(g.draft) {
		if !r.addTask(&g, task) {
			return g
		}
	}
	for _, q := range r.waiting {
		if !r.addTimers(&g, q.arrived) {
			return g
		}
		v, fits := r.add(&g, q.command(g.draft, r.rooms.Now()), q.session.payer)
		if !fits {
			return g
		}
		v.heard = len(g.events)
		g.verdicts = append(g.verdicts, v)
	}
	// A request that is still in the inbox may have arrived before the next timer was due.
	if now := r.rooms.Now(); len(r.inbox) == 0 {
		r.addTimers(&g, now)
	}
	return g
}

// addTimers fires those that were due by a time, and reports whether they all fit.
func (r *replica) addTimers(g *group, by room.Time) (fit bool) {
	for {
		due, set := r.nextTimer(g.draft)
		if !set || due > min(by, r.rooms.Now()) {
			return true
		}
		if !r.addTimer(g) {
			return false
		}
	}
}

// nextTimer returns when this instance should next fire one. A game that waits for its player is left to the instance
// that has their socket. If that has died, the game must be paused before its deadline is looked at.
func (r *replica) nextTimer(draft *room.Room) (due room.Time, set bool) {
	if draft.Resumable() {
		for seat := range draft.Seats() {
			if s := r.members.byPlayer[seat.Player]; seat.Connected && (s == nil || !s.holds(seat)) {
				return 0, false
			}
		}
	}
	due, set = draft.Due()
	return due, set && !r.postponed.has(room.Tick{})
}

// addTimer charges any member who can pay. If none can, the room's timers wait, bots and all.
func (r *replica) addTimer(g *group) (fits bool) {
	if len(r.members.byPlayer) == 0 {
		return r.addTask(g, room.Tick{})
	}
	for _, s := range r.members.byPlayer {
		if v, fits := r.add(g, room.Tick{}, s.payer); !v.unpaid {
			return r.checkTask(v, fits)
		}
	}
	r.postponed.add(room.Tick{}, r.head)
	return true
}

// addTask is for a command that the room's own state asks for.
func (r *replica) addTask(g *group, task room.Command) (fits bool) {
	return r.checkTask(r.add(g, task, free{}))
}

var errNoEffect = errors.New("it changed nothing, and so is still due")

// checkTask passes fits on. To refuse a task is a bug too.
func (r *replica) checkTask(v verdict, fits bool) bool {
	if fits && v.logged == 0 {
		r.rooms.logFailure(&rulesBug{r.code, v.command, cmp.Or(v.err, errNoEffect)})
		r.postponed.add(v.command, r.head)
	}
	return fits
}

// add decides one more command, unless it must wait for the next group, and so doesn't fit.
// One that fails leaves the group as it was.
func (r *replica) add(g *group, c room.Command, payer Payer) (v verdict, fits bool) {
	if len(g.events) >= maxGroup || len(g.data) >= maxGroupBytes {
		return v, false
	}
	if _, claim := c.(room.Claim); !claim {
		r.markSeatsStale()
	}
	var (
		next   *room.Room
		events []room.Event
		err    error
	)
	switch unpaid := r.charge(payer, func() { next, events, err = r.rooms.decide(g.draft, c, r.rooms.Now(), r.rooms.seed()) }); {
	case unpaid != nil:
		return verdict{command: c, err: unpaid, unpaid: true}, true
	case is[*room.Refusal](err), err == nil && len(events) == 0:
		return verdict{command: c, err: err}, true
	case err != nil:
		return verdict{command: c, err: &rulesBug{r.code, c, err}}, true
	case len(g.events) > 0 && slices.ContainsFunc(events, hasResult):
		// A result is filed before it is appended, and the first that is filed stands. So it
		// must not rest on events that may never be stored.
		return v, false
	case len(g.events) > 0 && next.Closed():
		return v, false // so that its checkpoint comes after all the rest
	}
	if g.draft != r.room {
		g.draft.Recycle()
	}
	data := room.EncodeEvents(events)
	g.draft, g.events, g.data = next, append(g.events, events...), append(g.data, data...)
	payer.Logged(len(data))
	return verdict{command: c, logged: len(data)}, true
}

func hasResult(e room.Event) bool {
	_, ends := e.Result()
	return ends
}

// mayBeWrong reports whether a group has a refusal that could be due to a replica that lags.
// ErrGone, the commonest, can't be: a tile that has gone stays gone.
func (g *group) mayBeWrong() bool {
	return slices.ContainsFunc(g.verdicts, func(v verdict) bool { return v.err != nil && !v.unpaid && !errors.Is(v.err, room.ErrGone) })
}
