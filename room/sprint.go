package room

import (
	"math"
	"slices"
	"time"
)

// In a sprint each player has a copy of the deal, and the first to clear theirs wins.
type sprint struct{ race }

const (
	// The rest get twice the winner's time again to finish in, and at least this.
	minLastCall = time.Minute

	// returnGrace is how long the others wait for someone who has dropped.
	returnGrace = 15 * time.Second
)

func (sprint) onClearing(s *state, p *player, own, now Time) []fact {
	endsAt := now.Add(max(2*now.Sub(s.Round.StartedAt), minLastCall))
	if s.Round.EndsAt != 0 {
		endsAt = min(endsAt, s.Round.EndsAt)
	}
	return []fact{cleared{p.ID, endsAt, s.Round.timeAt(own)}}
}

// doneAt waits for every person who is still playing. It waits for bots only if
// they are all that there is to watch.
func (sprint) doneAt(s *state) (at Time, done bool) {
	people, botsPlaying := 0, false
	for p := range s.listed() {
		if p.Bot == "" {
			people++
		}
		switch {
		case p.ClearedAt != 0:
			done = true
		case p.Bot != "":
			botsPlaying = true
		case p.Connected:
			return 0, false
		default:
			at = max(at, p.LeftAt.Add(returnGrace))
		}
	}
	return at, done && (people > 0 || !botsPlaying)
}

func (sprint) merit(s *state, p *profile) int64 {
	if took := s.Round.timeOf(p); took > 0 {
		return math.MaxInt64 - took
	}
	return int64(p.Score)
}

// conclude lets a win stand, though the host won't wait for the rest.
func (sprint) conclude(s *state, why ending) ended {
	if why == stopped && s.firstClearedAt() != 0 {
		why = playedOut
	}
	return race{}.conclude(s, why)
}

// firstClearedAt returns 0 unless someone has cleared their own board.
func (s *state) firstClearedAt() (first Time) {
	for _, p := range s.contestants() {
		if p.ClearedAt != 0 && (first == 0 || p.ClearedAt < first) {
			first = p.ClearedAt
		}
	}
	return first
}

// firstFinishSettledAt returns when nobody further from the server can still turn out
// to have cleared their board sooner.
func (s *state) firstFinishSettledAt() Time {
	racing := func(p *player) bool { return p.listed() && p.here() && p.ClearedAt == 0 }
	if first := s.firstClearedAt(); first != 0 && slices.ContainsFunc(s.Players, racing) {
		return first.Add(photoWindow)
	}
	return 0
}

type cleared struct {
	Player PlayerID `json:"player"`
	EndsAt Time     `json:"endsAt,omitzero"`
	Time   int64    `json:"time,omitzero"` // in milliseconds, by their own time
}

func (cleared) name() string { return "cleared" }

func (f cleared) apply(s *state, at Time) error {
	s.Round.EndsAt = f.EndsAt
	return s.update(f.Player, func(p *player) { p.ClearedAt, p.Time = at, f.Time })
}
