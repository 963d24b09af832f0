package live

import (
	"errors"
	"maps"
	"slices"
	"time"

	"lianlian/room"
)

// nextSeatTask returns a command that makes the seats agree better with the sockets, or nil.
//
// It works from the state alone, so whatever fails now is found again next time.
func (r *replica) nextSeatTask(draft *room.Room) room.Command {
	now := time.Now()
	if now.Before(r.seatsAt) {
		return nil
	}
	task := r.compareSeats(draft)
	if task == nil {
		r.seatsAt = now.Add(beatPeriod) // by when a process may have been found dead
	}
	return task
}

// markSeatsStale is for whatever may have changed a seat or a member. A claim changes neither.
func (r *replica) markSeatsStale() { r.seatsAt = time.Time{} }

func (r *replica) seatsAreStale() bool { return r.seatsAt.IsZero() }

func (r *replica) compareSeats(draft *room.Room) room.Command {
	held := 0
	for seat := range draft.Seats() {
		var task room.Command
		switch s := r.members.byPlayer[seat.Player]; {
		case s != nil && s.holds(seat):
			if seat.Silent != (s.silentSince != 0) {
				task = room.Silence{Player: s.player, Conn: s.conn, Since: s.silentSince}
			}
			s.name, s.avatar = seat.Name, seat.Avatar
			held++
		case s == nil && seat.Connected && r.orphaned(seat.Conn):
			task = room.Leave{Player: seat.Player, Conn: seat.Conn, Lost: seat.Conn.Process != r.rooms.heartbeat.process}
		}
		if task != nil && !r.postponed.has(task) {
			return task
		}
	}
	if held < len(r.members.byPlayer) {
		for _, player := range slices.Sorted(maps.Keys(r.members.byPlayer)) {
			if join := r.reseat(draft, r.members.byPlayer[player]); join != nil && !r.postponed.has(join) {
				return join
			}
		}
	}
	return nil
}

func (s *Session) holds(seat room.Seat) bool { return seat.Connected && seat.Conn == s.conn }

// orphaned reports whether a connection that no member here has is gone: it was this
// process's, or its process is dead.
func (r *replica) orphaned(conn room.Conn) bool {
	heartbeat := r.rooms.heartbeat
	return conn.Process == heartbeat.process || heartbeat.dead(conn.Process)
}

// reseat deals with a member who may not hold their seat. If it was lost with
// the store's data, or because this process was taken for dead, reseat returns
// the command that gets it back. If it was lost by the rules, the member goes.
func (r *replica) reseat(draft *room.Room, s *Session) room.Command {
	seat := draft.Seat(s.player)
	if s.holds(seat) {
		return nil
	}
	if seat.Conn.Newer(s.conn) {
		r.members.dismiss(s, replaced)
		return nil
	}
	join := room.Join{Player: s.player, Name: s.name, Avatar: s.avatar, Watch: &s.watching, Conn: s.conn}
	switch _, err := draft.Decide(join, r.rooms.Now(), 0); {
	case err == nil:
		return join
	case errors.Is(err, room.ErrRemoved):
		r.members.dismiss(s, removed)
	case errors.Is(err, room.ErrClosed):
		r.members.dismiss(s, closedByAdmin)
	default:
		r.members.dismiss(s, Reconnect) // and the refusal of their next join will say why
	}
	return nil
}
