package room

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"lianlian/engine"
	"lianlian/room/internal/format1"
	"lianlian/room/internal/game"
	"lianlian/room/internal/modes"
)

const ms = time.Millisecond

// A served room does all that an instance does with one, short of sockets and a store.
type served struct {
	*game.State
	tb      testing.TB
	now     game.Time
	players []game.PlayerID

	nth, turn int    // where it is in the games that it plays
	entry     []byte // the last that it stored
	stored    int    // bytes, checkpoints included
}

func serve(tb testing.TB, settings string, players int) *served {
	r, err := modes.Book.New("K7QM2X", []byte(settings))
	if err != nil {
		tb.Fatal(err)
	}
	s := &served{State: r, tb: tb, now: 1_800_000_000_000}
	for i := range players {
		s.join(i)
	}
	return s
}

func (s *served) join(i int) {
	id, _ := Identify(fmt.Sprintf("%022d", i))
	s.players = append(s.players, id)
	s.do(game.Join{Player: id, Name: fmt.Sprint("Player ", i), Conn: game.Conn{Process: "QX4T7KZ2M9PLW3VB", ID: uint64(i), Since: s.now}})
}

func (s *served) do(c game.Command) {
	next, events, err := s.After(c, s.now, uint64(s.nth))
	if err != nil {
		s.tb.Fatal(err)
	}
	s.entry = format1.WriteEvents(events)
	s.stored += len(s.entry)
	if last := events[len(events)-1].Seq; events[0].Begins() && s.Club == nil || last/256 != s.Seq/256 {
		s.stored += len(format1.WriteCheckpoint(s.State))
	}
	s.Recycle()
	s.State = next
	for _, e := range events {
		e.Result()
		e.Message()
		e.Arrival()
	}
	for range s.Seats() {
	}
	s.Due() // for what is overdue,
	s.Due() // and for when to wake
	s.Public()
	s.WaitsForPlayer()
}

func (s *served) start() { s.do(game.Start{Player: s.Host, Now: true}) }

func (s *served) player() game.PlayerID { return s.players[s.turn%len(s.players)] }

func (s *served) claim(p engine.Pair) {
	s.now = s.now.Add(250 * ms)
	s.do(game.Claim{Player: s.player(), Round: s.Round.Number, A: p.A, B: p.B, Arrived: s.now, RoundTrip: 40 * ms})
	s.turn++
}

// claimAny takes an open pair at random.
func (s *served) claimAny(random *rand.Rand) engine.Pair {
	p := oneOf(random, slices.Collect(s.Round.BoardOf(s.player()).OpenPairs())...)
	s.claim(p)
	return p
}

// rehearse finds the pairs of some games, so that finding them is not measured.
func rehearse(tb testing.TB, settings string) [][]engine.Pair {
	games, random := make([][]engine.Pair, 256), rand.New(rand.NewPCG(1, 0))
	for nth := range games {
		s := serve(tb, settings, 4)
		s.nth = nth
		for s.start(); !s.AwaitingResult(); {
			games[nth] = append(games[nth], s.claimAny(random))
		}
	}
	return games
}

// play makes the next claim, with the deal before a round's first and the result after its last.
func (s *served) play(games [][]engine.Pair) {
	if s.turn == 0 {
		s.start()
	}
	if s.claim(games[s.nth][s.turn]); s.turn == len(games[s.nth]) {
		s.awaitResult()
		s.nth, s.turn = (s.nth+1)%len(games), 0
	}
}

func (s *served) awaitResult() {
	for s.now = s.now.Add(time.Second); !s.BetweenRounds(); {
		s.do(game.Tick{})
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
				rooms[i].nth = i % len(games)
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

// clubAfter returns a club whose members have played so many rounds, in fours drawn at random.
// Four of them are there for a new evening.
func clubAfter(b *testing.B, members, rounds int) *served {
	s, random := serve(b, `{"rows":2, "cols":4}`, 1), rand.New(rand.NewPCG(1, 0))
	keep, _ := ParseCommand("keep", []byte(`{"name":"Friday night", "zone":"Asia/Shanghai"}`))
	s.do(keep.Command(Sender{Player: s.Host}))
	newEvening := func() {
		for _, id := range s.players {
			s.do(game.Leave{Player: id, Conn: s.Seat(id).Conn})
		}
		s.now, s.players = s.now.Add(8*time.Hour), nil
		for due, set := s.Due(); set && due <= s.now; due, set = s.Due() {
			s.do(game.Tick{})
		}
		for _, i := range random.Perm(members)[:4] {
			s.join(i)
		}
	}
	for round := range rounds {
		if round%3 == 0 {
			newEvening()
		}
		for s.start(); !s.AwaitingResult(); s.claimAny(random) {
			s.turn = random.IntN(4)
		}
		s.awaitResult()
	}
	newEvening()
	s.do(game.Configure{Player: s.Host, Settings: []byte(`{"rows":8, "cols":14}`)})
	s.turn = 0
	return s
}

// An op is a round as in BenchmarkClaim, in a new room and then in a club that has had 10,000.
func BenchmarkClub(b *testing.B) {
	for _, members := range []int{20, 200} {
		b.Run(fmt.Sprint("members=", members), func(b *testing.B) {
			games, rooms := rehearse(b, ""), []*served{serve(b, "", 4), clubAfter(b, members, 10_000)}
			var spent [2]time.Duration
			for b.Loop() {
				for i, s := range rooms {
					began := time.Now()
					for s.play(games); s.turn != 0; {
						s.play(games)
					}
					spent[i] += time.Since(began)
				}
			}
			page, _ := rooms[1].ClubPage(rooms[1].now)
			b.ReportMetric(float64(spent[0].Microseconds())/float64(b.N*len(games[0])), "µs/claim-new")
			b.ReportMetric(float64(spent[1])/float64(spent[0]), "club/new")
			b.ReportMetric(float64(len(game.MustMarshal(page)))/1000, "page-KB")
			b.ReportMetric(float64(len(format1.WriteCheckpoint(rooms[1].State)))/1000, "checkpoint-KB")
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
		if _, err := format1.ReadEvents(modes.Book, s.entry); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(len(s.entry)), "entry-B")
}

// An op is loading the largest checkpoint of a sprint of 64 on 30×30.
func BenchmarkLargestCheckpoint(b *testing.B) {
	s := serve(b, `{"mode":"sprint", "rows":30, "cols":30, "gravity":"down"}`, game.MaxPlayers)
	var largest []byte
	for s.start(); !s.AwaitingResult(); {
		s.claim(engine.Pair(s.Round.BoardOf(s.player()).SomeOpenPairs()[0]))
		if s.turn%(32*game.MaxPlayers) == game.MaxPlayers {
			if c := format1.WriteCheckpoint(s.State); len(c) > len(largest) {
				largest = c
			}
		}
	}
	for b.Loop() {
		if _, err := format1.ReadCheckpoint(modes.Book, largest); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(len(largest))/1000, "checkpoint-KB")
}

func TestACrowdsSprintHasASmallCheckpoint(t *testing.T) {
	s := serve(t, `{"mode":"sprint", "rows":30, "cols":30, "gravity":"down"}`, game.MaxPlayers)
	for s.start(); s.turn < 20*game.MaxPlayers; {
		s.claim(engine.Pair(s.Round.BoardOf(s.player()).SomeOpenPairs()[0]))
	}
	if size := len(format1.WriteCheckpoint(s.State)); size > 450_000 {
		t.Errorf("it has %d bytes", size)
	}
}
