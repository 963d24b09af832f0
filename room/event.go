package room

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
)

// An Event is one thing that happened in a room.
type Event struct {
	Seq  uint64 // one more than the event before
	At   Time
	fact fact
}

// A fact is what an event says. Its JSON is part of the stored format and,
// unless it is a secretive one, of the protocol.
type fact interface {
	name() string
	apply(s *state, at Time) error
}

// A secretive fact holds more than players may hear.
type secretive interface {
	public() any
}

// decoders has an entry for each kind of fact, by name.
var decoders = map[string]func([]byte) (fact, error){
	joined{}.name():     decode[joined],
	watching{}.name():   decode[watching],
	left{}.name():       decode[left],
	removed{}.name():    decode[removed],
	hosted{}.name():     decode[hosted],
	renamed{}.name():    decode[renamed],
	readied{}.name():    decode[readied],
	screened{}.name():   decode[screened],
	teamed{}.name():     decode[teamed],
	locked{}.name():     decode[locked],
	chatted{}.name():    decode[chatted],
	configured{}.name(): decode[configured],
	counting{}.name():   decode[counting],
	cancelled{}.name():  decode[cancelled],
	started{}.name():    decode[started],
	matched{}.name():    decode[matched],
	credited{}.name():   decode[credited],
	hinted{}.name():     decode[hinted],
	cleared{}.name():    decode[cleared],
	aimed{}.name():      decode[aimed],
	shuffled{}.name():   decode[shuffled],
	undone{}.name():     decode[undone],
	paused{}.name():     decode[paused],
	resumed{}.name():    decode[resumed],
	ended{}.name():      decode[ended],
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
	var body any = e.fact
	if s, ok := e.fact.(secretive); ok {
		body = s.public()
	}
	b := append(make([]byte, 0, 160), `{"type":"`...)
	b = append(b, e.fact.name()...)
	b = strconv.AppendUint(append(b, `","seq":`...), e.Seq, 10)
	b = strconv.AppendInt(append(b, `,"at":`...), int64(e.At), 10)
	// Every fact is an object with at least one field; its opening brace goes.
	return append(append(b, ','), mustMarshal(body)[1:]...)
}

// storedEvent is an event as a log keeps it.
type storedEvent[Fact any] struct {
	Type string `json:"type"`
	Seq  uint64 `json:"seq"`
	At   Time   `json:"at"`
	Fact Fact   `json:"fact"`
}

// EncodeEvents returns events in the stored format, secrets included.
func EncodeEvents(events []Event) []byte {
	stored := make([]storedEvent[fact], len(events))
	for i, e := range events {
		stored[i] = storedEvent[fact]{e.fact.name(), e.Seq, e.At, e.fact}
	}
	return mustMarshal(stored)
}

// DecodeEvents reverses [EncodeEvents]. An event or a field that this version
// doesn't know is an error: to skip it would be to play another game than the
// newer instance that wrote it.
func DecodeEvents(data []byte) ([]Event, error) {
	var stored []storedEvent[json.RawMessage]
	if err := unmarshalStrictly(data, &stored); err != nil {
		return nil, fmt.Errorf("reading events: %w", err)
	}
	events := make([]Event, len(stored))
	for i, e := range stored {
		decoder, ok := decoders[e.Type]
		if !ok {
			return nil, fmt.Errorf("event %d is of the unknown type %q", e.Seq, e.Type)
		}
		f, err := decoder(e.Fact)
		if err != nil {
			return nil, fmt.Errorf("reading event %d (%s): %w", e.Seq, e.Type, err)
		}
		events[i] = Event{Seq: e.Seq, At: e.At, fact: f}
	}
	return events, nil
}

func decode[F fact](data []byte) (fact, error) {
	var f F
	err := unmarshalStrictly(data, &f)
	return f, err
}

func unmarshalStrictly(data []byte, v any) error {
	d := json.NewDecoder(bytes.NewReader(data))
	d.DisallowUnknownFields()
	return d.Decode(v)
}

// mustMarshal is for this package's own types, which hold nothing that JSON
// can't.
func mustMarshal(v any) []byte {
	b, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return b
}
