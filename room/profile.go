package room

// profile is what everyone may know of a player.
type profile struct {
	ID   PlayerID `json:"id"`
	Name string   `json:"name"`
	progress
	Wins      int    `json:"wins"`
	Connected bool   `json:"connected"`
	Ready     bool   `json:"ready"`
	Seat      int    `json:"seat"`         // rises in order of first arrival
	Badge     int    `json:"badge"`        // picks a colour and a mark; no other player has it
	Bot       string `json:"bot,omitzero"` // its level
	Team      int    `json:"team,omitzero"`
	Screen    [2]int `json:"screen,omitzero"`
	Silent    bool   `json:"silent,omitzero"`  // connected, but not answering
	Removed   bool   `json:"removed,omitzero"` // and so only in a round's Removed
}

// progress is the part of a profile that starts again with each round.
type progress struct {
	Score     int   `json:"score"`            // pairs held in this round
	Carried   int   `json:"carried,omitzero"` // and in co-op's earlier levels
	WaitUntil Time  `json:"waitUntil,omitzero"`
	Hint      *pair `json:"hint,omitzero"`
	ClearedAt Time  `json:"clearedAt,omitzero"`
	Time      int64 `json:"time,omitzero"` // in milliseconds, to clear their own board
}

// carriedOn returns the progress with which co-op's next level begins.
func (p progress) carriedOn() progress { return progress{Carried: p.Carried + p.Score} }

// Rename gives a player another name.
type Rename struct {
	Player PlayerID
	Name   string
}

func (c Rename) decide(s *state, _ moment) ([]fact, error) {
	p := s.player(c.Player)
	if p == nil {
		return nil, errNoPlayer
	}
	name, err := nameText.clean(c.Name)
	if err != nil {
		return nil, err
	}
	if name = s.distinctName(&p.profile, name); name == p.Name {
		return nil, nil
	}
	return []fact{renamed{p.ID, name}}, nil
}

type renamed struct {
	Player PlayerID `json:"player"`
	Name   string   `json:"name"`
}

func (renamed) name() string { return "renamed" }

func (f renamed) apply(s *state, _ Time) error {
	return s.update(f.Player, func(p *player) { p.Name = f.Name })
}

// Ready tells the host whether a player is ready for the next round.
type Ready struct {
	Player PlayerID
	Ready  bool
}

func (c Ready) decide(s *state, _ moment) ([]fact, error) {
	p, err := s.seated(c.Player)
	switch {
	case err != nil:
		return nil, err
	case !s.betweenRounds():
		return nil, errInProgress
	case p.Ready == c.Ready:
		return nil, nil
	}
	return []fact{readied(c)}, nil
}

type readied struct {
	Player PlayerID `json:"player"`
	Ready  bool     `json:"ready"`
}

func (readied) name() string { return "readied" }

func (f readied) apply(s *state, at Time) error {
	return s.update(f.Player, func(p *player) { p.Ready, p.ReadyAt = f.Ready, at })
}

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
