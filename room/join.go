package room

import (
	"slices"
	"time"
)

const (
	maxPlayers, maxWatchers = 64, 200

	// seatGrace is how long a full room keeps a seat between rounds.
	seatGrace = time.Minute
)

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
	if c.Name != "" || who.Name == "" {
		if who.Name, err = nameText.clean(c.Name); err != nil {
			return nil, err
		}
	}
	watch, err := c.watches(s, p)
	switch {
	case err != nil, p != nil && p.Watching == watch:
	case watch:
		facts, err = s.makeSpace(true, m.now)
	default:
		facts, err = s.findSeat(&who, m.now)
	}
	if err != nil {
		return nil, err
	}

	who.Connected = true
	if p != nil && p.Connected && p.Conn.Process != c.Conn.Process {
		// Nobody has been here to see them leave, perhaps for weeks.
		facts = append(facts, Leave{Lost: true}.pause(s, m.now)...)
	}
	if watch {
		facts = append(facts, watching{watcher{who.ID, who.Name}, who.Seat, c.Conn})
	} else {
		facts = append(facts, joined{who, c.Conn})
	}
	if host := s.hostOnArrival(who, m.now); host != s.Host {
		facts = append(facts, hosted{host})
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
	case c.Conn.Process == p.Conn.Process && c.Conn.ID == p.Conn.ID:
		return false, errInProgress
	}
	return false, nil // on a new socket, a player always gets in
}

// findSeat gives who a badge that no player has, and returns the facts that free it.
func (s *state) findSeat(who *profile, now Time) ([]fact, error) {
	facts, err := s.makeSpace(false, now)
	if err != nil {
		return nil, err
	}
	wears := func(p *player) bool {
		return !p.Watching && p.Badge == who.Badge && !slices.Contains(facts, fact(removed{Player: p.ID}))
	}
	for slices.ContainsFunc(s.Players, wears) {
		who.Badge = (who.Badge + 1) % maxPlayers
	}
	return facts, nil
}

// makeSpace for one more spectator, or one more player, takes the place of whoever
// has been gone longest. Otherwise people who went home would keep a room full.
func (s *state) makeSpace(watching bool, now Time) ([]fact, error) {
	most, full := maxPlayers, errRoomFull
	if watching {
		most, full = maxWatchers, errEnoughWatchers
	}
	var longestGone *player
	for _, p := range s.Players {
		if p.Watching != watching {
			continue
		}
		most--
		if s.wentHome(p, now) && (longestGone == nil || p.LeftAt < longestGone.LeftAt) {
			longestGone = p
		}
	}
	switch {
	case most > 0:
		return nil, nil
	case longestGone == nil:
		return nil, full
	}
	return []fact{removed{Player: longestGone.ID}}, nil
}

func (s *state) wentHome(p *player, now Time) bool {
	return !p.Connected && p.ID != s.Host && (!p.listed() || s.betweenRounds() && now.Sub(p.LeftAt) >= seatGrace)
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
	p.Conn, p.Connected, p.LeftAt, p.Benched, p.IdleSince = conn, true, 0, false, at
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
	p.profile, p.Watching = f.Player, false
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
	p := s.arrive(f.Watcher.ID, f.Seat, f.Conn, at)
	p.Name, p.Watching, p.Ready, p.Team, p.Pinned = f.Watcher.Name, true, false, 0, false
	return nil
}
