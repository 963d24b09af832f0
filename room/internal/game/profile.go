package game

// Profile is what everyone may know of a player.
type Profile struct {
	ID   PlayerID `json:"id"`
	Name string   `json:"name"`
	progress
	Wins      int    `json:"wins"`
	Connected bool   `json:"connected"`
	Ready     bool   `json:"ready"`
	Seat      int    `json:"seat"`  // rises in order of first arrival
	Badge     int    `json:"badge"` // picks a colour and a mark; no other player has it
	Avatar    string `json:"avatar,omitzero"`
	Bot       string `json:"bot,omitzero"` // its level
	Screen    [2]int `json:"screen,omitzero"`
	Silent    bool   `json:"silent,omitzero"`    // connected, but not answering
	NameGiven bool   `json:"nameGiven,omitzero"` // by the host or the room, and so not theirs to change
	Removed   bool   `json:"removed,omitzero"`   // and so only in a round's Removed
	Fields    Fields `json:",embed"`
}

// shown leaves out the secrets that modes keep of a player.
func (p Profile) shown() Profile {
	p.Fields = p.Fields.Shown()
	return p
}

// progress is the part of a profile that starts again with each round.
type progress struct {
	Score     int   `json:"score"` // pairs held in this round
	Hint      *Pair `json:"hint,omitzero"`
	ClearedAt Time  `json:"clearedAt,omitzero"`
	Time      int64 `json:"time,omitzero"` // in milliseconds, to clear their own board
}

// Ready tells the host whether a player is ready for the next round.
type Ready struct {
	Player PlayerID
	Ready  bool
}

func (c Ready) Decide(s *State, _ Moment) ([]Fact, error) {
	p, err := s.Seated(c.Player)
	switch {
	case err != nil:
		return nil, err
	case !s.BetweenRounds():
		return nil, ErrInProgress
	case p.Ready == c.Ready:
		return nil, nil
	}
	return []Fact{readied(c)}, nil
}

type readied struct {
	Player PlayerID `json:"player"`
	Ready  bool     `json:"ready"`
}

func (readied) Type() string { return "readied" }

func (f readied) Apply(s *State, at Time) error {
	return s.Update(f.Player, func(p *Player) { p.Ready, p.ReadyAt = f.Ready, at })
}

// maxScreenSide is beyond any real screen, in CSS pixels.
const maxScreenSide = 20_000

// Screen is a player saying how much space they have for a board, so that the host
// can be warned of one that is too large for them.
type Screen struct {
	Player        PlayerID
	Width, Height int
}

func (c Screen) Decide(s *State, _ Moment) ([]Fact, error) {
	p, size := s.Player(c.Player), [2]int{c.Width, c.Height}
	switch {
	case p == nil:
		return nil, errNoPlayer
	case min(c.Width, c.Height) < 1 || max(c.Width, c.Height) > maxScreenSide:
		return nil, BadRequest(`A screen has a "width" and a "height", each from 1 to %d.`, maxScreenSide)
	case p.Screen == size:
		return nil, nil
	}
	return []Fact{screened{p.ID, size}}, nil
}

type screened struct {
	Player PlayerID `json:"player"`
	Screen [2]int   `json:"screen"`
}

func (screened) Type() string { return "screened" }

func (f screened) Apply(s *State, _ Time) error {
	return s.Update(f.Player, func(p *Player) { p.Screen = f.Screen })
}
