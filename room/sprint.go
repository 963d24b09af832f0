package room

import (
	"math"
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

func (sprint) onClearing(s *state, p *player, now Time) []fact {
	endsAt := now.Add(max(2*now.Sub(s.Round.StartedAt), minLastCall))
	if s.Round.EndsAt != 0 {
		endsAt = min(endsAt, s.Round.EndsAt)
	}
	return []fact{cleared{p.ID, endsAt}}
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
			at, done = max(at, p.ClearedAt), true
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

func (sprint) merit(_ *state, p *player) int64 {
	if p.ClearedAt != 0 {
		return math.MaxInt64 - int64(p.ClearedAt)
	}
	return int64(p.Score)
}

// conclude lets a win stand, though the host won't wait for the rest.
func (sprint) conclude(s *state, why ending, now Time) fact {
	for p := range s.listed() {
		if p.ClearedAt != 0 && why == stopped {
			why = playedOut
		}
	}
	return race{}.conclude(s, why, now)
}

type cleared struct {
	Player PlayerID `json:"player"`
	EndsAt Time     `json:"endsAt,omitzero"`
}

func (cleared) name() string { return "cleared" }

func (f cleared) apply(s *state, at Time) error {
	s.Round.EndsAt = f.EndsAt
	return s.update(f.Player, func(p *player) { p.ClearedAt = at })
}
