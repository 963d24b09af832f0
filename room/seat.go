package room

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
}

// Seats yields the seats of the room's people, in order of first arrival.
func (r *Room) Seats() iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		for _, p := range r.state.Players {
			if p.Bot == "" && !yield(p.seat()) {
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

func (p *player) seat() Seat { return Seat{p.ID, p.Name, p.Conn, p.Connected, p.Watching, p.Silent} }

// Leave marks a player as away. They keep their seat and score. It is refused
// unless Conn still holds the seat, so that the end of an old socket can't
// unseat a new one.
type Leave struct {
	Player PlayerID
	Conn   Conn
	Lost   bool // with its process, and so nobody knows when
}

func (c Leave) decide(s *state, m moment) ([]fact, error) {
	if !s.player(c.Player).isOn(c.Conn) {
		return nil, errOldConn
	}
	return append(c.pause(s, m.now), left{c.Player}), nil
}

// pause stops a clock that can be stopped, as of when the player was last known to be here.
func (c Leave) pause(s *state, now Time) []fact {
	if c.Lost {
		return s.pauseSince(s.At)
	}
	return s.pauseSince(now)
}

type left struct {
	Player PlayerID `json:"player"`
}

func (left) name() string { return "left" }

func (f left) apply(s *state, at Time) error {
	return s.update(f.Player, func(p *player) {
		p.Connected, p.Silent, p.Ready, p.LeftAt = false, false, false, at
	})
}
