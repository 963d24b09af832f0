package store_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"lianlian/room/store"
	"lianlian/room/store/redistest"
)

const kb = 1 << 10

// A testLedger has a shelf of its own.
type testLedger struct {
	*testLog
	ledger store.Ledger
	shelf  store.Shelf
}

func checkLedger(t *testing.T, s store.Store) {
	for i, rule := range ledgerContract {
		t.Run(rule.name, func(t *testing.T) {
			name := fmt.Sprint("LEDGER", i)
			rule.check(testLedger{newLog(t, s, name), s.(store.Ledger), store.Shelf{Name: name, TTL: time.Hour}})
		})
	}
}

var ledgerContract = []struct {
	name  string
	check func(l testLedger)
}{
	{"the first holder stands, and what isn't stored has none", func(l testLedger) {
		for _, holder := range []string{"first", "second"} {
			l.expect(l.ledger.Assign(l.Context(), store.Rooms, l.code, holder), nil)
			l.expect(l.ledger.Assign(l.Context(), store.Rooms, "NOROOM", holder), nil)
		}
		for code, want := range map[string]string{l.code: "first", "NOROOM": ""} {
			if got, err := l.ledger.HolderOf(l.Context(), store.Rooms, code); got != want || err != nil {
				l.Errorf("%s is held by %q, %v", code, got, err)
			}
		}
		l.awaitTally(store.Rooms, "first", 1, 0)
		l.awaitTally(store.Rooms, "second", 0, 0)
	}},
	{"a room's bytes follow it as it grows and shrinks", func(l testLedger) {
		l.expect(l.ledger.Assign(l.Context(), store.Rooms, l.code, "grower"), nil)
		for _, size := range []int{300 * kb, 100 * kb} {
			l.expect(l.append(make([]byte, size)), nil)
			l.awaitTally(store.Rooms, "grower", 1, size)
		}
	}},
	{"holders are summed, and listed by their bytes", func(l testLedger) {
		l.put("ann", 10*kb, "a1", "a2", "a2")
		l.put("bo", 30*kb, "b1")
		l.put("cy", kb, "c1")
		l.awaitTally(l.shelf.Name, "ann", 2, 20*kb)
		l.awaitTally(l.shelf.Name, store.Everyone, 4, 51*kb)
		for most, want := range map[int]string{1: "[bo]", 9: "[bo ann]"} {
			if got, err := l.ledger.HoldersAbove(l.Context(), l.shelf.Name, 5*kb, most); fmt.Sprint(got) != want || err != nil {
				l.Errorf("the largest %d are %v, %v", most, got, err)
			}
		}
	}},
	{"too many records go from whoever has the most of them, the oldest first", func(l testLedger) {
		l.put("ann", 50*kb, "a1", "a2")
		var many []string
		for i := range 40 {
			many = append(many, fmt.Sprint("b", 40-i))
		}
		l.put("bo", 1, many...)
		l.expectAfterTrim(store.Tally{Count: 5, Bytes: math.MaxInt64}, "a1 a2 b3 b2 b1", append([]string{"a1", "a2"}, many...)...)
		l.awaitTally(l.shelf.Name, "bo", 3, 0)
	}},
	{"too many bytes go from whoever has the most of those", func(l testLedger) {
		l.put("ann", 1, "a1", "a2", "a3")
		l.put("bo", 50*kb, "b1", "b2")
		l.expectAfterTrim(store.Tally{Count: 100, Bytes: 60 * kb}, "a1 a2 a3 b2", "a1", "a2", "a3", "b1", "b2")
	}},
	{"what has no holder is never trimmed, and crowds nothing out", func(l testLedger) {
		l.put("", 50*kb, "old1", "old2")
		l.put("ann", kb, "a1")
		l.expectAfterTrim(store.Tally{Count: 1, Bytes: 10 * kb}, "old1 old2 a1", "old1", "old2", "a1")
		l.expectAfterTrim(store.Tally{Bytes: -1}, "old1 old2", "old1", "old2", "a1")
	}},
}

func checkLedgerExpiry(t *testing.T, s store.Store) {
	l := testLedger{newLog(t, s, "IDLE"), s.(store.Ledger), store.Shelf{Name: "shelf", TTL: time.Hour}}
	l.expect(l.ledger.Assign(t.Context(), store.Rooms, l.code, "ann"), nil)
	l.put("ann", 20*kb, "lasting")
	l.shelf.TTL = time.Second
	l.put("ann", 10*kb, "brief")
	l.awaitTally(l.shelf.Name, "ann", 1, 20*kb)
	l.awaitTally(store.Rooms, "ann", 0, 0)
}

func (l testLedger) put(holder string, size int, keys ...string) {
	l.Helper()
	for _, key := range keys {
		_, err := l.store.Put(l.Context(), l.shelf, key, make([]byte, size))
		l.expect(err, nil)
		l.expect(l.ledger.Assign(l.Context(), l.shelf.Name, key, holder), nil)
	}
}

// awaitTally allows each thing 2 KB besides its data.
func (l testLedger) awaitTally(kind, holder string, count, bytes int) {
	l.Helper()
	redistest.Await(l.T, fmt.Sprintf("%q to hold %d of %s, and %d bytes", holder, count, kind, bytes), func() bool {
		_, err := l.ledger.Tally(l.Context(), kind, store.Everyone)
		l.expect(err, nil)
		got, err := l.ledger.Tally(l.Context(), kind, holder)
		l.expect(err, nil)
		return int(got.Count) == count && int(got.Bytes) >= bytes && int(got.Bytes) <= bytes+count*2*kb
	})
}

func (l testLedger) expectAfterTrim(limit store.Tally, want string, keys ...string) {
	l.Helper()
	l.expect(l.ledger.Trim(l.Context(), l.shelf.Name, limit), nil)
	var left []string
	for _, key := range keys {
		if _, err := l.store.Get(l.Context(), l.shelf, key); err == nil {
			left = append(left, key)
		}
	}
	if got := strings.Join(left, " "); got != want {
		l.Fatalf("the shelf holds %q, want %q", got, want)
	}
}
