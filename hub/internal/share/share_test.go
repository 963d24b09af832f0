package share

import (
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"lianlian/room/store"
	"lianlian/room/store/sqlite"
)

const kb = 1 << 10

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A testStore is surveyed only when a test says.
type testStore struct {
	*Keeper
	t     *testing.T
	store store.Store
	codes atomic.Int64
}

func open(t *testing.T, r store.Retention, ceilingOnly bool) *testStore {
	t.Helper()
	s, err := sqlite.Open(t.Context(), t.TempDir(), r)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	k := Start(Config{Records: s, Ledger: s.(store.Ledger), Replays: "replay", MaxReplays: 100, CeilingOnly: ceilingOnly})
	k.Stop()
	return &testStore{Keeper: k, t: t, store: s}
}

func (s *testStore) makeRoom(address, size int) (code string, err error) {
	err = s.MakeRoom(s.t.Context(), netip.MustParsePrefix(fmt.Sprintf("203.0.113.%d/32", address)), func() (string, error) {
		code = fmt.Sprint("ROOM", s.codes.Add(1))
		return code, s.store.Create(s.t.Context(), code, store.FirstCheckpoint(make([]byte, size)))
	})
	return code, err
}

// fill returns how many rooms each address in turn can make, and why the last could make no more.
func (s *testStore) fill(addresses, size int) (made []int, err error) {
	made = make([]int, addresses)
	for address := range made {
		for _, err = s.makeRoom(address, size); err == nil; _, err = s.makeRoom(address, size) {
			made[address]++
		}
	}
	return made, err
}

func (s *testStore) grow(code string, size int) {
	log, err := s.store.Read(s.t.Context(), code, store.Head{})
	must(s.t, err)
	must(s.t, s.store.Append(s.t.Context(), code, store.NewEntry(log.Head, log.Head.Seq+1, []byte("event")), make([]byte, size)))
	must(s.t, s.survey(s.t.Context()))
}

func TestAnAddressMayHoldAsMuchAsIsFree(t *testing.T) {
	for name, test := range map[string]struct {
		retention   store.Retention
		ceilingOnly bool
		want        string
	}{
		"by number":      {store.Retention{MaxRooms: 80}, false, "[40 20 10 10 0]"},
		"by bytes":       {store.Retention{MaxBytes: 8 * 10 * kb}, false, "[4 2 1 1 0]"},
		"with no shares": {store.Retention{MaxBytes: 8 * 10 * kb}, true, "[8 0 0 0 0]"},
	} {
		made, err := open(t, test.retention, test.ceilingOnly).fill(5, 10*kb-512)
		if fmt.Sprint(made) != test.want || !errors.Is(err, store.ErrFull) {
			t.Errorf("%s: they made %v and then got %v, want %s", name, made, err, test.want)
		}
	}
}

func TestRoomsThatAreMadeAtOnceStayWithinTheShare(t *testing.T) {
	s := open(t, store.Retention{MaxRooms: 40}, false)
	var making sync.WaitGroup
	for range 64 {
		making.Go(func() { _, _ = s.makeRoom(1, 1) })
	}
	making.Wait()
	if made := s.codes.Load(); made == 0 || made > 20 {
		t.Errorf("it made %d of 40", made)
	}
}

func TestReplaysGiveWayToRoomsThatGrow(t *testing.T) {
	s, shelf := open(t, store.Retention{MaxBytes: 160 * kb}, false), store.Shelf{Name: "replay", TTL: time.Hour}
	modest, _ := s.makeRoom(1, 1)
	greedy, _ := s.makeRoom(2, 1)
	replays := []struct{ id, code string }{{"old", ""}, {"m1", modest}, {"g1", greedy}, {"g2", greedy}, {"g3", greedy}, {"g4", greedy}}
	for _, r := range replays {
		_, err := s.store.Put(t.Context(), shelf, r.id, make([]byte, 15*kb))
		if must(t, err); r.code != "" {
			must(t, s.CountReplay(t.Context(), r.code, r.id))
		}
	}
	for _, step := range []struct {
		size int
		want string
	}{{1, "old m1 g1 g2 g3 g4"}, {105 * kb, "old m1 g3 g4"}, {170 * kb, "old"}} {
		s.grow(modest, step.size)
		var left []string
		for _, r := range replays {
			if _, err := s.store.Get(t.Context(), shelf, r.id); err == nil {
				left = append(left, r.id)
			}
		}
		if got := strings.Join(left, " "); got != step.want {
			t.Errorf("beside a room of %d bytes are %q, want %q", step.size, got, step.want)
		}
	}
}

func TestOneAddressesRoomsPushOutNoReplays(t *testing.T) {
	s, shelf := open(t, store.Retention{MaxBytes: 160 * kb}, false), store.Shelf{Name: "replay", TTL: time.Hour}
	code, _ := s.makeRoom(9, 1)
	for id := range 20 {
		_, err := s.store.Put(t.Context(), shelf, fmt.Sprint(id), make([]byte, 15*kb))
		must(t, errors.Join(err, s.CountReplay(t.Context(), code, fmt.Sprint(id))))
	}
	before, _ := s.Ledger.Tally(t.Context(), "replay", store.Everyone)
	made, _ := s.fill(1, 10*kb-512)
	must(t, s.survey(t.Context()))
	if after, _ := s.Ledger.Tally(t.Context(), "replay", store.Everyone); after != before || after.Count == 0 {
		t.Errorf("the replays were %v, and beside %v rooms are %v", before, made, after)
	}
}

func TestTheLargestHoldersRoomsAreFrozenFirst(t *testing.T) {
	s := open(t, store.Retention{MaxBytes: 100 * kb}, false)
	modest, _ := s.makeRoom(1, 1)
	greedy, _ := s.makeRoom(2, 1)
	must(t, s.store.Create(t.Context(), "OLD", store.FirstCheckpoint([]byte("from before the ledger"))))
	for _, step := range []struct {
		size           int
		modest, greedy error
	}{{55 * kb, nil, nil}, {70 * kb, nil, ErrOverShare}, {130 * kb, store.ErrFull, store.ErrFull}, {kb, nil, nil}} {
		s.grow(greedy, step.size)
		for code, want := range map[string]error{modest: step.modest, greedy: step.greedy, "OLD": nil} {
			growth := s.GrowthOf(code)
			if got := growth.Check(t.Context()); !errors.Is(got, want) || growth.InDoubt() != (step.greedy != nil) {
				t.Errorf("beside %d bytes, %s got %v, want %v", step.size, code, got, want)
			}
		}
	}
}

func TestAHolderIsAKeyedHash(t *testing.T) {
	who := netip.MustParsePrefix("203.0.113.7/32")
	here, elsewhere := open(t, store.Retention{}, false), open(t, store.Retention{}, false)
	first, _ := here.holderFor(t.Context(), who)
	again, _ := here.holderFor(t.Context(), who)
	other, _ := elsewhere.holderFor(t.Context(), who)
	if len(first) != 16 || first != again || first == other {
		t.Errorf("one store calls the address %q and %q, and another %q", first, again, other)
	}
}
