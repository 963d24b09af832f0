package live

// These act on a room from outside it, for the server's admin or a club's members.

import (
	"context"

	"lianlian/room"
)

var closedByAdmin = Goodbye{4003, "the room is closed"}

// noSocket is that of a session which has no client.
type noSocket struct{}

func (noSocket) Queue([]byte)  {}
func (noSocket) Flush()        {}
func (noSocket) Close(Goodbye) {}

// Order carries out a command that comes from nobody in the room. An error is a [*room.Refusal].
func (rs *Rooms) Order(code string, c room.Command) error { return rs.OrderFor(free{}, code, c) }

// OrderFor is [Rooms.Order] for someone who pays.
func (rs *Rooms) OrderFor(payer Payer, code string, c room.Command) error {
	s := rs.Attach(code, noSocket{}, payer)
	defer s.Detach()
	answered := make(chan error, 1)
	q := s.newRequest(func(room.PlayerID) room.Command { return c }, func(o Outcome) { answered <- o.Err })
	q.order = true
	s.replica.post(q)
	select {
	case err := <-answered:
		return err
	case <-s.replica.done:
		return ErrUnavailable
	}
}

// Dossier reads a room. An error is a [*room.Refusal].
func (rs *Rooms) Dossier(ctx context.Context, code string) (d room.Dossier, err error) {
	err = rs.Ask(ctx, func(ctx context.Context) error {
		r, err := rs.read(ctx, code)
		if err != nil {
			return err
		} else if r.Closed() {
			return ErrNoRoom
		}
		d = r.Dossier()
		return nil
	})
	return d, err
}

// Rounds returns how many rounds this instance has ended. No other counts the same ones.
func (rs *Rooms) Rounds() int { return int(rs.rounds.Load()) }
