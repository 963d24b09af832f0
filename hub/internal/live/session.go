package live

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"lianlian/room"
)

// A Socket is the way to one client. None of its methods may block, so that a
// slow client never slows its room.
type Socket interface {
	// Queue adds a JSON message, which the socket must not change.
	Queue(message []byte)
	// Flush sends what is queued, together.
	Flush()
	// Close sends what is queued, says why, and hangs up.
	Close(why Goodbye)
}

// A Goodbye tells a client why its socket is closed, and so whether to come back.
type Goodbye struct {
	Code int // a websocket close code
	Text string
}

// Reconnect sends a client to find an instance that can serve it.
var Reconnect = Goodbye{1012, "reconnect"}

var (
	replaced = Goodbye{4001, "joined on another socket"}
	removed  = Goodbye{4002, "removed by the host"}
)

// A Session is one socket's time in one room. Its commands are carried out and
// answered in order; its methods block only while the room's queue is full, or a
// crowd is joining.
//
// An answer is nil or a [*room.Refusal]. It is given once the command's events are
// queued, on the room's goroutine, by a function that must not block. Only a join
// that finds no way through the crowd is answered out of turn, by its caller.
type Session struct {
	replica *replica
	socket  Socket
	joined  atomic.Bool

	// Owned by the replica's goroutine.
	player      room.PlayerID
	conn        room.Conn
	seated      bool // among the members
	roundTrip   time.Duration
	silentSince room.Time // 0 while the client answers
	name        string    // these two are to join again with, should the store lose the seat
	watching    bool
}

// Joined reports whether a join has ever succeeded.
func (s *Session) Joined() bool { return s.joined.Load() }

// Join asks to be let in, on the session's own connection, and sends the room's state.
func (s *Session) Join(c room.Join, answer func(error)) {
	leave := func() {}
	if rooms := s.replica.rooms; rooms.Ready() { // or else the sooner it fails the better
		if leave = rooms.door.enter(); leave == nil {
			answer(ErrUnavailable)
			return
		}
	}
	arrived := s.replica.rooms.Now()
	s.request(answer, func(ctx context.Context) error {
		defer leave()
		return s.join(ctx, c, arrived)
	})
}

// Do carries out the command that build makes for the session's player.
func (s *Session) Do(build func(room.PlayerID) room.Command, answer func(error)) {
	arrived := s.replica.rooms.Now()
	s.request(answer, func(ctx context.Context) error {
		r := s.replica
		if !s.seated {
			return errNotJoined
		}
		if err := r.settle(ctx, arrived); err != nil {
			return err
		}
		r.logged = 0
		err := r.commit(ctx, func() room.Command { return build(s.player) })
		if noted, ok := errors.AsType[*room.NotedRefusal](err); ok {
			r.mention(r.closeCalls, noted.Note)
		}
		return err
	})
}

// Logged returns how many bytes a command has added to the log. Only the answer to
// one that succeeded may ask.
func (s *Session) Logged() int { return s.replica.logged }

// SetSilence tells the room for how long the client has not answered, or with 0 that it
// answers again.
func (s *Session) SetSilence(length time.Duration) {
	r, since := s.replica, room.Time(0)
	if length > 0 {
		since = r.rooms.Now().Add(-length)
	}
	r.post(func() {
		s.silentSince = since
		r.doubtSeats()
	})
}

// Detach ends the session, and marks its player as away.
func (s *Session) Detach() {
	r := s.replica
	r.post(func() {
		r.members.remove(s)
		r.doubtSeats()
		if s.Joined() {
			r.rooms.players.Add(-1)
		}
		r.rooms.detach(r)
	})
}

func (s *Session) request(answer func(error), work func(context.Context) error) {
	r := s.replica
	// Counted from now, or each command would wait out those before it as well.
	ctx := r.rooms.deadlines.next()
	r.post(func() {
		err := r.attempt(ctx, work)
		answer(r.rooms.refusalFor(err))
		if errors.Is(err, errBroken) {
			s.socket.Close(Reconnect)
		}
	})
}

func (s *Session) join(ctx context.Context, c room.Join, arrived room.Time) error {
	r, player := s.replica, c.Player
	if s.Joined() && player != s.player {
		return room.BadRequest("This socket has joined as another player.")
	}
	if r.room == nil {
		if err := r.load(ctx); err != nil {
			return err
		}
	}
	if err := r.settle(ctx, arrived); err != nil {
		return err
	}
	c.Conn = s.conn
	err := r.commit(ctx, func() room.Command {
		// Newer than the socket that it replaces, whatever the clocks say.
		c.Conn.Since = max(r.rooms.Now(), r.room.Seat(player).Conn.Since+1)
		return c
	})
	if err != nil {
		return err
	}
	if older := r.members.byPlayer[player]; older != nil && older != s {
		r.members.dismiss(older, replaced)
	}
	seat := r.room.Seat(player)
	s.player, s.conn, s.name, s.watching = player, c.Conn, seat.Name, seat.Watching
	if !s.joined.Swap(true) {
		r.rooms.players.Add(1)
	}
	r.members.add(s)
	r.doubtSeats()
	r.sendState(s)
	return nil
}
