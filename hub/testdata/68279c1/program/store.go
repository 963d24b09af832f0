package main

import (
	"context"
	"sync/atomic"
	"time"

	"lianlian/room/store"
)

// A countingStore has the released interface's methods and no others. It doesn't embed the
// interface, which would hide a method that is added to it.
type countingStore struct {
	records
	inner   store.Store
	appends atomic.Int64
}

var (
	_ store.Store   = (*countingStore)(nil)
	_ store.Records = records{}
)

func (s *countingStore) Create(ctx context.Context, code string, first store.Checkpoint) error {
	return s.inner.Create(ctx, code, first)
}

func (s *countingStore) Read(ctx context.Context, code string, after store.Head) (store.Log, error) {
	return s.inner.Read(ctx, code, after)
}

func (s *countingStore) Append(ctx context.Context, code string, e store.Entry, checkpoint []byte) error {
	s.appends.Add(1)
	return s.inner.Append(ctx, code, e, checkpoint)
}

func (s *countingStore) Restore(ctx context.Context, code string, c store.Checkpoint) error {
	return s.inner.Restore(ctx, code, c)
}

func (s *countingStore) Keep(ctx context.Context, code string, ttl time.Duration) error {
	return s.inner.Keep(ctx, code, ttl)
}

func (s *countingStore) Watch(code string, notify func(store.News)) (stop func()) {
	return s.inner.Watch(code, notify)
}

func (s *countingStore) Announce(ctx context.Context, code string, note []byte) error {
	return s.inner.Announce(ctx, code, note)
}

func (s *countingStore) Mark(ctx context.Context, set, member string, ttl time.Duration) error {
	return s.inner.Mark(ctx, set, member, ttl)
}

func (s *countingStore) Marked(ctx context.Context, set string, most int) ([]string, error) {
	return s.inner.Marked(ctx, set, most)
}

func (s *countingStore) Beat(ctx context.Context, process string, ttl time.Duration) (alive []string, err error) {
	return s.inner.Beat(ctx, process, ttl)
}

func (s *countingStore) Now() time.Time {
	return s.inner.Now()
}

func (s *countingStore) Close() error {
	return s.inner.Close()
}

type records struct{ inner store.Records }

func (s records) Put(ctx context.Context, shelf store.Shelf, key string, value []byte) (kept []byte, err error) {
	return s.inner.Put(ctx, shelf, key, value)
}

func (s records) Get(ctx context.Context, shelf store.Shelf, key string) ([]byte, error) {
	return s.inner.Get(ctx, shelf, key)
}

func (s records) Enter(ctx context.Context, ranking string, entrant store.Entrant, ttl time.Duration) error {
	return s.inner.Enter(ctx, ranking, entrant, ttl)
}

func (s records) Leaders(ctx context.Context, ranking string, most int) ([]store.Entrant, error) {
	return s.inner.Leaders(ctx, ranking, most)
}

func (s records) CountBelow(ctx context.Context, ranking string, score int64) (int, error) {
	return s.inner.CountBelow(ctx, ranking, score)
}
