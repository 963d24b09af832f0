package room

import "fmt"

// decoders has an entry for each kind of fact, by name.
var decoders = map[string]func([]byte) (fact, error){
	joined{}.name():     decode[joined],
	watching{}.name():   decode[watching],
	left{}.name():       decode[left],
	removed{}.name():    decode[removed],
	hosted{}.name():     decode[hosted],
	delegated{}.name():  decode[delegated],
	silence{}.name():    decode[silence],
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
	matched{}.name():    unpackMatched,
	credited{}.name():   decode[credited],
	released{}.name():   decode[released],
	hinted{}.name():     decode[hinted],
	cleared{}.name():    decode[cleared],
	aimed{}.name():      decode[aimed],
	shuffled{}.name():   decode[shuffled],
	undone{}.name():     decode[undone],
	paused{}.name():     decode[paused],
	resumed{}.name():    decode[resumed],
	stopping{}.name():   decode[stopping],
	ended{}.name():      decode[ended],
}

// EncodeEvents returns events in the stored format, secrets included. That is not
// text: for each event it packs a name, a seq, a time and the fact.
func EncodeEvents(events []Event) []byte {
	const enoughForMostClaims = 96
	b := make([]byte, 0, enoughForMostClaims)
	for _, e := range events {
		b = packInts(packBytes(b, e.fact.name()), int64(e.Seq), int64(e.At))
		if f, ok := e.fact.(matched); ok {
			b = packBytes(b, f.pack(make([]byte, 0, enoughForMostClaims)))
		} else {
			b = packBytes(b, mustMarshal(e.fact))
		}
	}
	return b
}

// DecodeEvents reverses [EncodeEvents]. An event or a field that this version
// doesn't know is an error: to skip it would be to play another game than the
// newer instance that wrote it.
func DecodeEvents(data []byte) (events []Event, err error) {
	for u := (unpacker{data: data}); u.more(); {
		name, e, body := u.bytes(), Event{Seq: uint64(u.int64()), At: Time(u.int64())}, u.bytes()
		if u.err != nil {
			return nil, fmt.Errorf("reading events: %w", u.err)
		}
		decoder, ok := decoders[string(name)]
		if !ok {
			return nil, fmt.Errorf("event %d is of the unknown type %.40q", e.Seq, name)
		}
		if e.fact, err = decoder(body); err != nil {
			return nil, fmt.Errorf("reading event %d (%s): %w", e.Seq, name, err)
		}
		events = append(events, e)
	}
	return events, nil
}

func decode[F fact](data []byte) (fact, error) {
	var f F
	err := unmarshalStrictly(data, &f)
	return f, err
}
