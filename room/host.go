package room

import "time"

// hostGrace lets a host reload the page without the role going anywhere.
const hostGrace = 5 * time.Second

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
