package store_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"lianlian/room/store"
	"lianlian/room/store/redistest"
)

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
	{"a checkpoint cuts the log, but not to the quick where instances share it", func(l *testLog) {
		const before = store.Lookback/2 + 10
		for round := range 2 {
			l.grow(before)
			checkpoint := &store.Checkpoint{Head: l.head, State: fmt.Append(nil, "state ", round)}
			l.expect(l.append(checkpoint.State), nil)
			l.grow(1)
			since, kept := l.entries[len(l.entries)-2:], l.entries[len(l.entries)-2-store.Lookback/2:]
			if strings.Contains(l.Name(), "sqlite") {
				kept = since
			}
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
		news, stop := l.watch()
		defer stop()
		stopped, stop := l.watch()
		stop()
		heard := len(stopped)
		l.catchUp(news)
		// Enough rooms to be on every shard.
		for i := range 8 {
			other := newLog(l.T, l.store, fmt.Sprint(l.code, "-", i))
			_, stop := other.watch()
			defer stop()
		}
		l.grow(3)
		for _, want := range l.entries[len(l.entries)-3:] {
			if got := l.receiveEntry(news); !reflect.DeepEqual(got, want) {
				l.Fatalf("the watcher heard %+v, want %+v", got, want)
			}
		}
		if len(stopped) > heard {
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
	{"the first record under a key stands, until it expires", func(l *testLog) {
		brief, other := store.Shelf{Name: "brief", TTL: 2 * time.Second}, store.Shelf{Name: "other", TTL: time.Hour}
		put := func(shelf store.Shelf, value string) string {
			kept, err := l.store.Put(l.Context(), shelf, "key", []byte(value))
			l.expect(err, nil)
			return string(kept)
		}
		_, err := l.store.Get(l.Context(), brief, "key")
		l.expect(err, store.ErrNoRecord)
		if got := put(brief, "\x00\xff") + put(brief, "second") + put(other, "!"); got != "\x00\xff\x00\xff!" {
			l.Fatalf("the store kept %q", got)
		}
		redistest.Await(l.T, "the record to expire", func() bool { return put(brief, "third") == "third" })
	}},
	{"a full shelf drops its oldest", func(l *testLog) {
		shelf, left := store.Shelf{Name: "small", TTL: time.Hour, Most: 2}, ""
		for _, key := range []string{"a", "b", "b", "c", "d"} {
			_, err := l.store.Put(l.Context(), shelf, key, []byte(key))
			l.expect(err, nil)
		}
		for _, key := range []string{"a", "b", "c", "d"} {
			value, _ := l.store.Get(l.Context(), shelf, key)
			left += string(value)
		}
		if left != "cd" {
			l.Fatalf("the shelf holds %q", left)
		}
	}},
	{"a ranking keeps each member's first score", func(l *testLog) {
		for _, e := range []store.Entrant{{Member: "c 连", Score: 30}, {Member: "b", Score: 20}, {Member: "a", Score: 20}, {Member: "c 连", Score: 1}, {Member: "d", Score: 40}} {
			l.expect(l.store.Enter(l.Context(), "day", e, time.Hour), nil)
		}
		leaders, err := l.store.Leaders(l.Context(), "day", 3)
		l.expect(err, nil)
		below, err := l.store.CountBelow(l.Context(), "day", 30)
		if got := fmt.Sprint(leaders, below, err); got != "[{a 20} {b 20} {c 连 30}] 2 <nil>" {
			l.Fatalf("got %s", got)
		}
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
