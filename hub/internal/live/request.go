package live

import (
	"context"
	"errors"
	"time"

	"lianlian/room"
)

// A request is a message that a client wants an answer to.
type request interface {
	message
	proposer
	header() *envelope

	// carryOut returns how many bytes the request added to the log.
	carryOut(context.Context, *replica) (logged int, err error)
}

// An envelope is what every request has.
type envelope struct {
	session *Session
	arrived room.Time
	answer  func(Outcome)

	// deadline counts from arrival, or each request would wait out those before it as well.
	deadline time.Time
}

func (e *envelope) header() *envelope { return e }

// serve carries out a request and answers it.
func (r *replica) serve(q request) {
	e := q.header()
	ctx, cancel := context.WithDeadline(context.Background(), e.deadline)
	defer cancel()
	queuedLong := time.Until(e.deadline) < storeTimeout/2

	logged, err := r.try(ctx, q)
	if queuedLong && ctx.Err() != nil && blamesStore(err) {
		r.markStale() // its time ran out in the queue, which is no sign of an outage
	} else {
		r.handleFailure(err)
	}
	e.answer(Outcome{Err: r.rooms.refusalFor(err), Logged: logged})
	if errors.Is(err, errBroken) {
		e.session.socket.Close(Reconnect)
	}
}

func (r *replica) try(ctx context.Context, q request) (logged int, err error) {
	defer breakOnPanic(&err)
	return q.carryOut(ctx, r)
}

type commandRequest struct {
	envelope
	build func(room.PlayerID) room.Command
}

func (q *commandRequest) propose(*replica) room.Command { return q.build(q.session.player) }

func (q *commandRequest) carryOut(ctx context.Context, r *replica) (int, error) {
	if !q.session.seated {
		return 0, errNotJoined
	}
	if err := r.reconcile(ctx, q.arrived); err != nil {
		return 0, err
	}
	logged, err := r.commit(ctx, q)
	if refusal, ok := errors.AsType[*room.NotedRefusal](err); ok {
		r.shareWithin(r.photoFinishes, refusal.Note)
	}
	return logged, err
}

type reactRequest struct {
	envelope
	emoji string
}

// A reaction is not logged, but it shows that its player is not idle.
func (q *reactRequest) propose(*replica) room.Command { return room.Attend{Player: q.session.player} }

func (q *reactRequest) carryOut(ctx context.Context, r *replica) (int, error) {
	if !q.session.seated {
		return 0, errNotJoined
	}
	note, err := room.Reaction(q.session.player, q.emoji)
	if err != nil {
		return 0, err
	}
	r.shareWithin(r.reactions, note)
	if !r.available() {
		return 0, nil // a reaction needs no store
	}
	return r.commit(ctx, q)
}

type joinRequest struct {
	envelope
	join    room.Join
	release func() // gives back its place under the joinLimit; nil if it has none
}

// The connection must be newer than the one that it replaces, whatever the clocks say.
func (q *joinRequest) propose(r *replica) room.Command {
	q.join.Conn = q.session.conn
	q.join.Conn.Since = max(r.rooms.Now(), r.room.Seat(q.join.Player).Conn.Since+1)
	return q.join
}

func (q *joinRequest) carryOut(ctx context.Context, r *replica) (int, error) {
	if q.release != nil {
		defer q.release()
	}
	if q.session.Joined() && q.join.Player != q.session.player {
		return 0, room.BadRequest("This socket has joined as another player.")
	}
	if r.room == nil {
		if err := r.load(ctx); err != nil {
			return 0, err
		}
	}
	if err := r.reconcile(ctx, q.arrived); err != nil {
		return 0, err
	}
	logged, err := r.commit(ctx, q)
	if err == nil {
		r.admit(q.session, q.join)
	}
	return logged, err
}

// admit makes a member of a session whose join is stored.
func (r *replica) admit(s *Session, join room.Join) {
	if older := r.members.byPlayer[join.Player]; older != nil && older != s {
		r.members.dismiss(older, replaced)
	}
	seat := r.room.Seat(join.Player)
	s.player, s.conn, s.name, s.watching = join.Player, join.Conn, seat.Name, seat.Watching
	if !s.joined.Swap(true) {
		r.rooms.players.Add(1)
	}
	r.members.add(s)
	r.markSeatsStale()
	r.sendState(s)
}
