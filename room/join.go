package room

import "slices"

// Join lets someone in, or gives their place to a new connection. If they have
// been here before, they may leave Name empty and Watch nil to stay as they were.
type Join struct {
	Player PlayerID
	Name   string
	Watch  *bool // as a spectator; otherwise a newcomer plays
	Conn   Conn
}

func (c Join) decide(s *state, m moment) (facts []fact, err error) {
	p, who := s.player(c.Player), profile{ID: c.Player, Seat: s.LastSeat + 1}
	switch {
	case p != nil:
		who = p.profile
	case slices.Contains(s.Banned, c.Player):
		return nil, ErrRemoved
	case s.Locked:
		return nil, errLocked
	}
	if s.Settings.mode().private {
		if err := s.admitsAlone(c); err != nil {
			return nil, err
		}
	}
	name := who.Name
	if c.Name != "" || name == "" {
		if name, err = nameText.clean(c.Name); err != nil {
			return nil, err
		}
	}
	watch, err := c.watches(s, p)
	if err == nil && (p == nil || p.Watching != watch) {
		facts, err = s.findPlace(&who, watch, m.now)
		if err != nil && p != nil && s.inCharge(p) && !c.Conn.sameSocket(p.Conn) {
			watch, err = p.Watching, nil // a host always gets in, if only as they were
		}
	}
	if err != nil {
		return nil, err
	}

	who.Name, who.Connected, who.Silent = s.distinctName(&who, name), true, false
	if p != nil && p.Connected && p.Conn.Process != c.Conn.Process {
		// Nobody has been here to see them leave, perhaps for weeks.
		facts = append(facts, Leave{Lost: true}.pause(s, m.now)...)
	}
	if watch {
		facts = append(facts, watching{watcher{who.ID, who.Name}, who.Seat, c.Conn})
	} else {
		facts = append(facts, joined{who, c.Conn})
	}
	if host := s.hostOnArrival(&who, watch, m.now); host != s.Host {
		facts = append(facts, hosted{Player: host})
	}
	return facts, nil
}

// watches decides whether p, who is nil if they are new, is to be a spectator.
// A player can't leave a round with points that count in it.
func (c Join) watches(s *state, p *player) (bool, error) {
	switch {
	case c.Watch == nil:
		return p != nil && p.Watching, nil
	case !*c.Watch || p == nil || !p.listed() || s.betweenRounds():
		return *c.Watch, nil
	case c.Conn.sameSocket(p.Conn):
		return false, errInProgress
	}
	return false, nil // on a new socket, a player always gets in
}

// arrive returns the record of someone who has just connected, new if need be.
func (s *state) arrive(id PlayerID, seat int, conn Conn, at Time) *player {
	if !s.attended() {
		for _, p := range s.Players {
			p.IdleSince, p.Aim = at, aim{} // the bots have been asleep
		}
	}
	p := s.player(id)
	if p == nil {
		p = &player{profile: profile{ID: id, Seat: seat}}
		s.Players, s.LastSeat = append(s.Players, p), seat
	}
	p.Conn, p.Connected, p.Silent, p.LeftAt, p.Benched, p.IdleSince = conn, true, false, 0, false, at
	return p
}

type joined struct {
	Player profile `json:"player"`
	Conn   Conn    `json:"conn,omitzero"`
}

func (joined) name() string { return "joined" }

func (f joined) public() any { return joined{Player: f.Player} }

func (f joined) apply(s *state, at Time) error {
	p := s.arrive(f.Player.ID, f.Player.Seat, f.Conn, at)
	p.profile, p.Watching, p.StoodUp = f.Player, false, false
	return nil
}

// A watcher is what everyone may know of a spectator.
type watcher struct {
	ID   PlayerID `json:"id"`
	Name string   `json:"name"`
}

type watching struct {
	Watcher watcher `json:"watcher"`
	Seat    int     `json:"seat,omitzero"`
	Conn    Conn    `json:"conn,omitzero"`
}

func (watching) name() string { return "watching" }

func (f watching) public() any { return watching{Watcher: f.Watcher} }

func (f watching) apply(s *state, at Time) error {
	if p := s.player(f.Watcher.ID); p != nil && !p.Watching {
		p.StoodUp = true
	}
	p := s.arrive(f.Watcher.ID, f.Seat, f.Conn, at)
	p.Name, p.Watching, p.Ready = f.Watcher.Name, true, false
	if !s.inSeries() {
		p.Team, p.Pinned = 0, false
	}
	return nil
}
