package game

// Silence says that a connection is still open but has stopped answering, or that it
// answers again. Like [Leave], it is refused unless Conn still holds the seat.
type Silence struct {
	Player PlayerID
	Conn   Conn
	Since  Time // when it was last heard; 0 if it answers again
}

func (c Silence) Decide(s *State, _ Moment) ([]Fact, error) {
	p, silent := s.Player(c.Player), c.Since != 0
	switch {
	case !p.isOn(c.Conn):
		return nil, errOldConn
	case p.Silent == silent:
		return nil, nil
	case silent:
		return append(s.pauseSince(c.Since), silence{p.ID, true}), nil
	}
	return []Fact{silence{p.ID, false}}, nil
}

type silence struct {
	Player PlayerID `json:"player"`
	Silent bool     `json:"silent"`
}

func (silence) Type() string { return "silence" }

func (f silence) Apply(s *State, at Time) error {
	return s.Update(f.Player, func(p *Player) {
		if p.Silent, p.LeftAt = f.Silent, 0; f.Silent {
			p.LeftAt = at
		}
	})
}
