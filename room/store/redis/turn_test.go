package redis

import (
	"errors"
	"reflect"
	"testing"
	"time"

	"lianlian/room/store"
	"lianlian/room/store/redistest"
)

// A contest is one room, which a user with the documented ACL appends to in turns.
type contest struct {
	*testing.T
	store store.Store
}

func newContest(t *testing.T) contest {
	t.Parallel()
	server := redistest.Start(t, "user lianlian on >pw "+documentedACL(t))
	s := open(t, "redis://lianlian:pw@"+server.Addr(), "lianlian:")
	must(t, s.Create(t.Context(), "ROOM", first))
	return contest{t, s}
}

// try appends an entry for a writer that has waited since so many seconds into 1970.
func (c contest) try(after store.Head, since int64, length time.Duration) (store.Entry, *store.Conflict) {
	c.Helper()
	e := store.NewEntry(after, after.Seq+2, []byte("two\nevents"))
	err := store.AppendInTurn(c.Context(), c.store, "ROOM", e, nil, store.Turn{Since: time.Unix(since, 0), Length: length})
	conflict, lost := errors.AsType[*store.Conflict](err)
	if !lost {
		must(c.T, err)
	}
	return e, conflict
}

// lose makes a writer that has missed an entry ask for a turn.
func (c contest) lose(since int64, length time.Duration) {
	c.Helper()
	if _, conflict := c.try(first.Head, since, length); conflict == nil {
		c.Fatal("a writer that had missed an entry could append")
	}
}

func TestTheLoserLearnsWhatItMissedAndGoesNext(t *testing.T) {
	c := newContest(t)
	won, _ := c.try(first.Head, 10, time.Hour)
	if _, conflict := c.try(first.Head, 20, time.Hour); !reflect.DeepEqual(conflict, &store.Conflict{Missed: []store.Entry{won}}) {
		t.Fatalf("the loser was told %#v", conflict)
	}
	for _, after := range []store.Head{first.Head, won.Head} {
		if _, conflict := c.try(after, 30, time.Hour); conflict == nil || conflict.Wait < time.Hour/2 {
			t.Fatalf("a newer writer was told %#v", conflict)
		}
	}
	next, conflict := c.try(won.Head, 20, time.Hour)
	if conflict != nil {
		t.Fatalf("in its turn, the loser was told %#v", conflict)
	}
	if _, conflict := c.try(next.Head, 30, time.Hour); conflict != nil {
		t.Fatalf("after that turn, the newer writer was told %#v", conflict)
	}
}

func TestATurnHoldsUpNeitherAnOlderWriterNorAPlainAppend(t *testing.T) {
	c := newContest(t)
	won, _ := c.try(first.Head, 10, 0)
	c.lose(20, time.Hour)
	older, conflict := c.try(won.Head, 15, 0)
	if conflict != nil {
		t.Fatalf("the older writer was told %#v", conflict)
	}
	c.lose(20, time.Hour)
	must(t, c.store.Append(t.Context(), "ROOM", store.NewEntry(older.Head, 9, []byte("plain")), nil))
}

func TestATurnThatIsNotUsedLapses(t *testing.T) {
	c := newContest(t)
	won, _ := c.try(first.Head, 10, 0)
	c.lose(20, 50*time.Millisecond)
	if _, conflict := c.try(won.Head, 30, 0); conflict != nil {
		time.Sleep(conflict.Wait + time.Millisecond)
		if _, conflict := c.try(won.Head, 30, 0); conflict != nil {
			t.Fatalf("after the wait that it was told, the writer was told %#v", conflict)
		}
	}
}
