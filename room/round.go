package room

import (
	"slices"
	"time"

	"lianlian/engine"
)

// A round is one deal and all that was done with it.
type round struct {
	Number    int     `json:"number"`
	StartedAt Time    `json:"startedAt"`
	Deal      layout  `json:"deal"`
	Boards    []board `json:"boards"` // as they stand; a race has one
	Moves     []move  `json:"moves,omitempty"`

	EndedAt   Time       `json:"endedAt,omitzero"`
	Standings []standing `json:"standings,omitempty"`
	Stopped   bool       `json:"stopped,omitzero"`
}

// A move is a pair that a player took, or a shuffle.
type move struct {
	At       Time          `json:"at"`
	Player   PlayerID      `json:"player,omitzero"`
	A        engine.TileID `json:"a,omitzero"`
	B        engine.TileID `json:"b,omitzero"`
	Shuffled *layout       `json:"shuffled,omitzero"`
}

// shared returns the board that everyone in a race plays on.
func (r *round) shared() *board { return &r.Boards[0] }

// Start is the host beginning a round, whoever is ready.
type Start struct {
	Player PlayerID
}

func (c Start) decide(s *state, m moment) ([]fact, error) {
	switch {
	case c.Player != s.Host:
		return nil, errNotHost
	case !s.betweenRounds():
		return nil, errInProgress
	case s.Settings.Countdown == 0:
		return s.deal(m)
	}
	return []fact{counting{m.now.Add(time.Duration(s.Settings.Countdown) * time.Second)}}, nil
}

type counting struct {
	StartsAt Time `json:"startsAt"`
}

func (counting) name() string { return "countdown" }

func (f counting) apply(s *state, _ Time) error {
	s.Phase, s.StartsAt = countdown, f.StartsAt
	return nil
}

// dealDue is the timer that ends the countdown. The board isn't dealt before
// then, so there is nothing to leak.
func (s *state) dealDue() (Time, bool) { return s.StartsAt, s.Phase == countdown }

func (s *state) deal(m moment) ([]fact, error) {
	seed := m.seed
	if s.Settings.Seed != nil {
		seed = uint64(*s.Settings.Seed)
	}
	dealt, err := s.Settings.deal(seed)
	if err != nil {
		return nil, err
	}
	present := []PlayerID{}
	for _, p := range s.Players {
		if p.Connected {
			present = append(present, p.ID)
		}
	}
	facts := []fact{started{s.Round.Number + 1, layoutOf(dealt.Layout()), present}}
	return append(facts, shuffleIfStuck(dealt, seed)...), nil
}

type started struct {
	Round   int        `json:"round"`
	Board   layout     `json:"board"`
	Players []PlayerID `json:"players"`
}

func (started) name() string { return "started" }

func (f started) apply(s *state, at Time) error {
	dealt, err := newBoard(f.Board, s.Settings.Ring)
	if err != nil {
		return err
	}
	s.Phase, s.StartsAt = playing, 0
	s.Round = round{Number: f.Round, StartedAt: at, Deal: f.Board, Boards: []board{dealt}}
	s.Settings.Seed = nil // a rematch is not the same deal again
	for _, p := range s.Players {
		p.Score, p.Ready, p.Benched = 0, false, !slices.Contains(f.Players, p.ID)
	}
	return nil
}
