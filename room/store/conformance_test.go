package store_test

import (
	"errors"
	"fmt"
	"reflect"
	"testing"
	"time"

	"lianlian/room/store"
	"lianlian/room/store/redis"
	"lianlian/room/store/redistest"
	"lianlian/room/store/sqlite"
)

type opener func(store.Retention) (store.Store, error)

func onRedis(t *testing.T, url string) opener {
	return func(r store.Retention) (store.Store, error) {
		return redis.Open(t.Context(), redis.Config{URL: url, Prefix: fmt.Sprint(r.MaxRooms, ":"), Retention: r})
	}
}

// TestConformance holds every store to one contract, so that a hub needn't know
// which it has.
func TestConformance(t *testing.T) {
	stores := map[string]func(*testing.T) opener{
		"sqlite": func(t *testing.T) opener {
			return func(r store.Retention) (store.Store, error) { return sqlite.Open(t.Context(), t.TempDir(), r) }
		},
		"redis":    func(t *testing.T) opener { return onRedis(t, redistest.Start(t).URL()) },
		"sentinel": func(t *testing.T) opener { return onRedis(t, redistest.StartSentinel(t).URL()) },
		"cluster":  func(t *testing.T) opener { return onRedis(t, redistest.StartCluster(t)[0].URL()) },
	}
	for name, start := range stores {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			open := start(t)
			keeping := func(r store.Retention) store.Store {
				s, err := open(r)
				if err != nil {
					t.Fatal(err)
				}
				t.Cleanup(func() { _ = s.Close() })
				return s
			}
			s := keeping(store.Retention{})
			for i, rule := range contract {
				t.Run(rule.name, func(t *testing.T) { rule.check(newLog(t, s, fmt.Sprint("ROOM", i))) })
			}
			t.Run("its records can be edited", func(t *testing.T) { checkEditor(newLog(t, s, "EDITOR")) })
			t.Run("its ledger", func(t *testing.T) { checkLedger(t, s) })
			brief := keeping(store.Retention{RoomTTL: time.Second, MaxRooms: 5})
			t.Run("what expires leaves the ledger", func(t *testing.T) { checkLedgerExpiry(t, brief) })
			small := keeping(store.Retention{RoomTTL: 3 * time.Second, MaxRooms: 4})
			t.Run("idle rooms expire, and make way for new ones", func(t *testing.T) { checkRetention(t, small) })
		})
	}
}

func checkRetention(t *testing.T, s store.Store) {
	kept := newLog(t, s, "KEPT")
	kept.expect(s.Keep(t.Context(), kept.code, time.Hour), nil)
	kept.grow(1) // which doesn't undo that
	read, written, idle := newLog(t, s, "READ"), newLog(t, s, "WRITTEN"), newLog(t, s, "IDLE")
	idle.expect(s.Create(t.Context(), "FIFTH", idle.first), store.ErrFull)
	redistest.Await(t, "a room to expire", func() bool {
		read.expectRead(read.head, nil)
		written.grow(1)
		return s.Create(t.Context(), "FIFTH", idle.first) == nil
	})
	_, err := s.Read(t.Context(), idle.code, idle.head)
	idle.expect(err, store.ErrNoRoom)
	kept.expectRead(kept.head, nil)
	idle.expect(s.Create(t.Context(), "SIXTH", idle.first), store.ErrFull)
}

// A testLog is one room in a store, and what the test has put there.
type testLog struct {
	*testing.T
	store   store.Store
	code    string
	first   store.Checkpoint
	entries []store.Entry
	head    store.Head
}

func newLog(t *testing.T, s store.Store, code string) *testLog {
	t.Helper()
	first := store.FirstCheckpoint([]byte("the first state of " + code))
	l := &testLog{T: t, store: s, code: code, first: first, head: first.Head}
	l.expect(s.Create(t.Context(), code, first), nil)
	return l
}

func (l *testLog) expect(got, want error) {
	l.Helper()
	if !errors.Is(got, want) {
		l.Fatalf("got %v, want %v", got, want)
	}
}

// next returns an entry of two events, with bytes that a careless format would trip on.
func (l *testLog) next() store.Entry {
	return store.NewEntry(l.head, l.head.Seq+2, fmt.Appendf(nil, "连 \n\x00\xff %d", l.head.Seq))
}

func (l *testLog) append(checkpoint []byte) error {
	e := l.next()
	err := l.store.Append(l.Context(), l.code, e, checkpoint)
	if err == nil {
		l.entries, l.head = append(l.entries, e), e.Head
	}
	return err
}

func (l *testLog) grow(entries int) {
	l.Helper()
	for range entries {
		l.expect(l.append(nil), nil)
	}
}

func (l *testLog) expectRead(after store.Head, checkpoint *store.Checkpoint, entries ...store.Entry) {
	l.Helper()
	got, err := l.store.Read(l.Context(), l.code, after)
	l.expect(err, nil)
	if want := (store.Log{Checkpoint: checkpoint, Entries: entries, Head: l.head}); !reflect.DeepEqual(got, want) {
		l.Fatalf("after %v the log is\n%+v\nwant\n%+v", after, got, want)
	}
}

// watch returns a room's news, from when the watch has begun to work.
func (l *testLog) watch() (news chan *store.Entry, stop func()) {
	news = make(chan *store.Entry, 10000)
	stop = l.store.Watch(l.code, func(n store.News) { news <- n.Entry })
	redistest.Await(l.T, "the watch to begin", func() bool {
		l.grow(1)
		return len(news) > 0
	})
	l.grow(1)
	l.catchUp(news)
	return news, stop
}

// catchUp drops the news as far as the last entry.
func (l *testLog) catchUp(news chan *store.Entry) {
	l.Helper()
	for heard := (store.Head{}); heard != l.head; {
		heard = l.receiveEntry(news).Head
	}
}

// receiveEntry skips any word that entries were missed, which a store may send at any time.
func (l *testLog) receiveEntry(news chan *store.Entry) store.Entry {
	l.Helper()
	for {
		if e := l.receive(news); e != nil {
			return *e
		}
	}
}

func (l *testLog) receive(news chan *store.Entry) *store.Entry {
	l.Helper()
	redistest.Await(l.T, "news", func() bool { return len(news) > 0 })
	return <-news
}
