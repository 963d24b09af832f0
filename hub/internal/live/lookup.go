package live

import (
	"cmp"
	"context"
	"errors"
	"slices"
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
		unpaid, err := rs.look(ctx, code, payer, func(r *room.Room) error { l.view = r.View(); return nil })
		l.unpaid = unpaid != nil
		return cmp.Or(unpaid, err)
	})
	return l, err
}

// Look gives see a room as the store has it, and charges for its time too. It must wait
// for nothing, and return only a [*room.Refusal], as Look does.
func (rs *Rooms) Look(ctx context.Context, code string, payer Payer, see func(*room.Room) error) error {
	return rs.Ask(ctx, func(ctx context.Context) error { return cmp.Or(rs.look(ctx, code, payer, see)) })
}

func (rs *Rooms) look(ctx context.Context, code string, payer Payer, see func(*room.Room) error) (unpaid, err error) {
	log, err := rs.store.Read(ctx, code, store.Head{})
	if err != nil {
		return nil, err
	}
	unpaid = payer.WorkInTurn(func() {
		var r *room.Room
		if r, err = replay(log); err == nil && r.Closed() {
			err = ErrNoRoom
		} else if err == nil {
			err = see(r)
		}
	})
	return unpaid, err
}

// Present returns those of a room's seats whose players are there now. A room that no instance holds
// has had nobody to mark the seats of a dead process as away.
func (rs *Rooms) Present(seats []room.Seat) []room.Seat {
	return slices.DeleteFunc(seats, func(s room.Seat) bool {
		return !s.Connected || s.Silent || s.Watching || !rs.heartbeat.lives(s.Conn.Process)
	})
}

// read returns a room as the store has it, without following it.
func (rs *Rooms) read(ctx context.Context, code string) (*room.Room, error) {
	log, err := rs.store.Read(ctx, code, store.Head{})
	if err != nil {
		return nil, err
	}
	return replay(log)
}
