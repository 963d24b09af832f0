package hub_test

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"lianlian/engine"
)

// A race is players who keep playing whatever happens, round after round. They
// reconnect through a round-robin balancer that knows nothing of health.
type race struct {
	t       *testing.T
	code    string
	servers []server
	turn    atomic.Int64
	racers  []*racer
	stop    func()
}

type racer struct {
	*player

	// Guarded by player.mu.
	offline  bool // stays away until the test says otherwise
	taken    []takenPair
	answers  map[string]int
	goodbyes []int
}

type takenPair struct {
	round int
	a, b  engine.TileID
}

// startRace makes a room on the first server, and seats a player on each in turn.
func startRace(t *testing.T, players int, settings string, servers ...server) *race {
	t.Helper()
	r := &race{t: t, servers: servers, code: servers[0].createRoom(settings)}
	for i := range players {
		r.racers = append(r.racers, &racer{player: r.balance().join(r.code, fmt.Sprint("p", i)), answers: map[string]int{}})
	}
	r.resume()
	t.Cleanup(func() { r.stop() })
	return r
}

const quickRounds = `{"rows":6, "cols":10, "countdown":0}`

func serversOf(instances []*instance) []server {
	var servers []server
	for _, in := range instances {
		servers = append(servers, in.server)
	}
	return servers
}

func (r *race) balance() server { return r.servers[int(r.turn.Add(1)-1)%len(r.servers)] }

func (r *race) resume() {
	ctx, cancel := context.WithCancel(context.Background())
	var racing sync.WaitGroup
	r.stop = func() {
		cancel()
		racing.Wait()
	}
	for _, p := range r.racers {
		racing.Go(func() {
			for pace := time.Tick(40 * time.Millisecond); ctx.Err() == nil; <-pace {
				r.move(p)
			}
		})
	}
}

func (r *race) move(p *racer) {
	var hungUp, offline, host, between bool
	p.locked(func() {
		room := p.mirror.Room
		hungUp, offline = p.hungUp != nil, p.offline
		host, between = room.Host == p.mirror.You, room.Phase == "lobby" || room.Phase == "finished"
	})
	switch claim := p.openClaim(); {
	case offline && hungUp:
	case hungUp:
		r.rejoin(p)
	case claim != nil:
		answer := p.answer(p.send("claim", claim))
		p.locked(func() {
			if p.answers[answer]++; answer == "ok" && p.matchedLast(claim) {
				p.taken = append(p.taken, takenPair{claim["round"].(int), claim["a"].(engine.TileID), claim["b"].(engine.TileID)})
			}
		})
	case host && between:
		p.answer(p.send("start", nil))
	}
}

// matchedLast tells a claim that took its tiles from one that won a photo finish.
func (p *racer) matchedLast(claim fields) bool {
	for _, e := range slices.Backward(p.mirror.Events) {
		if e.Type == "matched" && (e.A == claim["a"] || e.B == claim["a"]) {
			return string(e.Player) == strconv.Quote(p.mirror.You)
		}
	}
	return false
}

func (r *race) rejoin(p *racer) {
	goodbye := p.closeCode()
	p.locked(func() { p.goodbyes = append(p.goodbyes, goodbye) })
	if p.dial(r.balance()) == nil && p.answer(p.send("join", fields{"token": p.token})) != "ok" {
		p.hangUp()
	}
}

// awaitPlay returns once each of these players has taken a few more pairs.
func (r *race) awaitPlay(racers ...*racer) {
	r.t.Helper()
	for _, p := range racers {
		var before int
		p.locked(func() { before = len(p.taken) })
		p.await("pairs of their own", func() bool { return len(p.taken) >= before+2 })
	}
}

// finish checks that play goes on, and then that all have seen one history, in
// which each pair counted once and every pair that was granted was kept.
func (r *race) finish(via server) {
	r.t.Helper()
	r.awaitPlay(r.racers...)
	r.stop()
	var players []*player
	for _, p := range r.racers {
		players = append(players, p.player)
	}
	expectAgreement(via, players...)

	type tile struct {
		round int
		id    engine.TileID
	}
	takers := map[tile]string{}
	granted := map[int]map[string]int{} // by round and player
	for _, p := range r.racers {
		for _, pair := range p.taken {
			for _, id := range []engine.TileID{pair.a, pair.b} {
				if other, taken := takers[tile{pair.round, id}]; taken {
					r.t.Errorf("tile %d of round %d was granted to both %s and %s", id, pair.round, other, p.name)
				}
				takers[tile{pair.round, id}] = p.name
			}
			if granted[pair.round] == nil {
				granted[pair.round] = map[string]int{}
			}
			granted[pair.round][p.id()]++
		}
	}
	for _, lost := range r.photoFinishes() {
		if granted[lost.round] != nil {
			granted[lost.round][lost.from]--
		}
	}
	for _, p := range r.racers {
		p.locked(func() { p.auditScores(granted) })
	}
}

type lostPoint struct {
	round int
	from  string
}

// photoFinishes returns the points that anyone has heard move, by seq.
func (r *race) photoFinishes() map[uint64]lostPoint {
	lost := map[uint64]lostPoint{}
	for _, p := range r.racers {
		var round int
		p.locked(func() {
			for _, m := range p.messages {
				if round = max(round, m.Round, m.Room.Round); m.Type == "credited" {
					lost[m.Seq] = lostPoint{round, m.From}
				}
			}
		})
	}
	return lost
}

// auditScores checks each result that p heard, and the round as it stands.
func (p *racer) auditScores(granted map[int]map[string]int) {
	room := p.mirror.Room
	audit := func(round, pairsLeft int, scores map[string]int) {
		total := pairsLeft
		for id, score := range scores {
			total += score
			// It can be more: a claim may count although its answer never came.
			if score < granted[round][id] {
				p.t.Errorf("in round %d %s was granted %d pairs, and has %d", round, id, granted[round][id], score)
			}
		}
		if total != room.Pairs {
			p.t.Errorf("in round %d the scores %v and %d pairs left don't make %d", round, scores, pairsLeft, room.Pairs)
		}
	}
	var round int
	for _, m := range p.messages {
		scores := map[string]int{}
		for _, s := range m.Standings {
			scores[s.Player] = s.Score
		}
		if round = max(round, m.Round, m.Room.Round); m.Type == "finished" {
			audit(round, 0, scores)
		}
	}
	scores := map[string]int{}
	for _, q := range room.Players {
		scores[q.ID] = q.Score
	}
	audit(room.Round, len(room.Board.Tiles)/2, scores)
}

// expectUndisturbed checks that these players kept their sockets, and got every
// event as an event.
func (r *race) expectUndisturbed(racers ...*racer) {
	r.t.Helper()
	for _, p := range racers {
		p.locked(func() {
			if p.mirror.States != 1 || len(p.goodbyes) > 0 || p.answers["unavailable"] > 0 {
				r.t.Errorf("%s had %d states, the goodbyes %v and the answers %v", p.name, p.mirror.States, p.goodbyes, p.answers)
			}
		})
	}
}
