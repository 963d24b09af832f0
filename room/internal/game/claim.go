package game

import (
	"cmp"
	"errors"
	"time"

	"lianlian/engine"
)

// Claim is a player taking tiles A and B as a pair.
type Claim struct {
	Player PlayerID
	Round  int
	A, B   engine.TileID

	// These give the claim its own time. The server measures both; zero is now, and none.
	Arrived   Time
	RoundTrip time.Duration
}

func (c Claim) Decide(s *State, m Moment) ([]Fact, error) {
	p, err := s.playerInRound(c.Player)
	when := timing{cmp.Or(c.Arrived, m.Now), c.RoundTrip}
	switch {
	case err != nil:
		return nil, err
	case c.Round != s.Round.Number:
		return nil, ErrNotPlaying
	case when.within(s.RoundMode().Held(p)):
		return nil, ErrWaiting
	}
	claimed := Pair{c.A, c.B}
	path, err := s.Round.BoardOf(p.ID).Connect(c.A, c.B)
	switch {
	case errors.Is(err, engine.ErrGone) && s.RoundMode().Contested:
		return s.judgePhotoFinish(p, claimed, when)
	case err != nil:
		return nil, refusalFor(err)
	case s.Round.OutOfTime(when.own()):
		return nil, ErrNotPlaying
	}
	return s.take(p, claimed, path, when, m)
}

// take removes a pair that is open, and does all that follows from it.
func (s *State) take(p *Player, taken Pair, path engine.Path, when timing, m Moment) ([]Fact, error) {
	board, mode := s.Round.BoardOf(p.ID), s.RoundMode()
	falls, stuck := board.Foresee(engine.Pair(taken))
	facts := []Fact{Matched{
		Player: p.ID, Pair: taken, Path: Corners(path), Moved: falls, OwnTime: when.own(),
		Streak: s.Round.Moves.StreakAt(p.ID, m.Now) + 1, Fields: mode.OnPair(s, p, nil, when.sent()),
	}}
	switch {
	case board.Len() == 2 && mode.OwnBoards:
		return append(facts, s.clearing(p, when.own(), m.Now)), nil
	case board.Len() > 2 && stuck && !mode.Unhurried:
		after, err := board.after(taken, falls)
		if err != nil {
			return nil, err
		}
		return append(facts, Shuffled{Board: after.Reshuffled(m.Seed), Player: s.OwnerOf(p.ID)}), nil
	}
	return facts, nil
}

// Corners returns a path as the protocol has it: each end and turn as a row and a column.
func Corners(path engine.Path) [][2]int {
	cells := make([][2]int, 0, len(path))
	for _, c := range path.Cells() {
		cells = append(cells, [2]int{c.Row, c.Col})
	}
	return cells
}

// Matched takes a pair off a board, and gives a player the point.
type Matched struct {
	Player PlayerID `json:"player"`
	Pair
	Path    [][2]int      `json:"path"`
	Moved   []engine.Fall `json:"moved,omitempty"`
	Streak  int           `json:"streak"`
	OwnTime Time          `json:"-"` // which is stored, but which players don't hear
	Fields  Fields        `json:",embed"`
}

// Public spares the commonest event a search for secrets.
func (f Matched) Public() any {
	f.Fields = f.Fields.Shown()
	return f
}

var errNoRound = errors.New("no round is being played")

func (Matched) Type() string { return "matched" }

func (f Matched) Apply(s *State, at Time) error {
	if s.Phase != Playing {
		return errNoRound
	}
	after, err := s.Round.BoardOf(f.Player).after(f.Pair, f.Moved)
	if err != nil {
		return err
	}
	s.Round.SetBoard(s.OwnerOf(f.Player), after)
	s.Round.Moves = append(s.Round.Moves, Move{At: at, Player: f.Player, Pair: f.Pair, Streak: f.Streak, OwnTime: f.OwnTime})
	return s.Update(f.Player, func(p *Player) { p.score(at) })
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
