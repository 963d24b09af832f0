package live

import (
	"cmp"
	"context"
	"errors"
	"time"

	"lianlian/room"
	"lianlian/room/store"
)

// A lookup is one reading of a room, which all who ask at once share.
type lookup struct {
	began  time.Time
	payer  Payer
	unpaid bool // which is no answer for another payer
	view   []byte
}

// View returns the protocol's room object, which the caller must not change. An error is a [*room.Refusal].
func (rs *Rooms) View(code string, payer Payer) ([]byte, error) {
	for asked := time.Now(); ; {
		shared, err, _ := rs.lookups.Do(code, func() (any, error) { return rs.lookUp(code, payer) })
		l := shared.(lookup)
		stale := l.began.Before(asked) && !errors.Is(err, ErrUnavailable) // it may lack what the caller knows to have happened
		if !stale && (!l.unpaid || l.payer == payer) {
			return l.view, err
		}
	}
}

func (rs *Rooms) lookUp(code string, payer Payer) (lookup, error) {
	l := lookup{began: time.Now(), payer: payer}
	// The lookup is shared, so one who gives up must not cancel it.
	err := rs.Ask(context.Background(), func(ctx context.Context) error {
		log, err := rs.store.Read(ctx, code, store.Head{})
		if err != nil {
			return err
		}
		unpaid := payer.WorkInTurn(func() {
			var r *room.Room
			if r, err = replay(log); err == nil && r.Closed() {
				err = ErrNoRoom
			} else if err == nil {
				l.view = r.View()
			}
		})
		l.unpaid = unpaid != nil
		return cmp.Or(unpaid, err)
	})
	return l, err
}

// read returns a room as the store has it, without following it.
func (rs *Rooms) read(ctx context.Context, code string) (*room.Room, error) {
	log, err := rs.store.Read(ctx, code, store.Head{})
	if err != nil {
		return nil, err
	}
	return replay(log)
}
