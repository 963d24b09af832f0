package metrics

import (
	"context"
	"errors"
	"time"

	"lianlian/room/store"
)

// Measure returns inner with the work on its logs timed and counted.
func (s *Set) Measure(inner store.Store) store.Store { return measured{inner, s} }

type measured struct {
	store.Store
	set *Set
}

func (m measured) Create(ctx context.Context, code string, first store.Checkpoint) (err error) {
	defer m.observe("create", time.Now(), &err)
	return m.Store.Create(ctx, code, first)
}

func (m measured) Read(ctx context.Context, code string, after store.Head) (_ store.Log, err error) {
	defer m.observe("read", time.Now(), &err)
	return m.Store.Read(ctx, code, after)
}

func (m measured) Append(ctx context.Context, code string, e store.Entry, checkpoint []byte) (err error) {
	defer m.observe("append", time.Now(), &err)
	return m.Store.Append(ctx, code, e, checkpoint)
}

func (m measured) AppendInTurn(ctx context.Context, code string, e store.Entry, checkpoint []byte, turn store.Turn) (err error) {
	defer m.observe("append", time.Now(), &err)
	return store.AppendInTurn(ctx, m.Store, code, e, checkpoint, turn)
}

func (m measured) Restore(ctx context.Context, code string, c store.Checkpoint) (err error) {
	defer m.observe("restore", time.Now(), &err)
	return m.Store.Restore(ctx, code, c)
}

func (m measured) observe(operation string, began time.Time, result *error) {
	seconds := m.set.appendSeconds
	if operation != "append" {
		seconds = m.set.storeSeconds.WithLabelValues(operation)
	}
	seconds.Observe(time.Since(began).Seconds())
	switch err := *result; {
	case err == nil, errors.Is(err, store.ErrNoRoom), errors.Is(err, store.ErrFull):
	case !errors.Is(err, store.ErrConflict):
		m.set.storeErrors.WithLabelValues(operation).Inc()
	case operation == "append":
		m.set.conflicts.Inc()
	}
}
