package room

import (
	"errors"

	"lianlian/engine"
)

// Claim is a player taking tiles A and B as a pair.
type Claim struct {
	Player PlayerID
	Round  int
	A, B   engine.TileID
}

func (c Claim) decide(s *state, m moment) ([]fact, error) {
	if s.player(c.Player) == nil {
		return nil, errNoPlayer
	}
	if s.Phase != playing || c.Round != s.Round.Number {
		return nil, errNotPlaying
	}
	path, err := s.Round.shared().Connect(c.A, c.B)
	if err != nil {
		return nil, refusalFor(err)
	}
	facts := []fact{matched{c.Player, c.A, c.B, pointsOf(path)}}

	after := s.Round.shared().Clone()
	if err := after.Remove(c.A, c.B); err != nil {
		return nil, err
	}
	if after.Len() == 0 {
		return append(facts, s.result(c.Player)), nil
	}
	return append(facts, shuffleIfStuck(after, m.seed)...), nil
}

func refusalFor(err error) error {
	switch {
	case errors.Is(err, engine.ErrGone):
		return ErrGone
	case errors.Is(err, engine.ErrSameTile):
		return errSameTile
	case errors.Is(err, engine.ErrDifferentKinds):
		return errDifferentKinds
	case errors.Is(err, engine.ErrNoPath):
		return errNoPath
	}
	return err
}

func pointsOf(path engine.Path) [][2]int {
	points := make([][2]int, 0, len(path))
	for _, cell := range path.Cells() {
		points = append(points, [2]int{cell.Row, cell.Col})
	}
	return points
}

func shuffleIfStuck(b *engine.Board, seed uint64) []fact {
	if !b.Stuck() {
		return nil
	}
	return []fact{shuffled{layoutOf(b.Reshuffled(seed).Layout())}}
}

var errNoRound = errors.New("no round is being played")

type matched struct {
	Player PlayerID      `json:"player"`
	A      engine.TileID `json:"a"`
	B      engine.TileID `json:"b"`
	Path   [][2]int      `json:"path"`
}

func (matched) name() string { return "matched" }

func (f matched) apply(s *state, at Time) error {
	if s.Phase != playing {
		return errNoRound
	}
	if err := s.Round.shared().Remove(f.A, f.B); err != nil {
		return err
	}
	s.Round.Moves = append(s.Round.Moves, move{At: at, Player: f.Player, A: f.A, B: f.B})
	return s.update(f.Player, func(p *player) { p.Score++ })
}

type shuffled struct {
	Board layout `json:"board"`
}

func (shuffled) name() string { return "shuffled" }

func (f shuffled) apply(s *state, at Time) error {
	if s.Phase != playing {
		return errNoRound
	}
	fresh, err := newBoard(f.Board, s.Round.shared().ring)
	if err != nil {
		return err
	}
	*s.Round.shared() = fresh
	s.Round.Moves = append(s.Round.Moves, move{At: at, Shuffled: &f.Board})
	return nil
}
