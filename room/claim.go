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

	// These settle a photo finish. The server measures both; zero is now, and none.
	Arrived   Time
	RoundTrip time.Duration
}

func (c Claim) decide(s *state, m moment) ([]fact, error) {
	p, err := s.playerInRound(c.Player)
	arrived := cmp.Or(c.Arrived, m.now)
	switch {
	case err != nil:
		return nil, err
	case c.Round != s.Round.Number:
		return nil, errNotPlaying
	case arrived < p.WaitUntil:
		return nil, errWaiting
	}
	claimed, own := pair{c.A, c.B}, ownTime(arrived, c.RoundTrip)
	path, err := s.Round.boardOf(p.ID).Connect(c.A, c.B)
	switch {
	case errors.Is(err, engine.ErrGone) && s.Round.mode().contested():
		return s.photoFinish(p, claimed, own, m.now)
	case err != nil:
		return nil, refusalFor(err)
	case s.Round.outOfTime(m.now):
		return nil, errNotPlaying
	}
	return s.take(p, claimed, path, own, m)
}

// take removes a pair that is open, and does all that follows from it.
func (s *state) take(p *player, taken pair, path engine.Path, own Time, m moment) ([]fact, error) {
	after, falls, err := s.Round.boardOf(p.ID).without(taken)
	if err != nil {
		return nil, err
	}
	facts := []fact{matched{
		Player: p.ID, pair: taken, Path: pointsOf(path), Moved: falls, OwnTime: own,
		Streak: s.Round.streakAt(p.ID, m.now) + 1, WaitUntil: s.waitUntil(p, nil, m.now),
	}}
	mode := s.Round.mode()
	if after.Len() == 0 {
		return append(facts, mode.onClearing(s, p, m.now)...), nil
	}
	if mode.reshuffles() {
		facts = append(facts, shuffleIfStuck(after.Board, s.Round.ownerOf(p.ID), m.seed)...)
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

func pointsOf(path engine.Path) [][2]int {
	points := make([][2]int, 0, len(path))
	for _, cell := range path.Cells() {
		points = append(points, [2]int{cell.Row, cell.Col})
	}
	return points
}

var errNoRound = errors.New("no round is being played")

type matched struct {
	Player PlayerID `json:"player"`
	pair
	Path      [][2]int `json:"path"`
	Moved     []fall   `json:"moved,omitempty"`
	Streak    int      `json:"streak"`
	WaitUntil Time     `json:"waitUntil,omitzero"`
	OwnTime   Time     `json:"ownTime,omitzero"`
	Redos     int      `json:"redos,omitzero"`
}

func (matched) name() string { return "matched" }

func (f matched) public() any {
	f.OwnTime = 0
	return f
}

func (f matched) apply(s *state, at Time) error {
	if s.Phase != playing {
		return errNoRound
	}
	if err := s.Round.boardToPlay(f.Player).replay(f.pair, f.Moved); err != nil {
		return err
	}
	s.Round.record(move{At: at, Player: f.Player, Pair: f.pair, Moved: f.Moved, OwnTime: f.OwnTime}, f.Redos)
	return s.update(f.Player, func(p *player) { p.score(at, f.WaitUntil) })
}

// score gives p a pair, which ends their search for one.
func (p *player) score(at, waitUntil Time) {
	p.Score++
	if waitUntil != 0 {
		p.Waits++
	}
	p.WaitUntil, p.Hint, p.IdleSince, p.Aim = waitUntil, nil, at, aim{}
}
