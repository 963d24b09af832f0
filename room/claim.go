package room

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

func (c Claim) decide(s *state, m moment) ([]fact, error) {
	p, err := s.playerInRound(c.Player)
	when := timing{cmp.Or(c.Arrived, m.now), c.RoundTrip}
	switch {
	case err != nil:
		return nil, err
	case c.Round != s.Round.Number:
		return nil, errNotPlaying
	case when.arrived < p.WaitUntil:
		return nil, errWaiting
	}
	claimed := pair{c.A, c.B}
	path, err := s.Round.boardOf(p.ID).Connect(c.A, c.B)
	switch {
	case errors.Is(err, engine.ErrGone) && s.Round.mode().contested:
		return s.photoFinish(p, claimed, when)
	case err != nil:
		return nil, refusalFor(err)
	case s.Round.outOfTime(when.own()):
		return nil, errNotPlaying
	}
	return s.take(p, claimed, path, when, m)
}

// take removes a pair that is open, and does all that follows from it.
func (s *state) take(p *player, taken pair, path engine.Path, when timing, m moment) ([]fact, error) {
	board, mode := s.Round.boardOf(p.ID), s.Round.mode()
	falls, stuck := board.Foresee(engine.Pair(taken))
	facts := []fact{matched{
		Player: p.ID, pair: taken, Path: path, Moved: falls, OwnTime: when.own(),
		Streak: s.Round.Moves.streakAt(p.ID, m.now) + 1, WaitUntil: s.waitUntil(p, nil, when.sent()),
	}}
	switch {
	case board.Len() == 2:
		return append(facts, mode.onClearing(s, p, when.own(), m.now)...), nil
	case stuck && !mode.unhurried:
		after := board.clone()
		if err := after.replay(taken, falls); err != nil {
			return nil, err
		}
		return append(facts, shuffled{Board: after.reshuffled(m.seed), Player: s.Round.ownerOf(p.ID)}), nil
	}
	return facts, nil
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
