package live

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"lianlian/room"
	"lianlian/room/store"
)

// recorder is a socket that keeps all that it is sent.
type recorder struct {
	mu   sync.Mutex
	sent []byte
}

func (r *recorder) Queue(message []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.sent = append(r.sent, message...)
}

func (r *recorder) Flush()            {}
func (r *recorder) Close(why Goodbye) { r.Queue(fmt.Append(nil, "closed ", why.Code)) }

func (r *recorder) String() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return string(r.sent)
}

func (r *recorder) Reset() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.sent = nil
}

func answerOn(socket Socket, id []byte) func(Outcome) {
	return func(o Outcome) {
		socket.Queue(Answer(id, o.Err))
		socket.Flush()
	}
}

func seat(t *testing.T, rooms *Rooms, code string, player room.PlayerID) (*Session, *recorder) {
	t.Helper()
	socket := new(recorder)
	session := rooms.Attach(code, socket, free{})
	session.Join(room.Join{Player: player, Name: string(player)}, answerOn(socket, nil))
	pass(time.Second)
	if !session.Joined() {
		t.Fatalf("%s could not join: %s", player, socket)
	}
	return session, socket
}

func pass(virtual time.Duration) {
	time.Sleep(virtual)
	synctest.Wait()
}

func say(s *Session, text string) {
	do(s, func(p room.PlayerID) room.Command { return room.Chat{Player: p, Text: text} })
}

func do(s *Session, build func(room.PlayerID) room.Command) { s.Do(build, answerOn(s.socket, nil)) }

// holdUp keeps the room's goroutine busy, so that what is sent meanwhile makes one group.
func holdUp(s *Session, length time.Duration) {
	sleep := sync.OnceFunc(func() { time.Sleep(length) })
	s.Do(func(p room.PlayerID) room.Command { sleep(); return room.Attend{Player: p} }, func(Outcome) {})
	synctest.Wait()
}

func with(settings []byte) func(string) (*room.Room, error) {
	return func(code string) (*room.Room, error) { return room.New(code, settings) }
}

func quietRooms(s store.Store, seed func() uint64) *Rooms {
	return loggingRooms(s, seed, slog.DiscardHandler)
}

func loggingRooms(s store.Store, seed func() uint64, log slog.Handler) *Rooms {
	forget := func(context.Context, string, room.Result) error { return nil }
	return NewRooms(Config{Store: s, Log: slog.New(log), Seed: seed, File: forget})
}

func startRooms(t *testing.T, s store.Store) *Rooms {
	t.Helper()
	rooms := quietRooms(s, rand.Uint64)
	t.Cleanup(rooms.Close)
	return rooms
}

func TestAPanicCostsOnlyAReconnect(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rooms := startRooms(t, newMemoryLog(nothingPlanted).link(1))
		code, _ := rooms.Create(t.Context(), free{}, with(nil))
		ann, annHeard := seat(t, rooms, code, "ann")
		say(ann, "before the panic")
		pass(time.Second)
		do(ann, func(room.PlayerID) room.Command { panic("a bug") })
		pass(time.Second)
		if !strings.Contains(annHeard.String(), "closed 1012") {
			t.Fatalf("ann heard %s", annHeard)
		}
		if _, again := seat(t, rooms, code, "ann"); !strings.Contains(again.String(), "before the panic") {
			t.Fatalf("ann came back to %s", again)
		}
	})
}

// slowToFail is a store whose next append lands, and fails a second later.
type slowToFail struct {
	store.Store
	armed bool
}

func (s *slowToFail) Append(ctx context.Context, code string, e store.Entry, checkpoint []byte) error {
	err := s.Store.Append(ctx, code, e, checkpoint)
	if s.armed {
		s.armed = false
		time.Sleep(time.Second)
		return errNetwork
	}
	return err
}

// This guards the one case in which the log can't say whether an append landed:
// others have written so much since that it lies behind a checkpoint.
func TestAnAppendBehindACheckpointIsNotTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log := newMemoryLog(nothingPlanted)
		unlucky := &slowToFail{Store: log.link(1)}
		here, there := startRooms(t, unlucky), startRooms(t, log.link(2))
		code, _ := here.Create(t.Context(), free{}, with([]byte(`{"countdown":0}`)))
		bo, boHeard := seat(t, there, code, "bo")
		ann, annHeard := seat(t, here, code, "ann")

		unlucky.armed = true
		say(ann, "said once")
		pass(100 * time.Millisecond)
		for range 5 {
			say(bo, "filler")
			pass(20 * time.Millisecond)
		}
		do(bo, func(p room.PlayerID) room.Command { return room.Start{Player: p} })
		pass(3 * time.Second)

		if n := strings.Count(boHeard.String(), "said once"); n != 1 || !strings.Contains(annHeard.String(), `"unavailable"`) {
			t.Fatalf("bo heard the line %d times, and ann heard %s", n, annHeard)
		}
	})
}

// faulty is a store whose heartbeats, appends, or both, fail while it can be read.
type faulty struct {
	store.Store
	beats, appends atomic.Bool
}

func (f *faulty) Beat(ctx context.Context, process string, ttl time.Duration) ([]string, error) {
	if f.beats.Load() {
		return nil, errNetwork
	}
	return f.Store.Beat(ctx, process, ttl)
}

func (f *faulty) Append(ctx context.Context, code string, e store.Entry, checkpoint []byte) error {
	if f.appends.Load() {
		return errNetwork
	}
	return f.Store.Append(ctx, code, e, checkpoint)
}

// This guards two instances against unseating and seating a player as fast as they can.
func TestAnInstanceThatIsTakenForDeadStartsNoStorm(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log := newMemoryLog(nothingPlanted)
		silent := &faulty{Store: log.link(1)}
		here, there := startRooms(t, silent), startRooms(t, log.link(2))
		code, _ := here.Create(t.Context(), free{}, with(nil))
		_, boHeard := seat(t, there, code, "bo")
		seat(t, here, code, "ann")
		silent.beats.Store(true)
		pass(30 * time.Second)
		if n := strings.Count(boHeard.String(), `"left"`); n == 0 || n > 30/beatsToDeath {
			t.Fatalf("in 30 s ann was shown as away %d times", n)
		}
	})
}

func TestAStoreThatCanOnlyBeReadIsUnavailable(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		full := &faulty{Store: newMemoryLog(nothingPlanted).link(1)}
		rooms := startRooms(t, full)
		code, _ := rooms.Create(t.Context(), free{}, with(nil))
		ann, heard := seat(t, rooms, code, "ann")
		for _, isFull := range []bool{true, false} {
			heard.Reset()
			full.beats.Store(isFull)
			full.appends.Store(isFull)
			if isFull {
				say(ann, "hello?")
			}
			pass(10 * time.Second)
			if got := heard.String(); strings.Count(got, "status") != 1 || !strings.Contains(got, string(statusMessage(!isFull))) {
				t.Fatalf("with the disk full: %v, ann heard %s", isFull, got)
			}
		}
	})
}

func TestALongQueueIsNoOutage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rooms := startRooms(t, newMemoryLog(nothingPlanted).link(1))
		code, _ := rooms.Create(t.Context(), free{}, with(nil))
		ann, heard := seat(t, rooms, code, "ann")
		holdUp(ann, storeTimeout)
		say(ann, "too late")
		pass(5 * time.Second)
		if got := heard.String(); !strings.Contains(got, `"unavailable"`) || strings.Contains(got, "status") {
			t.Fatalf("ann heard %s", got)
		}
	})
}

func TestASoloClockStopsWithItsProcess(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log := newMemoryLog(nothingPlanted)
		old := quietRooms(log.link(1), rand.Uint64)
		code, _ := old.Create(t.Context(), free{}, with([]byte(`{"mode":"solo", "countdown":0}`)))
		ann, _ := seat(t, old, code, "ann")
		do(ann, func(p room.PlayerID) room.Command { return room.Start{Player: p} })
		pass(time.Second)
		old.Close()

		next := startRooms(t, log.link(2))
		next.heartbeat.dead(old.heartbeat.process) // as another room's return has it ask
		pass(time.Minute)
		_, heard := seat(t, next, code, "ann")
		var state struct {
			Room struct{ StartedAt, PausedAt int64 }
		}
		if err := json.NewDecoder(strings.NewReader(heard.String())).Decode(&state); err != nil || state.Room.PausedAt != state.Room.StartedAt {
			t.Fatalf("ann came back to %+v, %v", state, err)
		}
	})
}

func TestNoTimerOvertakesAClaimInTheQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rooms := startRooms(t, newMemoryLog(nothingPlanted).link(1))
		code, _ := rooms.Create(t.Context(), free{}, with([]byte(`{"board":"1 1 2 2", "countdown":0, "timeLimit":5}`)))
		ann, heard := seat(t, rooms, code, "ann")
		do(ann, func(p room.PlayerID) room.Command { return room.Start{Player: p} })
		pass(4900 * time.Millisecond)
		holdUp(ann, time.Second)
		say(ann, "ahead of it in the queue")
		claim := room.Claim{Player: "ann", Round: 1, A: 1, B: 2, Arrived: rooms.Now()}
		do(ann, func(room.PlayerID) room.Command { return claim })
		pass(5 * time.Second)
		if !strings.Contains(heard.String(), `"timeUp":true,"winners":["ann"]`) {
			t.Fatalf("ann heard %s", heard)
		}
	})
}

func TestAHostWhoOnlyReactsIsNotIdle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log := newMemoryLog(nothingPlanted)
		here, there := startRooms(t, log.link(1)), startRooms(t, log.link(2))
		code, _ := here.Create(t.Context(), free{}, with(nil))
		ann, _ := seat(t, here, code, "ann")
		bo, heard := seat(t, there, code, "bo")
		do(bo, func(p room.PlayerID) room.Command { return room.Ready{Player: p, Ready: true} })
		pass(20 * time.Second)
		ann.React("👏", func(Outcome) {})
		for _, step := range []struct {
			wait time.Duration
			want string
		}{{29 * time.Second, `"not_host"`}, {2 * time.Second, `"countdown"`}} {
			pass(step.wait)
			heard.Reset()
			do(bo, func(p room.PlayerID) room.Command { return room.Start{Player: p} })
			if pass(100 * time.Millisecond); !strings.Contains(heard.String(), step.want) {
				t.Fatalf("bo heard %s, want %s", heard, step.want)
			}
		}
	})
}
