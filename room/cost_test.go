package room

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"lianlian/engine"
)

// A served room does all that an instance does with one, short of sockets and a store.
type served struct {
	*Room
	tb      testing.TB
	now     Time
	players []PlayerID

	game, turn int    // where it is in the games that it plays
	entry      []byte // the last that it stored
	stored     int    // bytes, checkpoints included
}

func serve(tb testing.TB, settings string, players int) *served {
	r, err := New("K7QM2X", []byte(settings))
	if err != nil {
		tb.Fatal(err)
	}
	s := &served{Room: r, tb: tb, now: 1_800_000_000_000}
	for i := range players {
		id, _ := Identify(fmt.Sprintf("%022d", i))
		s.players = append(s.players, id)
		s.do(Join{Player: id, Name: fmt.Sprint("Player ", i), Conn: Conn{"QX4T7KZ2M9PLW3VB", uint64(i), s.now}})
	}
	return s
}

func (s *served) do(c Command) {
	events, err := s.Decide(c, s.now, uint64(s.game))
	if err != nil {
		s.tb.Fatal(err)
	}
	s.entry = EncodeEvents(events)
	s.stored += len(s.entry)
	if events[0].Begins() {
		s.stored += len(s.Checkpoint())
	}
	for _, e := range events {
		e.Result()
		if err := s.Apply(e); err != nil {
			s.tb.Fatal(err)
		}
		e.Message()
		e.Arrival()
	}
	for range s.Seats() {
	}
	s.Due() // for what is overdue,
	s.Due() // and for when to wake
	s.Public()
	s.Resumable()
}

func (s *served) start() { s.do(Start{Player: s.players[0], Now: true}) }

func (s *served) player() PlayerID { return s.players[s.turn%len(s.players)] }

func (s *served) claim(p engine.Pair) {
	s.now = s.now.Add(250 * ms)
	s.do(Claim{Player: s.player(), Round: s.state.Round.Number, A: p.A, B: p.B, Arrived: s.now, RoundTrip: 40 * ms})
	s.turn++
}

// claimAny takes an open pair at random.
func (s *served) claimAny(random *rand.Rand) engine.Pair {
	p := oneOf(random, slices.Collect(s.state.Round.boardOf(s.player()).OpenPairs())...)
	s.claim(p)
	return p
}

// rehearse finds the pairs of some games, so that finding them is not measured.
func rehearse(tb testing.TB, settings string) [][]engine.Pair {
	games, random := make([][]engine.Pair, 256), rand.New(rand.NewPCG(1, 0))
	for game := range games {
		s := serve(tb, settings, 4)
		s.game = game
		for s.start(); !s.Settling(); {
			games[game] = append(games[game], s.claimAny(random))
		}
	}
	return games
}

// play makes the next claim, with the deal before a round's first and the result after its last.
func (s *served) play(games [][]engine.Pair) {
	if s.turn == 0 {
		s.start()
	}
	if s.claim(games[s.game][s.turn]); s.turn == len(games[s.game]) {
		s.now = s.now.Add(time.Second)
		s.do(Tick{})
		s.game, s.turn = (s.game+1)%len(games), 0
	}
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // which empties the pools
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// An op is one claim in a race of four on 8×14, with its share of the round's deal,
// checkpoint, result and replay. The rooms take turns, so each finds the caches cold.
func BenchmarkClaim(b *testing.B) {
	for _, gravity := range []string{"none", "down"} {
		settings := fmt.Sprintf(`{"gravity":%q}`, gravity)
		b.Run("gravity="+gravity, func(b *testing.B) {
			games, rooms := rehearse(b, settings), make([]*served, 1000)
			before := liveHeap()
			for i := range rooms {
				rooms[i] = serve(b, settings, 4)
				rooms[i].game = i % len(games)
				for range 1 + i%len(games[0]) {
					rooms[i].play(games)
				}
				rooms[i].stored = 0
			}
			heap, stored := liveHeap()-before, 0

			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				rooms[i%len(rooms)].play(games)
			}
			for _, s := range rooms {
				stored += s.stored
			}
			b.ReportMetric(float64(stored)/float64(b.N), "stored-B/op")
			b.ReportMetric(heap/float64(len(rooms)), "heap-B/room")
		})
	}
}

// An op is what another instance does to read one claim's entry.
func BenchmarkDecodeEvents(b *testing.B) {
	s := serve(b, "", 4)
	s.start()
	s.claimAny(rand.New(rand.NewPCG(1, 0)))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := DecodeEvents(s.entry); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(len(s.entry)), "entry-B")
}

// An op is loading the largest checkpoint of a sprint of 64 on 30×30.
func BenchmarkLargestCheckpoint(b *testing.B) {
	s := serve(b, `{"mode":"sprint", "rows":30, "cols":30, "gravity":"down"}`, maxPlayers)
	var largest []byte
	for s.start(); !s.Settling(); {
		s.claim(engine.Pair(s.state.Round.boardOf(s.player()).someOpenPairs()[0]))
		if s.turn%(32*maxPlayers) == maxPlayers {
			if c := s.Checkpoint(); len(c) > len(largest) {
				largest = c
			}
		}
	}
	for b.Loop() {
		if _, err := FromCheckpoint(largest); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(len(largest))/1000, "checkpoint-KB")
}
