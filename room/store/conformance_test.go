package store_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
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
			small := keeping(store.Retention{RoomTTL: 3 * time.Second, MaxRooms: 3})
			t.Run("idle rooms expire, and make way for new ones", func(t *testing.T) { checkRetention(t, small) })
		})
	}
}

func checkRetention(t *testing.T, s store.Store) {
	read, written, idle := newLog(t, s, "READ"), newLog(t, s, "WRITTEN"), newLog(t, s, "IDLE")
	idle.expect(s.Create(t.Context(), "FOURTH", idle.first), store.ErrFull)
	redistest.Await(t, "a room to expire", func() bool {
		read.expectRead(read.head, nil)
		written.grow(1)
		return s.Create(t.Context(), "FOURTH", idle.first) == nil
	})
	_, err := s.Read(t.Context(), idle.code, idle.head)
	idle.expect(err, store.ErrNoRoom)
	idle.expect(s.Create(t.Context(), "FIFTH", idle.first), store.ErrFull)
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
	for e := l.receive(news); e == nil || e.Head != l.head; {
		e = l.receive(news)
	}
	return news, stop
}

func (l *testLog) receive(news chan *store.Entry) *store.Entry {
	l.Helper()
	redistest.Await(l.T, "news", func() bool { return len(news) > 0 })
	return <-news
}

var contract = []struct {
	name  string
	check func(l *testLog)
}{
	{"a code is taken once", func(l *testLog) {
		l.expect(l.store.Create(l.Context(), l.code, store.FirstCheckpoint([]byte("another"))), store.ErrConflict)
		l.expectRead(store.Head{}, &l.first)
	}},
	{"a room that was never made has no log", func(l *testLog) {
		l.expect(l.store.Append(l.Context(), "NOROOM", l.next(), nil), store.ErrConflict)
		_, err := l.store.Read(l.Context(), "NOROOM", l.head)
		l.expect(err, store.ErrNoRoom)
	}},
	{"a reader gets what it lacks", func(l *testLog) {
		l.grow(3)
		l.expectRead(store.Head{}, &l.first, l.entries...)
		l.expectRead(l.first.Head, nil, l.entries...)
		l.expectRead(l.entries[0].Head, nil, l.entries[1:]...)
		l.expectRead(l.head, nil)
	}},
	{"a reader from another history starts again", func(l *testLog) {
		l.grow(3)
		for _, seq := range []uint64{0, 2, 3, 6, 99} {
			l.expectRead(store.Head{Seq: seq, Hash: "elsewhere"}, &l.first, l.entries...)
		}
	}},
	{"an append needs the hash, not only the number", func(l *testLog) {
		l.grow(1)
		stranger := store.NewEntry(store.Head{Seq: l.head.Seq, Hash: "elsewhere"}, l.head.Seq+1, []byte("x"))
		l.expect(l.store.Append(l.Context(), l.code, stranger, []byte("its state")), store.ErrConflict)
		l.expect(l.store.Append(l.Context(), l.code, l.entries[0], nil), store.ErrConflict)
		l.expectRead(store.Head{}, &l.first, l.entries...)
	}},
	{"of many appends at one head, one lands", func(l *testLog) {
		var (
			racing sync.WaitGroup
			winner atomic.Pointer[store.Entry]
		)
		for i := range 20 {
			racing.Go(func() {
				e := store.NewEntry(l.head, 1, []byte{byte(i)})
				err := l.store.Append(l.Context(), l.code, e, nil)
				if !errors.Is(err, store.ErrConflict) && (err != nil || winner.Swap(&e) != nil) {
					l.Errorf("append %d was not the only one to get %v", i, err)
				}
			})
		}
		racing.Wait()
		l.head = winner.Load().Head
		l.expectRead(l.first.Head, nil, *winner.Load())
	}},
	{"a checkpoint cuts the log, but not to the quick", func(l *testLog) {
		const before = store.Lookback/2 + 10
		for round := range 2 {
			l.grow(before)
			checkpoint := &store.Checkpoint{Head: l.head, State: fmt.Append(nil, "state ", round)}
			l.expect(l.append(checkpoint.State), nil)
			l.grow(1)
			since, kept := l.entries[len(l.entries)-2:], l.entries[len(l.entries)-2-store.Lookback/2:]
			l.expectRead(store.Head{}, checkpoint, since...)
			l.expectRead(kept[0].After, nil, kept...)
			l.expectRead(l.entries[len(l.entries)-len(kept)-1].After, checkpoint, since...)
		}
	}},
	{"a restore brings back a lost room, and holds it for a better one", func(l *testLog) {
		l.code += "LOST"
		restored := func(seq uint64) store.Checkpoint {
			return store.Checkpoint{Head: store.Head{Seq: seq, Hash: fmt.Sprint("h", seq)}, State: fmt.Append(nil, "at ", seq)}
		}
		l.expect(l.store.Restore(l.Context(), l.code, restored(9)), nil)
		began := l.store.Now()
		l.expect(l.store.Restore(l.Context(), l.code, restored(10)), nil)
		l.expect(l.store.Restore(l.Context(), l.code, restored(10)), store.ErrConflict)
		l.expect(l.store.Restore(l.Context(), l.code, restored(9)), store.ErrConflict)
		l.head = restored(10).Head
		redistest.Await(l.T, "the hold to end", func() bool { return l.append(nil) == nil })
		if held := l.store.Now().Sub(began); held < store.RestoreHold*9/10 {
			l.Fatalf("the room was held for %v", held)
		}
		l.expectRead(restored(9).Head, new(restored(10)), l.entries...)
	}},
	{"a restore leaves nothing of the log that it replaces, and tells the watchers", func(l *testLog) {
		news, stop := l.watch()
		defer stop()
		ahead := store.Checkpoint{Head: store.Head{Seq: l.head.Seq + 1, Hash: "ahead"}, State: []byte("ahead")}
		l.expect(l.store.Restore(l.Context(), l.code, ahead), nil)
		l.head = ahead.Head
		l.expectRead(l.entries[0].Head, &ahead)
		if e := l.receive(news); e != nil {
			l.Fatalf("the watcher heard %+v", e)
		}
	}},
	{"watchers hear their own room's entries until they stop", func(l *testLog) {
		stopped, stop := l.watch()
		stop()
		news, stop := l.watch()
		defer stop()
		// Enough rooms to be on every shard.
		for i := range 8 {
			other := newLog(l.T, l.store, fmt.Sprint(l.code, "-", i))
			_, stop := other.watch()
			defer stop()
		}
		l.grow(3)
		for _, want := range l.entries[len(l.entries)-3:] {
			if got := l.receive(news); got == nil || !reflect.DeepEqual(*got, want) {
				l.Fatalf("the watcher heard %+v, want %+v", got, want)
			}
		}
		if len(stopped) > 0 {
			l.Fatal("a watcher that had stopped heard more")
		}
	}},
	{"a note reaches the watchers, and not the log", func(l *testLog) {
		var heard atomic.Value
		defer l.store.Watch(l.code, func(n store.News) { heard.Store(string(n.Note)) })()
		const note = "1 a\n2 b\nthat looks like an entry"
		redistest.Await(l.T, "the note", func() bool {
			arrived := heard.Load() == note
			l.expect(l.store.Announce(l.Context(), l.code, []byte(note)), nil)
			return arrived
		})
		l.expectRead(store.Head{}, &l.first)
	}},
	{"a member stays marked until its time runs out", func(l *testLog) {
		marked := func(set string, most int) string {
			members, err := l.store.Marked(l.Context(), set, most)
			l.expect(err, nil)
			return fmt.Sprint(members)
		}
		for member, ttl := range map[string]time.Duration{"long": time.Hour, "longer": 2 * time.Hour, "brief": time.Hour / 2} {
			l.expect(l.store.Mark(l.Context(), "set", member, ttl), nil)
		}
		if got := marked("set", 9) + marked("set", 1) + marked("another", 9); got != "[longer long brief][longer][]" {
			l.Fatalf("the sets are %s", got)
		}
		l.expect(l.store.Mark(l.Context(), "set", "brief", 50*time.Millisecond), nil)
		redistest.Await(l.T, "the brief mark to run out", func() bool { return marked("set", 9) == "[longer long]" })
	}},
	{"a process is alive until its beat runs out", func(l *testLog) {
		beat := func(process string, ttl time.Duration) []string {
			alive, err := l.store.Beat(l.Context(), process, ttl)
			l.expect(err, nil)
			return slices.Sorted(slices.Values(alive))
		}
		beat("lasting", time.Hour)
		if alive := beat("brief", 50*time.Millisecond); !slices.Equal(alive, []string{"brief", "lasting"}) {
			l.Fatalf("%q are alive", alive)
		}
		redistest.Await(l.T, "the brief beat to run out", func() bool {
			return slices.Equal(beat("third", time.Hour), []string{"lasting", "third"})
		})
	}},
	{"the clock runs, at the time of day", func(l *testLog) {
		first := l.store.Now()
		if off := time.Since(first).Abs(); off > time.Minute {
			l.Fatalf("the clock is %v off", off)
		}
		redistest.Await(l.T, "time to pass", func() bool { return l.store.Now().After(first) })
	}},
}
