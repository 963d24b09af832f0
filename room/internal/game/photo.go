package game

import (
	"fmt"
	"slices"
	"time"
)

// First to arrive would give every contested pair to whoever lives nearest the
// server. So the first claim takes the tiles at once, and the board never rolls
// back, but the point goes to whoever reacted soonest.

const (
	// deadHeat is a margin too fine to measure, which leaves a point where it is.
	deadHeat = 5 * time.Millisecond

	// closeCall is a margin worth telling the loser and the winner of.
	closeCall = 200 * time.Millisecond
)

// judgePhotoFinish judges a claim for tiles that have gone.
func (s *State) judgePhotoFinish(p *Player, claimed Pair, when timing) ([]Fact, error) {
	i := s.Round.Moves.index(claimed)
	if i < 0 {
		return nil, ErrGone
	}
	first := &s.Round.Moves[i]
	if first.Player == p.ID || s.Player(first.Player) == nil {
		return nil, ErrGone
	}
	holder, sooner := s.Player(first.Player), first.OwnTime.Sub(when.own())
	switch {
	case sooner >= deadHeat:
		return []Fact{Credited{first.Pair, holder.ID, p.ID, sooner.Milliseconds(), when.own(), s.RoundMode().OnPair(s, p, holder, when.sent())}}, nil
	case -sooner <= closeCall:
		return nil, &NotedRefusal{ErrGone, photoNote(first.Pair, holder.ID, p.ID, max(-sooner, 0))}
	}
	return nil, ErrGone
}

// lastPointFinalAt returns when the last point can no longer move.
func (s *State) lastPointFinalAt() Time {
	if !s.RoundMode().Contested {
		return 0
	}
	rivals := 0
	for range s.Playing() {
		rivals++
	}
	if rivals < 2 {
		return 0
	}
	return s.Round.LastMoveAt().Add(PhotoWindow)
}

// Credited moves a point to whoever reacted sooner.
type Credited struct {
	Pair
	From    PlayerID `json:"from"`
	To      PlayerID `json:"to"`
	Margin  int64    `json:"margin"` // in milliseconds
	OwnTime Time     `json:"ownTime,omitzero" secret:"true"`
	Fields  Fields   `json:",embed"`
}

func (Credited) Type() string { return "credited" }

func (f Credited) Apply(s *State, at Time) error {
	i, from := s.Round.Moves.index(f.Pair), s.Player(f.From)
	if i < 0 || from == nil {
		return fmt.Errorf("%s holds no pair %v", f.From, f.Pair)
	}
	s.Round.Moves = slices.Clone(s.Round.Moves)
	taken := &s.Round.Moves[i]
	taken.Player, taken.Photo, taken.OwnTime = f.To, &PhotoFinish{f.From, f.Margin}, f.OwnTime
	s.Round.Moves.recountStreaks(i)
	from.Score--
	return s.Update(f.To, func(p *Player) { p.score(at) })
}
