package room

import (
	"math"
	"slices"
	"time"

	"lianlian/engine"
)

// In coop everyone plays against the clock, through one level for each gravity.
// Each level is a round.
type coop struct{ race }

const (
	firstHints, firstShuffles = 3, 2 // and one more of each for every level cleared

	firstPace = 6 * time.Second // for each pair, alone, on the first level
	paceGain  = 0.88            // from one level to the next
	headStart = 10 * time.Second

	// A shuffle this soon after another was asked for without knowing of it.
	shuffleEcho = 2 * time.Second
)

type level struct {
	Level   int            `json:"level"`
	Gravity engine.Gravity `json:"gravity"`
}

// supplies are what a co-op game has left to share.
type supplies struct {
	Level    int   `json:"level"`
	Levels   int   `json:"levels"`
	Hints    int   `json:"hints"`
	Shuffles int   `json:"shuffles"`
	Hint     *pair `json:"hint,omitzero"`
}

func (coop) merit(_ *state, p *profile) int64 { return int64(p.Carried + p.Score) }

func (coop) prepare(s *state, t *terms, now Time) {
	t.Series, t.Coop = 0, supplies{Level: 1, Levels: len(engine.Gravities()), Hints: firstHints, Shuffles: firstShuffles}
	if s.Next.Level > 1 {
		left := s.Round.Coop
		t.Gravity, t.Coop.Level, t.Coop.Hints, t.Coop.Shuffles = s.Next.Gravity, s.Next.Level, left.Hints+1, left.Shuffles+1
	}
	// Twice the players are less than twice as quick: they find the same pairs.
	players := max(1, len(slices.Collect(s.present())))
	pace := float64(firstPace) * math.Pow(paceGain, float64(t.Coop.Level-1)) / math.Sqrt(float64(players))
	t.EndsAt = now.Add(headStart + time.Duration(pace*float64(s.Settings.Pairs)))
}

func (coop) conclude(s *state, why ending) ended {
	cleared := s.Round.Coop.Level
	if s.Round.Board.Len() > 0 {
		cleared--
	}
	if why == playedOut && cleared < s.Round.Coop.Levels {
		why = stopped // just as the next level was due
	}
	result := s.result(why, false)
	result.Levels = cleared
	return result
}

func (coop) onward(s *state, now Time) fact {
	reached := s.Round.Coop
	if reached.Level >= reached.Levels {
		return nil
	}
	gravities := engine.Gravities()
	next := s.countdownFrom(now)
	next.Next = level{reached.Level + 1, gravities[(slices.Index(gravities, s.Round.Gravity)+1)%len(gravities)]}
	return next
}

func (coop) allowHint(s *state) error {
	if s.Round.Coop.Hints == 0 {
		return errNoneLeft
	}
	return nil
}

func (coop) hintFor(asker PlayerID) hinted { return hinted{By: asker} }

func (coop) countHint(t *terms)    { t.Coop.Hints-- }
func (coop) countShuffle(t *terms) { t.Coop.Shuffles-- }

func (coop) allowShuffle(s *state, now Time) (needed bool, err error) {
	switch {
	case slices.ContainsFunc(s.Round.Moves, func(m move) bool { return !m.isPair() && now.Sub(m.At) < shuffleEcho }):
		return false, nil
	case s.Round.Coop.Shuffles == 0:
		return false, errNoneLeft
	}
	return true, nil
}
