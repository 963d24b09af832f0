package game

import (
	"bytes"
	"fmt"
)

// An Event is one thing that happened in a room.
type Event struct {
	Seq  uint64 // one more than the event before
	At   Time
	fact Fact

	message string // if it has been encoded already
}

// A Fact is what an event says. Its JSON is part of the stored format and, but for the
// fields that are tagged secret, of the protocol.
type Fact interface {
	Type() string

	// Apply decides nothing. It changes no board, slice or map in place but the players, since
	// facts are first tried on a copy of the state that shares those.
	Apply(s *State, at Time) error
}

// NewEvent returns an event that was stored, or is retold.
func NewEvent(seq uint64, at Time, f Fact) Event { return Event{Seq: seq, At: at, fact: f} }

// FactOf returns what e says. It is no method, since programs outside the rules have the type too.
func FactOf(e Event) Fact { return e.fact }

// Begins reports whether e is the first event of a round.
func (e Event) Begins() bool {
	_, ok := e.fact.(Started)
	return ok
}

// Ends reports whether e gives a round its result.
func (e Event) Ends() bool {
	_, ok := e.fact.(Ended)
	return ok
}

// Arrival returns the connection on which someone has come, to play or to watch,
// if that is what e says.
func (e Event) Arrival() (Conn, bool) {
	switch f := e.fact.(type) {
	case Joined:
		return f.Conn, f.Player.Bot == ""
	case Watching:
		return f.Conn, true
	}
	return Conn{}, false
}

// Result returns what to store before e is, if e ends a round and has only just
// been decided.
func (e Event) Result() (Result, bool) {
	f, _ := e.fact.(Ended)
	return f.Record, f.Record.ReplayID != "" || f.Record.Challenge != ""
}

// Message returns e as the players hear it: a JSON object.
func (e Event) Message() []byte {
	if e.message != "" {
		return []byte(e.message)
	}
	// The fact's members follow the header's. To embed them would encode them twice.
	return encode(func(b *bytes.Buffer) {
		fmt.Fprintf(b, `{"type":"%s","seq":%d,"at":%d`, e.fact.Type(), e.Seq, e.At)
		header := b.Len()
		mustWrite(b, publicPart(e.fact), unchecked, jsonOptions)
		if fact := b.Bytes()[header:]; len(fact) > len("{}") {
			fact[0] = ','
		} else {
			b.Truncate(header)
			b.WriteByte('}')
		}
	})
}
