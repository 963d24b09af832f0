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

	// pause comes between tries at a store that is failing or on hold.
	pause = 100 * time.Millisecond
)

// commit decides a command, stores its events and announces them. Each time
// another instance gets there first, it catches up and asks next again, which
// may return nil for nothing to do.
//
// The command takes effect at most once. After an error other than a refusal by
// the rules, nobody can say yet whether it did.
func (r *replica) commit(ctx context.Context, next func() room.Command) error {
	var tried []store.Head // any one of which may yet turn up in the log
	for current := false; ; current = true {
		command := next()
		if command == nil {
			return nil
		}
		if _, claim := command.(room.Claim); !claim {
			r.doubtSeats()
		}
		events, err := r.room.Decide(command, r.rooms.Now(), r.rooms.seed())
		switch {
		case err != nil && !current && !errors.Is(err, room.ErrGone):
			// An append would show that the replica lags, but a refusal makes
			// none, so look. The common refusal needs no look: tiles stay gone.
			if _, err := r.catchUp(ctx); err != nil {
				return err
			}
			continue
		case err != nil || len(events) == 0:
			return err
		}

		if err := r.fileResults(ctx, events); err != nil {
			return err
		}

		entry := store.NewEntry(r.head, events[len(events)-1].Seq, room.EncodeEvents(events))
		r.logged = len(entry.Data)
		failure := r.append(ctx, entry, r.checkpointBefore(events))
		if failure == nil {
			r.checkAt = time.Now().Add(checkPeriod)
			r.sayAvailable()
			return r.announce(events, entry.Head)
		}

		tried = append(tried, entry.Head)
		log, err := r.catchUpAfter(ctx, failure)
		switch {
		case err != nil:
			return err
		case passesThrough(log, tried):
			return nil
		case log.Checkpoint != nil:
			return ErrUnavailable // the entry may be inside the checkpoint
		}
	}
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
		r.wrote.Store(nil) // if it lands after all, that is news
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
		case <-time.After(pause):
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
