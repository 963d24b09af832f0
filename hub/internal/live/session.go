package live

import (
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

// A Session is one socket's time in one room. Its commands are carried out in order. Its
// methods block only while the room's queue is full, a crowd is joining, or its own join
// is unanswered. All but [Session.SetSilence] and [Session.Joined] are for one goroutine.
//
// An answer function must not block. It is called on the room's goroutine, once the
// command's events are queued. The exception is a join that gets no place under the
// limit on joins, which is answered on its caller's.
type Session struct {
	replica *replica
	socket  Socket
	payer   Payer
	joined  atomic.Bool
	joining chan struct{} // closed once the last join is answered; nil when that is known

	// Owned by the replica's goroutine.
	player      room.PlayerID
	conn        room.Conn
	seated      bool // among the members
	carried     int  // its part of the room's weight
	roundTrip   time.Duration
	silentSince room.Time // 0 while the client answers
	summary     []byte    // the last that it was sent
	name        string    // these three are to join again with, should the store lose the seat
	avatar      string
	watching    bool
}

// Joined reports whether a join has ever succeeded.
func (s *Session) Joined() bool { return s.joined.Load() }

// Join asks to be let in, on the session's own connection, and sends the room's state.
func (s *Session) Join(c room.Join, answer func(Outcome)) {
	s.awaitJoin()
	release := func() {}
	if rooms := s.replica.rooms; rooms.Ready() { // while the store is down, a join should fail without queueing
		if release = rooms.joins.acquire(); release == nil {
			answer(Outcome{Err: ErrUnavailable})
			return
		}
	}
	answered := make(chan struct{})
	q := s.newRequest(nil, func(o Outcome) {
		release()
		answer(o)
		close(answered)
	})
	q.join, s.joining = &c, answered
	s.replica.post(q)
}

// awaitJoin keeps what follows a join out of the join's group, since it depends on the answer.
func (s *Session) awaitJoin() {
	if s.joining != nil {
		select {
		case <-s.joining:
		case <-s.replica.done:
		}
		s.joining = nil
	}
}

// Do carries out the command that build makes for the session's player.
func (s *Session) Do(build func(room.PlayerID) room.Command, answer func(Outcome)) {
	s.awaitJoin()
	s.replica.post(s.newRequest(build, answer))
}

// React sends the room a reaction from the session's player.
func (s *Session) React(emoji string, answer func(Outcome)) {
	s.awaitJoin()
	attend := func(player room.PlayerID) room.Command { return room.Attend{Player: player} }
	s.replica.post(reacted{s.newRequest(attend, answer), emoji})
}

func (s *Session) newRequest(build func(room.PlayerID) room.Command, answer func(Outcome)) *request {
	return &request{session: s, build: build, answer: answer, arrived: s.replica.rooms.Now(), deadline: time.Now().Add(storeTimeout)}
}

// SetRoundTrip gives the room a new figure to show for the session's player.
func (s *Session) SetRoundTrip(roundTrip time.Duration) { s.replica.offer(measured{s, roundTrip}) }

// SetSilence tells the room for how long the client has not answered, or with 0 that it
// answers again.
func (s *Session) SetSilence(length time.Duration) {
	var since room.Time
	if length > 0 {
		since = s.replica.rooms.Now().Add(-length)
	}
	s.replica.post(silenced{s, since})
}

// Detach ends the session, and marks its player as away.
func (s *Session) Detach() { s.replica.post(detached{s}) }
