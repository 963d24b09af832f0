package room

import (
	"slices"
	"time"
)

const (
	// hostGrace lets a host reload the page without the role going anywhere.
	hostGrace = 5 * time.Second

	// maxBanned bounds the state. Past it, the oldest ban is forgotten.
	maxBanned = 256
)

// rightfulHost returns the earliest to have joined of the people here, counting
// a host who has only just dropped. It is nil if the room is deserted.
func (s *state) rightfulHost(now Time) *player {
	for _, p := range s.Players {
		if p.here() || p.ID == s.Host && now < p.LeftAt.Add(hostGrace) {
			return p
		}
	}
	return nil
}

func (s *state) hostOnArrival(who profile, now Time) PlayerID {
	if p := s.rightfulHost(now); p != nil && p.Seat < who.Seat {
		return p.ID
	}
	return who.ID
}

// handoverDue is the timer that passes the role on while the host is gone.
func (s *state) handoverDue() (Time, bool) {
	host := s.player(s.Host)
	if host == nil || host.Connected {
		return 0, false
	}
	return host.LeftAt.Add(hostGrace), s.attended()
}

func (s *state) handOver(m moment) ([]fact, error) {
	return []fact{hosted{s.rightfulHost(m.now).ID}}, nil
}

type hosted struct {
	Player PlayerID `json:"player"`
}

func (hosted) name() string { return "hosted" }

func (f hosted) apply(s *state, _ Time) error {
	s.Host = f.Player
	return nil
}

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
