package game

import (
	"cmp"
	"iter"
)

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

func (c Conn) sameSocket(other Conn) bool { return c.Process == other.Process && c.ID == other.ID }

// A Seat says who plays or watches in a room, and through which connection.
type Seat struct {
	Player    PlayerID
	Name      string
	Conn      Conn // the last to hold the seat
	Connected bool
	Watching  bool
	Silent    bool
	Avatar    string
}

// Seats yields the seats of the room's people, in order of first arrival.
func (s *State) Seats() iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		for _, p := range s.Players {
			if p.Bot == "" && !yield(p.seat()) {
				return
			}
		}
	}
}

// Seat returns a player's seat, or the zero Seat if they have none.
func (s *State) Seat(id PlayerID) Seat {
	if p := s.Player(id); p != nil {
		return p.seat()
	}
	return Seat{}
}

func (p *Player) seat() Seat {
	return Seat{p.ID, p.Name, p.Conn, p.Connected, p.Watching, p.Silent, p.Avatar}
}

// Leave marks a player as away. They keep their seat and score. It is refused
// unless Conn still holds the seat, so that the end of an old socket can't
// unseat a new one.
type Leave struct {
	Player PlayerID
	Conn   Conn
	Lost   bool // with its process, and so nobody knows when
}

func (c Leave) Decide(s *State, m Moment) ([]Fact, error) {
	if !s.Player(c.Player).isOn(c.Conn) {
		return nil, errOldConn
	}
	return append(s.absence(c.Lost, m.Now), left{Player: c.Player}), nil
}

// Unseat takes a player's seat from whatever socket has it, as if they had joined on another.
// No client can send it. It is for a token that is no longer theirs.
type Unseat struct {
	Player PlayerID
}

func (c Unseat) Decide(s *State, m Moment) ([]Fact, error) {
	if p := s.Player(c.Player); p == nil || !p.Connected {
		return nil, nil
	}
	return append(s.absence(false, m.Now), left{c.Player, true}), nil
}

// absence pauses a round that can wait for its player. One who was lost with their
// process is known to have been here only until the last event.
func (s *State) absence(lost bool, now Time) []Fact {
	if lost {
		now = s.At
	}
	return s.pauseSince(now)
}

type left struct {
	Player   PlayerID `json:"player"`
	Unseated bool     `json:"unseated,omitzero" secret:"true"`
}

func (left) Type() string { return "left" }

func (f left) Apply(s *State, at Time) error {
	return s.Update(f.Player, func(p *Player) {
		p.Connected, p.Silent, p.Ready, p.LeftAt = false, false, false, at
		if f.Unseated {
			p.Conn = Conn{Since: p.Conn.Since + 1}
		}
	})
}
