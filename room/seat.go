package room

import (
	"cmp"
	"iter"
	"slices"
)

const maxPlayers = 64

// A Conn names one socket of one process.
type Conn struct {
	Process string `json:"process"`
	ID      uint64 `json:"id"`    // unique within the process
	Since   Time   `json:"since"` // when it first joined
}

// Newer reports whether c joined after other. Of two different connections
// exactly one is the newer, so instances always agree on which keeps a seat.
func (c Conn) Newer(other Conn) bool {
	return cmp.Or(
		cmp.Compare(c.Since, other.Since),
		cmp.Compare(c.Process, other.Process),
		cmp.Compare(c.ID, other.ID),
	) > 0
}

// A Seat says who sits in a room, and through which connection.
type Seat struct {
	Player    PlayerID
	Name      string
	Conn      Conn // the last to hold the seat
	Connected bool
}

// Seats yields the room's seats, in order of first arrival.
func (r *Room) Seats() iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		for _, p := range r.state.Players {
			if !yield(p.seat()) {
				return
			}
		}
	}
}

// Seat returns a player's seat, or the zero Seat if they have none.
func (r *Room) Seat(id PlayerID) Seat {
	if p := r.state.player(id); p != nil {
		return p.seat()
	}
	return Seat{}
}

func (p *player) seat() Seat { return Seat{p.ID, p.Name, p.Conn, p.Connected} }

// Join seats a player, or gives their seat to a new connection. A player who
// has a seat may leave Name empty to keep the one they have.
type Join struct {
	Player PlayerID
	Name   string
	Conn   Conn
}

func (c Join) decide(s *state, m moment) ([]fact, error) {
	var (
		who   profile
		facts []fact
		err   error
	)
	if p := s.player(c.Player); p != nil {
		who = p.profile
	} else if who, facts, err = s.newSeat(c.Player); err != nil {
		return nil, err
	}
	if c.Name != "" || who.Name == "" {
		if who.Name, err = nameText.clean(c.Name); err != nil {
			return nil, err
		}
	}
	who.Connected = true
	facts = append(facts, joined{who, c.Conn})
	if host := s.hostOnArrival(who, m.now); host != s.Host {
		facts = append(facts, hosted{host})
	}
	return facts, nil
}

// newSeat finds a seat for a newcomer, and returns the facts that free it.
func (s *state) newSeat(id PlayerID) (profile, []fact, error) {
	switch {
	case slices.Contains(s.Banned, id):
		return profile{}, nil, ErrRemoved
	case s.Locked:
		return profile{}, nil, errLocked
	}
	who := profile{ID: id, Seat: s.LastSeat + 1}
	if len(s.Players) < maxPlayers {
		for slices.ContainsFunc(s.Players, func(p *player) bool { return p.Badge == who.Badge }) {
			who.Badge++
		}
		return who, nil, nil
	}
	// Without this, people who went home long ago would keep a room full.
	var longestGone *player
	for _, p := range s.Players {
		if p.Benched && p.ID != s.Host && (longestGone == nil || p.LeftAt < longestGone.LeftAt) {
			longestGone = p
		}
	}
	if longestGone == nil {
		return profile{}, nil, errRoomFull
	}
	who.Badge = longestGone.Badge
	return who, []fact{removed{Player: longestGone.ID}}, nil
}

type joined struct {
	Player profile `json:"player"`
	Conn   Conn    `json:"conn,omitzero"`
}

func (joined) name() string { return "joined" }

func (f joined) public() any { return joined{Player: f.Player} }

func (f joined) apply(s *state, _ Time) error {
	arrived := player{profile: f.Player, Conn: f.Conn}
	if p := s.player(f.Player.ID); p != nil {
		*p = arrived
		return nil
	}
	s.Players = append(s.Players, &arrived)
	s.LastSeat = f.Player.Seat
	return nil
}

// Leave marks a player as away. They keep their seat and score. It is refused
// unless Conn still holds the seat, so that the end of an old socket can't
// unseat a new one.
type Leave struct {
	Player PlayerID
	Conn   Conn
}

func (c Leave) decide(s *state, _ moment) ([]fact, error) {
	if p := s.player(c.Player); p == nil || !p.Connected || p.Conn != c.Conn {
		return nil, errOldConn
	}
	return []fact{left{c.Player}}, nil
}

type left struct {
	Player PlayerID `json:"player"`
}

func (left) name() string { return "left" }

func (f left) apply(s *state, at Time) error {
	return s.update(f.Player, func(p *player) {
		p.Connected, p.Ready, p.LeftAt = false, false, at
	})
}
