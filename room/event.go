package room

// An Event is one thing that happened in a room.
type Event struct {
	Seq  uint64 // one more than the event before
	At   Time
	fact fact
}

// A fact is what an event says. Its JSON is part of the stored format and,
// unless it is a secretive or a handwritten one, of the protocol.
type fact interface {
	name() string
	apply(s *state, at Time) error
}

// A secretive fact holds more than players may hear.
type secretive interface {
	public() any
}

// A handwritten fact continues a JSON object with what players hear of it.
type handwritten interface {
	appendFields(b []byte) []byte
}

// Begins reports whether e is the first event of a round.
func (e Event) Begins() bool {
	_, ok := e.fact.(started)
	return ok
}

// Arrival returns the connection on which someone has come, to play or to watch,
// if that is what e says.
func (e Event) Arrival() (Conn, bool) {
	switch f := e.fact.(type) {
	case joined:
		return f.Conn, f.Player.Bot == ""
	case watching:
		return f.Conn, true
	}
	return Conn{}, false
}

// Message returns e as the players hear it: a JSON object.
func (e Event) Message() []byte {
	const enoughForMostClaims = 176
	return e.appendMessage(make([]byte, 0, enoughForMostClaims))
}

func (e Event) appendMessage(b []byte) []byte {
	b = appendString(b, `{"type":`, e.fact.name())
	b = appendInt(b, `,"seq":`, int64(e.Seq))
	b = appendInt(b, `,"at":`, e.At)
	switch f := e.fact.(type) {
	case handwritten:
		b = f.appendFields(b)
	case secretive:
		b = appendFields(b, f.public())
	default:
		b = appendFields(b, f)
	}
	return append(b, '}')
}
