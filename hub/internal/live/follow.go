package live

import (
	"context"
	"errors"
	"slices"
	"time"

	"lianlian/room"
	"lianlian/room/store"
)

// refresh reads the log, if that is due.
func (r *replica) refresh(ctx context.Context) (err error) {
	switch {
	case r.room == nil:
		// Whoever is first pays for the loading. If they can't, the next may.
		for err = r.load(ctx); is[*room.Refusal](err) && len(r.waiting) > 1; err = r.load(ctx) {
			r.answerFirst(verdict{err: err})
		}
	case !time.Now().Before(r.checkAt):
		_, err = r.catchUp(ctx)
	}
	return err
}

// load starts following the room's log.
func (r *replica) load(ctx context.Context) error {
	// Watch before reading: the other order misses whatever is appended between.
	r.unwatch = r.rooms.store.Watch(r.code, r.notify)
	_, err := r.catchUp(ctx)
	if err != nil {
		r.unload()
	}
	return err
}

func (r *replica) unload() {
	if r.unwatch != nil {
		r.unwatch()
	}
	r.room, r.head, r.unwatch = nil, store.Head{}, nil
}

// notify runs on the store's goroutine.
func (r *replica) notify(news store.News) {
	switch own := r.wrote.Load(); {
	case news.Note != nil:
		r.hearNote(news.Note)
	case news.Entry != nil && own != nil && news.Entry.Head == *own:
		// This is the replica's own append. If that seemed to fail, it is reading the log anyway.
	default:
		r.offer(appended{news.Entry})
		select {
		case r.moved <- struct{}{}:
		default:
		}
	}
}

func (r *replica) hear(e *store.Entry) (err error) {
	defer breakOnPanic(&err)
	switch {
	case r.room == nil:
	case e != nil && e.After == r.head:
		return r.follow(*e)
	case e == nil || e.Head.Seq > r.head.Seq:
		r.markStale()
	}
	return nil
}

// markStale makes the replica read the log before it does anything else.
func (r *replica) markStale() { r.checkAt = time.Time{} }

// catchUp brings the replica and the log to the same head, and returns what it
// had to read for that.
func (r *replica) catchUp(ctx context.Context) (store.Log, error) {
	for {
		log, err := r.rooms.store.Read(ctx, r.code, r.head)
		lost := errors.Is(err, store.ErrNoRoom) || err == nil && log.Head.Seq < r.head.Seq
		if lost && r.room != nil {
			// The store has lost events that players have heard. Whichever
			// replica has heard the most gets the last word.
			log, r.retainedAt = store.Log{Head: r.head}, time.Time{}
			err = r.rooms.store.Restore(ctx, r.code, store.Checkpoint{Head: r.head, State: r.room.Checkpoint()})
			if errors.Is(err, store.ErrConflict) {
				continue
			}
		}
		switch {
		case errors.Is(err, store.ErrFormat):
			return log, broken(err)
		case err != nil:
			// A deadline that has passed is no sign of an outage.
			r.outage = r.outage || r.room != nil && ctx.Err() == nil
			return log, err
		case r.outage:
			r.outage, r.holdUntil = false, time.Now().Add(store.RestoreHold)
		}
		r.checkAt = time.Now().Add(checkPeriod)
		r.failedAt = time.Time{}
		return log, r.adopt(log)
	}
}

// adopt tells the members what they have missed: the events if the log still
// has them, and otherwise the state.
func (r *replica) adopt(log store.Log) error {
	r.markSeatsStale()
	if log.Checkpoint == nil {
		for _, e := range log.Entries {
			if err := r.follow(e); err != nil {
				return err
			}
		}
		return nil
	}
	payer := r.payer()
	if r.room != nil {
		payer = free{} // those who are in the room already must hear what became of it
	}
	fresh, err := replayFor(payer, log)
	if err != nil {
		return err
	}
	size := len(log.Checkpoint.State)
	for _, e := range log.Entries {
		size += len(e.Data)
	}
	r.weigh(size)
	r.room, r.head, r.warnedAt = fresh, log.Head, time.Time{} // a client takes a state to mean that the store is back
	for _, s := range r.members.byPlayer {
		r.sendState(s)
	}
	return nil
}

func (r *replica) follow(e store.Entry) error {
	events, err := room.DecodeEvents(e.Data)
	if err != nil {
		return broken(err)
	}
	if err := apply(r.room, events); err != nil {
		return err
	}
	if slices.ContainsFunc(events, room.Event.Begins) {
		r.weigh(max(r.members.weight, len(e.Data)))
	}
	r.markSeatsStale()
	r.head = e.Head
	r.announce(events)
	return nil
}

// announce tells players of events that have been stored and applied.
func (r *replica) announce(events []room.Event) {
	for _, e := range events {
		if only := r.room.OnlyListener(e); only == "" {
			r.members.broadcast(e.Message())
		} else if s := r.members.byPlayer[only]; s != nil {
			r.members.send(s, e.Message())
		}
		if r.room.IsCrowd() {
			r.summaries.markStale(e.Begins() || e.Ends())
		}
		if conn, arrived := e.Arrival(); arrived {
			r.pingsStale = true // a newcomer needs everyone's round trips
			r.rooms.heartbeat.markAlive(conn.Process)
		}
	}
}

func replayFor(payer Payer, log store.Log) (r *room.Room, err error) {
	if unpaid := payer.WorkInTurn(func() { r, err = replay(log) }); unpaid != nil {
		return nil, unpaid
	}
	return r, err
}

// replay returns the room at the end of a log that has a checkpoint.
func replay(log store.Log) (_ *room.Room, err error) {
	defer breakOnPanic(&err)
	r, err := room.FromCheckpoint(log.Checkpoint.State)
	if err != nil {
		return nil, broken(err)
	}
	for _, e := range log.Entries {
		events, err := room.DecodeEvents(e.Data)
		if err != nil {
			return nil, broken(err)
		}
		if err := apply(r, events); err != nil {
			return nil, err
		}
	}
	return r, nil
}

func apply(r *room.Room, events []room.Event) error {
	for _, e := range events {
		if err := r.Apply(e); err != nil {
			return broken(err)
		}
	}
	return nil
}
