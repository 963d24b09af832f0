package room

import (
	"fmt"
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

// photoFinish judges a claim for tiles that have gone.
func (s *state) photoFinish(p *player, claimed pair, when timing) ([]fact, error) {
	i := s.Round.Moves.index(claimed)
	if i < 0 {
		return nil, ErrGone
	}
	first := &s.Round.Moves[i]
	if first.Player == p.ID || s.player(first.Player) == nil {
		return nil, ErrGone
	}
	holder, sooner := s.player(first.Player), first.OwnTime.Sub(when.own())
	switch {
	case sooner >= deadHeat:
		return []fact{credited{first.Pair, holder.ID, p.ID, sooner.Milliseconds(), s.waitUntil(p, holder, when.sent()), when.own()}}, nil
	case -sooner <= closeCall:
		return nil, &NotedRefusal{ErrGone, photoNote(first.Pair, holder.ID, p.ID, max(-sooner, 0))}
	}
	return nil, ErrGone
}

// settledAt returns when the last point can no longer move.
func (s *state) settledAt() Time {
	rivals := 0
	for range s.listed() {
		rivals++
	}
	if rivals < 2 || !s.Round.mode().contested {
		return 0
	}
	return s.Round.lastMoveAt().Add(photoWindow)
}

type credited struct {
	pair
	From      PlayerID `json:"from"`
	To        PlayerID `json:"to"`
	Margin    int64    `json:"margin"` // in milliseconds
	WaitUntil Time     `json:"waitUntil,omitzero"`
	OwnTime   Time     `json:"ownTime,omitzero"`
}

func (credited) name() string { return "credited" }

func (f credited) public() any {
	f.OwnTime = 0
	return f
}

func (f credited) apply(s *state, at Time) error {
	i, from := s.Round.Moves.index(f.pair), s.player(f.From)
	if i < 0 || from == nil {
		return fmt.Errorf("%s holds no pair %v", f.From, f.pair)
	}
	taken := &s.Round.Moves[i]
	taken.Player, taken.Pip, taken.OwnTime = f.To, &pip{f.From, f.Margin}, f.OwnTime
	s.Round.Moves.recountStreaks(i)
	from.Score--
	if from.WaitUntil != 0 {
		from.WaitUntil, from.Waits = 0, from.Waits-1
	}
	return s.update(f.To, func(p *player) { p.score(at, f.WaitUntil) })
}
