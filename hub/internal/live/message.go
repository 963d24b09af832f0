package live

import (
	"time"

	"lianlian/room"
	"lianlian/room/store"
)

// A message is what a replica's inbox holds: a [*request], or one of the types below.
type message interface{ isMessage() }

type (
	// appended is the store's word that the log has grown. With no entry, some may have been missed.
	appended struct{ entry *store.Entry }

	// noted is a note from another instance.
	noted struct{ note []byte }

	// reacted is a reaction. Its request shows that its player is not idle.
	reacted struct {
		*request
		emoji string
	}

	measured struct {
		session   *Session
		roundTrip time.Duration
	}

	silenced struct {
		session *Session
		since   room.Time // 0 if the client answers again
	}

	detached struct{ session *Session }

	shutdown struct{}
)

func (appended) isMessage() {}
func (noted) isMessage()    {}
func (measured) isMessage() {}
func (silenced) isMessage() {}
func (detached) isMessage() {}
func (shutdown) isMessage() {}
func (*request) isMessage() {}

// post waits for room in the inbox, unless the replica has ended.
func (r *replica) post(m message) {
	select {
	case r.inbox <- m:
	case <-r.done:
	}
}

// offer is post for a caller that must not block. It drops the message if the inbox is
// full, so it is only for those that the network could have lost as well.
func (r *replica) offer(m message) {
	select {
	case r.inbox <- m:
	default:
	}
}
