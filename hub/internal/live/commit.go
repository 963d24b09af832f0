package live

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"lianlian/room"
	"lianlian/room/store"
)

const (
	// checkpointEvery bounds a log, in events, where rounds don't.
	checkpointEvery = 256

	// crowdCheckpointEvery is for a room whose checkpoint is large, and whose events come fast.
	crowdCheckpointEvery = 4096

	// retryPause comes between tries at a store that is failing or on hold.
	retryPause = 100 * time.Millisecond

	// A turn lasts for two round trips and turnMargin, which is time to decide again.
	turnMargin, maxTurn = 10 * time.Millisecond, 250 * time.Millisecond
)

// An attempt is a group whose append failed, and where the log ends if it landed all the same.
type attempt struct {
	head     store.Head
	verdicts []verdict
}

// commit decides a group, stores it, announces its events and answers its requests. This is
// optimistic concurrency: if another instance appends first, it catches up and decides again.
//
// Each command takes effect at most once. After a failure of the store, nobody can say
// yet whether it did.
func (r *replica) commit(ctx context.Context) error {
	var tried []attempt // any one of which may yet turn up in the log
	since := r.waitingSince()
	for caughtUp := false; ; caughtUp = true {
		g := r.decideGroup()
		if len(g.events) == 0 {
			if caughtUp || !g.mayBeWrong() {
				r.conclude(g.verdicts, nil)
				return nil
			}
			// There is no append to show whether the replica lags.
			if _, err := r.catchUp(ctx); err != nil {
				return err
			}
			continue
		}

		if err := r.fileResults(ctx, g.events); err != nil {
			return err
		}
		entry := store.NewEntry(r.head, g.lastSeq(), g.data)
		failure := r.append(ctx, entry, r.checkpointBefore(g), r.turn(since, caughtUp))
		if failure == nil {
			r.room.Recycle()
			r.room, r.head, r.checkAt = g.draft, entry.Head, time.Now().Add(checkPeriod)
			r.announceAvailable()
			if slices.ContainsFunc(g.events, hasResult) {
				r.rooms.rounds.Add(1)
			}
			r.conclude(g.verdicts, g.events)
			return nil
		}

		tried = append(tried, attempt{entry.Head, g.verdicts})
		log, err := r.catchUpAfter(ctx, failure)
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(tried, func(a attempt) bool { return passesThrough(log, a.head) }); i >= 0 {
			r.conclude(tried[i].verdicts, nil) // its events were announced with the rest of the log
			return nil
		}
		if log.Checkpoint != nil {
			return ErrUnavailable // the entry may be inside the checkpoint
		}
	}
}

// conclude announces a stored group's events, with each answer after those of its command.
func (r *replica) conclude(verdicts []verdict, events []room.Event) {
	told := 0
	for _, v := range verdicts {
		next := min(max(told, v.heard), len(events))
		if _, joins := v.command.(room.Join); joins {
			next = len(events) // the state that answers it has them all
		}
		r.announce(events[told:next])
		told = next
		r.answerFirst(v)
	}
	r.announce(events[told:])
}

func (r *replica) waitingSince() room.Time {
	if len(r.waiting) > 0 {
		return r.waiting[0].arrived
	}
	return r.rooms.Now()
}

// turn returns the place that the replica asks for, should its append lose.
func (r *replica) turn(since room.Time, again bool) store.Turn {
	turn := store.Turn{Since: time.UnixMilli(int64(since))}
	// Every instance fires the same timers, so one that loses with no request seldom has a use
	// for its turn, and would only hold up the rest.
	if again || len(r.waiting) > 0 {
		turn.Length = min(2*r.roundTrip+turnMargin, maxTurn)
	}
	return turn
}

// fileResults comes before the append, so that a result that anyone hears of always
// has its replay.
func (r *replica) fileResults(ctx context.Context, events []room.Event) error {
	for _, e := range events {
		if result, ends := e.Result(); ends {
			return r.rooms.file(ctx, r.code, result)
		}
	}
	return nil
}

var errOnHold = errors.New("the room is on hold after an outage")

// append holds back for a moment after an outage. The store may have failed over
// to a copy that lacks events which only another replica has heard, and an
// append now would fork the log before that replica could restore them.
func (r *replica) append(ctx context.Context, e store.Entry, checkpoint []byte, turn store.Turn) error {
	if time.Now().Before(r.holdUntil) {
		return errOnHold
	}
	r.wrote.Store(new(e.Head))
	r.members.flush() // what is queued needn't wait for the store
	select {
	case <-r.moved: // old news
	default:
	}
	sent := time.Now()
	err := store.AppendInTurn(ctx, r.rooms.store, r.code, e, checkpoint, turn)
	if r.roundTrip = time.Since(sent); err != nil {
		r.wrote.Store(nil) // so that notify passes it on, should it land after all
	}
	return err
}

// catchUpAfter learns what has become of the log after an append has failed, and
// returns when it is worth trying again.
func (r *replica) catchUpAfter(ctx context.Context, failure error) (store.Log, error) {
	switch conflict, told := errors.AsType[*store.Conflict](failure); {
	case told && conflict.Wait > 0:
		select {
		case <-r.moved:
		case <-time.After(conflict.Wait):
		case <-ctx.Done():
		}
		return r.catchUp(ctx)
	case told && len(conflict.Missed) > 0:
		log := store.Log{Entries: conflict.Missed, Head: conflict.Missed[len(conflict.Missed)-1].Head}
		return log, r.adopt(log)
	}
	for before := r.head; ; {
		log, err := r.catchUp(ctx)
		if r.head != before || errors.Is(err, errBroken) {
			return log, err
		}
		select {
		case <-ctx.Done():
			return log, fmt.Errorf("appending to room %s: %w", r.code, failure)
		case <-time.After(retryPause):
		}
		if err == nil {
			return log, nil
		}
	}
}

func passesThrough(log store.Log, head store.Head) bool {
	return log.Head == head || slices.ContainsFunc(log.Entries, func(e store.Entry) bool { return e.After == head })
}

// checkpointBefore returns the state to store along with a group, or nil.
//
// A deal is a good moment, since the last round can be forgotten, but not in a club, whose record
// outweighs a round. Before a room is closed, one rids the store of what has been deleted from it.
func (r *replica) checkpointBefore(g group) []byte {
	deals := slices.ContainsFunc(g.events, room.Event.Begins) && !r.room.IsClub()
	every := uint64(checkpointEvery)
	if r.room.IsCrowd() {
		every = crowdCheckpointEvery
	}
	if deals || g.draft.Closed() || g.lastSeq()/every != r.head.Seq/every {
		defer r.payer().Worked(time.Now())
		checkpoint := r.room.Checkpoint()
		r.weigh(len(checkpoint) + len(g.data))
		return checkpoint
	}
	return nil
}
