package live

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"lianlian/room"
	"lianlian/room/store"
)

// Work on a room fails in one of four ways:
//   - The rules refuse it, and only the player who asked is told.
//   - The rules have a bug. Nothing was stored, so the room goes on.
//   - The replica is broken, and its players must find another instance.
//   - Anything else is the store's failure, and the whole room is told to wait.

// Refusals that come from the store rather than the rules.
var (
	ErrNoRoom      = &room.Refusal{Reason: "no_room", Message: "There is no such room. It may have expired."}
	ErrUnavailable = &room.Refusal{Reason: "unavailable", Message: "The server can't reach its storage. Try again in a moment."}
)

var errNotJoined = room.BadRequest("Join the room first.")

// A rulesBug is a command that the rules could neither carry out nor rightly refuse.
type rulesBug struct {
	code    string
	command room.Command
	cause   error // not unwrapped, or it might pass for a refusal or the store's error
}

func (b *rulesBug) Error() string {
	return fmt.Sprintf("deciding %T in room %s: %v", b.command, b.code, b.cause)
}

// errBroken means that a replica can't be trusted with its room, usually
// because a newer version has written something that this one doesn't know.
var errBroken = errors.New("this instance can't follow the room's log")

func broken(cause error) error { return fmt.Errorf("%w: %w", errBroken, cause) }

// breakOnPanic is to be deferred. A bug or damaged data then costs one room, and not
// the process.
func breakOnPanic(err *error) {
	if cause := recover(); cause != nil {
		*err = broken(fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
	}
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

func blamesStore(err error) bool {
	return err != nil && !is[*room.Refusal](err) && !is[*rulesBug](err) && !errors.Is(err, errBroken)
}

// handleFailure tells the members of an error that concerns them all. err may be nil.
func (r *replica) handleFailure(err error) {
	switch {
	case errors.Is(err, errBroken):
		for _, s := range r.members.byPlayer {
			r.members.dismiss(s, Reconnect)
		}
		r.unload()
	case blamesStore(err):
		if r.warnedAt.IsZero() {
			r.members.broadcast(statusMessage(false))
		}
		r.failedAt = time.Now()
		r.warnedAt = r.failedAt
		r.markStale()
	}
}

func (r *replica) available() bool { return r.failedAt.IsZero() }

// announceAvailable is to be called after a write. A read is not enough, since a full
// disk can still be read.
func (r *replica) announceAvailable() {
	if !r.warnedAt.IsZero() {
		r.members.broadcast(statusMessage(true))
	}
	r.warnedAt = time.Time{}
}

// RefusalFor returns what a player may be told of err. Any cause that is the
// server's own goes to the log instead.
func (rs *Rooms) RefusalFor(err error) error {
	switch {
	case err == nil || is[*room.Refusal](err):
		return err
	case errors.Is(err, store.ErrNoRoom):
		return ErrNoRoom
	}
	rs.logFailure(err)
	return ErrUnavailable
}

// logFailure limits each kind of failure apart, so that a flood of one can't hide another.
func (rs *Rooms) logFailure(err error) {
	switch {
	case is[*rulesBug](err):
		rs.bugLog.Do(func() { rs.log.Error("a bug in the rules stopped a command; its room goes on", "cause", err) })
	case errors.Is(err, errBroken):
		rs.brokenLog.Do(func() { rs.log.Error("gave up a room, and told its players to reconnect", "cause", err) })
	case errors.Is(err, store.ErrNoRoom), errors.Is(err, context.Canceled):
	case blamesStore(err):
		rs.outageLog.Do(func() { rs.log.Warn("refusing commands as unavailable", "cause", err) })
	}
}
