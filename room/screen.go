package room

// maxScreenSide is beyond any real screen, in CSS pixels.
const maxScreenSide = 20_000

// Screen is a player saying how much space they have for a board, so that the host
// can be warned of one that is too large for them.
type Screen struct {
	Player        PlayerID
	Width, Height int
}

func (c Screen) decide(s *state, _ moment) ([]fact, error) {
	p, size := s.player(c.Player), [2]int{c.Width, c.Height}
	switch {
	case p == nil:
		return nil, errNoPlayer
	case min(c.Width, c.Height) < 1 || max(c.Width, c.Height) > maxScreenSide:
		return nil, BadRequest(`A screen has a "width" and a "height", each from 1 to %d.`, maxScreenSide)
	case p.Screen == size:
		return nil, nil
	}
	return []fact{screened{p.ID, size}}, nil
}

type screened struct {
	Player PlayerID `json:"player"`
	Screen [2]int   `json:"screen"`
}

func (screened) name() string { return "screened" }

func (f screened) apply(s *state, _ Time) error {
	return s.update(f.Player, func(p *player) { p.Screen = f.Screen })
}
