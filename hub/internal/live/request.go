package live

import (
	"errors"
	"slices"
	"time"

	"lianlian/room"
)

// A request is a command that a client wants an answer to.
type request struct {
	session *Session
	build   func(room.PlayerID) room.Command
	join    *room.Join // in place of build
	answer  func(Outcome)
	arrived room.Time
	last    bool // its session has ended, and is detached once this is answered
	order   bool // from outside the room, which needs no seat

	// deadline counts from arrival, or each request would wait out those before it as well.
	deadline time.Time
}

func (q *request) patience() time.Duration { return time.Until(q.deadline) }

// enqueue puts a request in the next group, unless its session may not make it.
func (r *replica) enqueue(q *request) {
	switch s := q.session; {
	case q.join == nil && !s.seated && !q.order:
		q.answer(Outcome{Err: errNotJoined})
	case q.join != nil && s.Joined() && q.join.Player != s.player:
		q.answer(Outcome{Err: room.BadRequest("This socket has joined as another player.")})
	default:
		r.waiting = append(r.waiting, q)
	}
}

// command returns what the request asks of a room.
func (q *request) command(draft *room.Room, now room.Time) room.Command {
	if q.join == nil {
		return q.build(q.session.player)
	}
	// The connection must be newer than the one that it replaces, whatever the clocks say.
	join := *q.join
	join.Conn = q.session.conn
	join.Conn.Since = max(now, draft.Seat(join.Player).Conn.Since+1)
	return join
}

// answerFirst ends the request that has waited longest.
func (r *replica) answerFirst(v verdict) {
	q := r.waiting[0]
	if join, ok := v.command.(room.Join); ok && v.err == nil {
		r.admit(q.session, join)
	}
	if refusal, ok := errors.AsType[*room.NotedRefusal](v.err); ok {
		r.shareWithin(r.photoFinishes, refusal.Note)
	}
	r.waiting = slices.Delete(r.waiting, 0, 1)
	r.publishCreations() // since the client's next command may follow the answer at once
	q.answer(Outcome{Err: r.rooms.RefusalFor(v.err)})
	if errors.Is(v.err, errBroken) {
		q.session.socket.Close(Reconnect)
	}
	if q.last {
		r.detach(q.session)
	}
}

// admit makes a member of a session whose join is stored.
func (r *replica) admit(s *Session, join room.Join) {
	if older := r.members.byPlayer[join.Player]; older != nil && older != s {
		r.members.dismiss(older, replaced)
	}
	seat := r.room.Seat(join.Player)
	s.player, s.conn, s.name, s.avatar, s.watching = join.Player, join.Conn, seat.Name, seat.Avatar, seat.Watching
	if !s.joined.Swap(true) {
		r.rooms.players.Add(1)
	}
	r.members.add(s)
	r.markSeatsStale()
	r.sendState(s)
}

// detachInTurn lets a session keep its seat until its requests have been answered.
func (r *replica) detachInTurn(s *Session) {
	for _, q := range slices.Backward(r.waiting) {
		if q.session == s {
			q.last = true
			return
		}
	}
	r.detach(s)
}

func (r *replica) detach(s *Session) {
	r.members.remove(s)
	s.carry(0)
	r.markSeatsStale()
	if s.Joined() {
		r.rooms.players.Add(-1)
	}
	r.rooms.detach(r)
}
