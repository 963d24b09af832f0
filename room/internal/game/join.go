package game

import "lianlian/room/internal/words"

// Join lets someone in, or gives their place to a new connection. If they have
// been here before, they may leave Name and Avatar empty and Watch nil to stay as they were.
type Join struct {
	Player PlayerID
	Name   string
	Watch  *bool // as a spectator; otherwise a newcomer plays
	Conn   Conn

	Avatar   string // the room gives one in place of any that it doesn't know
	Language string // such as "zh", for a name that is handed out
	Filter   *words.Filter
}

func (c Join) Decide(s *State, m Moment) (facts []Fact, err error) {
	p, who := s.Player(c.Player), Profile{ID: c.Player, Seat: s.LastSeat + 1}
	if err := c.vetPrivacy(s); err != nil {
		return nil, err
	}
	switch err := s.admits(c.Player); {
	case isAdmin(c.Player):
		return c.asAdmin(s, m.Now)
	case err != nil:
		return nil, err
	case p != nil:
		who = p.Profile
	}
	name, given, err := s.nameOnArrival(c, &who, m.Seed)
	if err != nil {
		return nil, err
	}
	watch, err := c.watches(s, p)
	if err == nil && (p == nil || p.Watching != watch) {
		facts, err = s.FindPlace(&who, watch, m.Now)
		if err != nil && p != nil && s.inCharge(p) && !c.Conn.sameSocket(p.Conn) {
			watch, err = p.Watching, nil // a host always gets in, if only as they were
		}
	}
	if err != nil {
		return nil, err
	}

	who.Name, who.NameGiven, who.Connected, who.Silent = s.DistinctName(&who, name), given, true, false
	who.Avatar = s.avatarOnArrival(c, &who, m.Seed)
	language := words.LanguageOf(c.Language)
	if p != nil && p.Connected && p.Conn.Process != c.Conn.Process {
		// Nobody has been here to see them leave, perhaps for weeks.
		facts = append(facts, s.absence(true, m.Now)...)
	}
	if watch {
		facts = append(facts, Watching{watcher{who.ID, who.Name, given, who.Avatar}, who.Seat, c.Conn, language})
	} else {
		who.Fields = who.Fields.placed()
		facts = append(facts, Joined{who, c.Conn, language})
	}
	if host := s.hostOnArrival(&who, watch, m.Now); host != s.Host {
		facts = append(facts, hosted{Player: host})
	}
	return facts, nil
}

// ErrPrivate refuses anyone but the one player of a private room.
var ErrPrivate = Refuse("room_full", "This is someone else's solo game.")

func (c Join) vetPrivacy(s *State) error {
	switch {
	case !s.NextMode().Private:
	case len(s.Players) > 0 && s.Players[0].ID != c.Player:
		return ErrPrivate
	case c.Watch != nil && *c.Watch:
		return BadRequest("A solo game has no spectators.")
	}
	return nil
}

// watches decides whether p, who is nil if they are new, is to be a spectator.
// A player can't leave a round with points that count in it.
func (c Join) watches(s *State, p *Player) (bool, error) {
	switch {
	case c.Watch == nil:
		return p != nil && p.Watching, nil
	case !*c.Watch || p == nil || !p.Listed() || s.BetweenRounds():
		return *c.Watch, nil
	case c.Conn.sameSocket(p.Conn):
		return false, ErrInProgress
	}
	return false, nil // on a new socket, a player always gets in
}

// arrive returns the record of someone who has just connected, new if need be.
func (s *State) arrive(id PlayerID, seat int, conn Conn, at Time) *Player {
	if !s.Attended() {
		for _, p := range s.Players {
			p.IdleSince = at // the bots have been asleep
		}
	}
	p := s.Player(id)
	if p == nil {
		p = &Player{Profile: Profile{ID: id, Seat: seat}}
		s.Players, s.LastSeat = append(s.Players, p), seat
	}
	p.Conn, p.Connected, p.Silent, p.LeftAt, p.Benched, p.IdleSince = conn, true, false, 0, false, at
	return p
}

// Joined seats a player or a bot, or brings one back.
type Joined struct {
	Player   Profile `json:"player"`
	Conn     Conn    `json:"conn,omitzero" secret:"true"`
	Language string  `json:"language,omitzero" secret:"true"`
}

func (Joined) Type() string { return "joined" }

func (f Joined) Apply(s *State, at Time) error {
	p := s.arrive(f.Player.ID, f.Player.Seat, f.Conn, at)
	f.Player.Fields = p.Fields.With(f.Player.Fields) // the event has none of their secrets
	p.Profile, p.Watching, p.StoodUp, p.Language = f.Player, false, false, f.Language
	return nil
}

// A watcher is what everyone may know of a spectator.
type watcher struct {
	ID        PlayerID `json:"id"`
	Name      string   `json:"name"`
	NameGiven bool     `json:"nameGiven,omitzero"`
	Avatar    string   `json:"avatar,omitzero"`
}

// Watching makes someone a spectator.
type Watching struct {
	Watcher  watcher `json:"watcher"`
	Seat     int     `json:"seat,omitzero" secret:"true"`
	Conn     Conn    `json:"conn,omitzero" secret:"true"`
	Language string  `json:"language,omitzero" secret:"true"`
}

func (Watching) Type() string { return "watching" }

func (f Watching) Apply(s *State, at Time) error {
	if p := s.Player(f.Watcher.ID); p != nil && !p.Watching {
		p.StoodUp = true
	}
	p := s.arrive(f.Watcher.ID, f.Seat, f.Conn, at)
	p.Name, p.NameGiven, p.Language, p.Watching, p.Ready = f.Watcher.Name, f.Watcher.NameGiven, f.Language, true, false
	p.Avatar = f.Watcher.Avatar
	return nil
}
