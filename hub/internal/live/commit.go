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

	// retryPause comes between tries at a store that is failing or on hold.
	retryPause = 100 * time.Millisecond
)

// A proposer is a source of a command. It is asked again whenever the room has changed
// under it, and returns nil if there is nothing left to do.
type proposer interface {
	propose(*replica) room.Command
}

// commit decides a command, stores its events and announces them, and returns their size.
// This is optimistic concurrency: if another instance appends first, it catches up and
// decides again.
//
// The command takes effect at most once. After a failure of the store, nobody can say
// yet whether it did.
func (r *replica) commit(ctx context.Context, p proposer) (logged int, err error) {
	var tried []store.Head // any one of which may yet turn up in the log
	for caughtUp := false; ; caughtUp = true {
		events, err := r.decide(p)
		switch {
		case err != nil && !caughtUp && !errors.Is(err, room.ErrGone):
			// The refusal may be wrong because the replica lags, and no append would show
			// that. ErrGone, the commonest, can't be: a tile that has gone stays gone.
			if _, err := r.catchUp(ctx); err != nil {
				return 0, err
			}
			continue
		case err != nil || len(events) == 0:
			return 0, err
		}

		if err := r.fileResults(ctx, events); err != nil {
			return 0, err
		}

		entry := store.NewEntry(r.head, events[len(events)-1].Seq, room.EncodeEvents(events))
		failure := r.append(ctx, entry, r.checkpointBefore(events))
		if failure == nil {
			r.checkAt = time.Now().Add(checkPeriod)
			r.announceAvailable()
			return len(entry.Data), r.announce(events, entry.Head)
		}

		tried = append(tried, entry.Head)
		log, err := r.catchUpAfter(ctx, failure)
		switch {
		case err != nil:
			return 0, err
		case passesThrough(log, tried):
			return len(entry.Data), nil
		case log.Checkpoint != nil:
			return 0, ErrUnavailable // the entry may be inside the checkpoint
		}
	}
}

// decide returns the events of p's command. An error is a [*room.Refusal] or a [*rulesBug].
func (r *replica) decide(p proposer) ([]room.Event, error) {
	command := p.propose(r)
	if command == nil {
		return nil, nil
	}
	if _, claim := command.(room.Claim); !claim {
		r.markSeatsStale()
	}
	events, err := r.rooms.decide(r.room, command, r.rooms.Now(), r.rooms.seed())
	// A task is something that the room's own state asks for, so to refuse one is a bug too.
	if _, task := p.(tasks); err != nil && (task || !is[*room.Refusal](err)) {
		return nil, &rulesBug{r.code, command, err}
	}
	return events, err
}

// fileResults comes before the append, so that a result that anyone hears of always
// has its replay.
func (r *replica) fileResults(ctx context.Context, events []room.Event) error {
	for _, e := range events {
		if result, ends := e.Result(); ends {
			return r.rooms.file(ctx, result)
		}
	}
	return nil
}

var errOnHold = errors.New("the room is on hold after an outage")

// append holds back for a moment after an outage. The store may have failed over
// to a copy that lacks events which only another replica has heard, and an
// append now would fork the log before that replica could restore them.
func (r *replica) append(ctx context.Context, e store.Entry, checkpoint []byte) error {
	if time.Now().Before(r.holdUntil) {
		return errOnHold
	}
	r.wrote.Store(new(e.Head))
	err := r.rooms.store.Append(ctx, r.code, e, checkpoint)
	if err != nil {
		r.wrote.Store(nil) // so that notify passes it on, should it land after all
	}
	return err
}

// catchUpAfter reads the log after an append has failed, for as long as ctx
// lasts. It returns at once only if the log has moved on.
func (r *replica) catchUpAfter(ctx context.Context, failure error) (store.Log, error) {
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

func passesThrough(log store.Log, heads []store.Head) bool {
	return slices.Contains(heads, log.Head) ||
		slices.ContainsFunc(log.Entries, func(e store.Entry) bool { return slices.Contains(heads, e.After) })
}

// checkpointBefore returns the state to store along with events, or nil.
func (r *replica) checkpointBefore(events []room.Event) []byte {
	if events[0].Begins() || events[len(events)-1].Seq/checkpointEvery != r.head.Seq/checkpointEvery {
		return r.room.Checkpoint()
	}
	return nil
}
