package room

import "slices"

// maxBanned bounds the state. Past it, the oldest ban is forgotten.
const maxBanned = 256

// Lock is the host closing the room to newcomers, or opening it again.
type Lock struct {
	Player PlayerID
	Locked bool
}

func (c Lock) decide(s *state, _ moment) ([]fact, error) {
	switch {
	case c.Player != s.Host:
		return nil, errNotHost
	case c.Locked == s.Locked:
		return nil, nil
	}
	return []fact{locked{c.Locked}}, nil
}

type locked struct {
	Locked bool `json:"locked"`
}

func (locked) name() string { return "locked" }

func (f locked) apply(s *state, _ Time) error {
	s.Locked = f.Locked
	return nil
}

// Remove is the host taking Target's seat away for good.
type Remove struct {
	Player PlayerID
	Target PlayerID
}

func (c Remove) decide(s *state, _ moment) ([]fact, error) {
	switch {
	case c.Player != s.Host:
		return nil, errNotHost
	case c.Target == c.Player:
		return nil, BadRequest("The host can't remove themselves.")
	case s.player(c.Target) == nil:
		return nil, errNoPlayer
	}
	return []fact{removed{Player: c.Target, Banned: s.player(c.Target).Bot == ""}}, nil
}

type removed struct {
	Player PlayerID `json:"player"`
	Banned bool     `json:"banned,omitzero"` // false for a bot, or if a newcomer only needed the seat
}

func (removed) name() string { return "removed" }

func (f removed) public() any { return removed{Player: f.Player} }

func (f removed) apply(s *state, _ Time) error {
	s.Players = slices.DeleteFunc(s.Players, func(p *player) bool { return p.ID == f.Player })
	delete(s.Round.Copies, f.Player)
	if f.Banned {
		s.Banned = append(s.Banned[max(0, len(s.Banned)+1-maxBanned):], f.Player)
	}
	return nil
}
