package game

import "github.com/go-json-experiment/json/jsontext"

// An Event is one thing that happened in a room.
type Event struct {
	Seq  uint64 // one more than the event before
	At   Time
	fact Fact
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
func NewEvent(seq uint64, at Time, f Fact) Event { return Event{seq, at, f} }

// FactOf returns what e says. It is no method, since programs outside the rules have the type too.
func FactOf(e Event) Fact { return e.fact }

// Begins reports whether e is the first event of a round.
func (e Event) Begins() bool {
	_, ok := e.fact.(Started)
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
	return f.Record, f.Record.ReplayID != ""
}

// Message returns e as the players hear it: a JSON object.
func (e Event) Message() []byte {
	return MustMarshal(struct {
		Type string         `json:"type"`
		Seq  uint64         `json:"seq"`
		At   Time           `json:"at"`
		Fact jsontext.Value `json:",embed"`
	}{e.fact.Type(), e.Seq, e.At, MustMarshal(publicPart(e.fact))})
}
