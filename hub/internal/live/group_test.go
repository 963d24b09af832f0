package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"lianlian/engine"
	"lianlian/room"
	"lianlian/room/store"
)

// distant is a store whose appends and notes take a while to get there.
type distant struct {
	*simLink
	way time.Duration
}

func (d distant) AppendInTurn(ctx context.Context, code string, e store.Entry, checkpoint []byte, turn store.Turn) error {
	time.Sleep(d.way)
	defer time.Sleep(d.way)
	return d.simLink.AppendInTurn(ctx, code, e, checkpoint, turn)
}

func (d distant) Announce(context.Context, string, []byte) error {
	time.Sleep(2 * d.way)
	return nil
}

func claim(a, b int) func(room.PlayerID) room.Command {
	return func(p room.PlayerID) room.Command {
		return room.Claim{Player: p, Round: 1, A: engine.TileID(a), B: engine.TileID(b)}
	}
}

func (m *memoryLog) writes() (n int) {
	m.change(func() { n = len(m.past) })
	return n
}

func TestWhatIsWaitingIsOneEntryAndAWrongCommandFailsAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log := newMemoryLog(nothingPlanted)
		rooms := startRooms(t, log.link(1))
		code, _ := rooms.Create(t.Context(), free{}, with([]byte(`{"board":"1 1 2 2 3 3", "countdown":0}`)))
		ann, _ := seat(t, rooms, code, "ann")
		bo, _ := seat(t, rooms, code, "bo")
		do(ann, start)
		pass(time.Second)

		before := log.writes()
		var got []string
		record := func(o Outcome) {
			refusal, _ := errors.AsType[*room.Refusal](o.Err)
			got = append(got, cmp.Or(refusal, &room.Refusal{Reason: "ok"}).Reason)
		}
		holdUp(ann, 10*time.Millisecond)
		ann.Do(claim(1, 2), record)
		bo.Do(claim(1, 2), record)
		ann.Do(claim(3, 5), record)
		bo.Do(claim(3, 4), record)
		bo.Detach()
		pass(100 * time.Millisecond)
		if want := []string{"ok", "gone", "different_kinds", "ok"}; !slices.Equal(got, want) {
			t.Errorf("the answers are %v, want %v", got, want)
		}
		if n := log.writes() - before; n != 2 {
			t.Errorf("there are %d entries, want one for the claims and one for bo's leaving", n)
		}
	})
}

func TestACommandMayFollowAJoinThatIsUnanswered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rooms := startRooms(t, newMemoryLog(nothingPlanted).link(1))
		code, _ := rooms.Create(t.Context(), free{}, with(nil))
		heard := new(recorder)
		ann := rooms.Attach(code, heard, free{})
		ann.Join(room.Join{Player: "ann", Name: "Ann"}, answerOn(heard, nil))
		say(ann, "at once")
		if pass(time.Second); !strings.Contains(heard.String(), "at once") || strings.Contains(heard.String(), "refused") {
			t.Errorf("ann heard %s", heard)
		}
	})
}

func TestNoResultIsFiledThatRestsOnAnUnstoredClaim(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		full := &faulty{Store: newMemoryLog(nothingPlanted).link(1)}
		rooms := startRooms(t, full)
		var filed atomic.Int64
		rooms.file = func(context.Context, string, room.Result) error { filed.Add(1); return nil }
		code, _ := rooms.Create(t.Context(), free{}, with([]byte(`{"mode":"solo", "board":"1 1", "countdown":0}`)))
		ann, heard := seat(t, rooms, code, "ann")
		do(ann, start)
		for want, isFull := range []bool{true, false} {
			pass(time.Second)
			full.appends.Store(isFull)
			do(ann, claim(1, 2))
			if pass(5 * time.Second); filed.Load() != int64(want) {
				t.Fatalf("with the disk full: %v, %d results are filed, and ann heard %s", isFull, filed.Load(), heard)
			}
		}
	})
}

func TestAnInstanceFarFromTheStoreGetsItsTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log := newMemoryLog(nothingPlanted)
		var instances []*Rooms
		for i, way := range []time.Duration{0, 25 * time.Millisecond, 25 * time.Millisecond} {
			instances = append(instances, startRooms(t, distant{log.link(uint64(i)), way}))
		}
		code, _ := instances[0].Create(t.Context(), free{}, with(nil))
		var players []*Session
		for i, rooms := range instances {
			s, _ := seat(t, rooms, code, room.PlayerID(fmt.Sprint("p", i)))
			players = append(players, s)
		}

		const lines = 300
		var answered sync.WaitGroup
		for range lines {
			for i, s := range players {
				sent := time.Now()
				answered.Add(1)
				s.React("👏", func(Outcome) {})
				s.Do(func(p room.PlayerID) room.Command { return room.Chat{Player: p, Text: "hello"} }, func(o Outcome) {
					if waited := time.Since(sent); o.Err != nil || waited > time.Second {
						t.Errorf("instance %d answered %v after %v", i, o.Err, waited)
					}
					answered.Done()
				})
			}
			time.Sleep(10 * time.Millisecond)
		}
		answered.Wait()
	})
}
