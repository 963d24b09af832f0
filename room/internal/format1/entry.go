package format1

import (
	"fmt"
	"reflect"
	"slices"

	"lianlian/room/internal/game"
)

// WriteEvents returns events with their secrets. That is not text: for each event it packs
// a type, a seq, a time and the fact.
func WriteEvents(events []game.Event) (b []byte) {
	for _, e := range events {
		f := game.FactOf(e)
		fact := writeFact(f)
		b = packBytes(slices.Grow(b, 32+len(fact)), f.Type())
		b = packBytes(packInts(b, int64(e.Seq), int64(e.At)), fact)
	}
	return b
}

func writeFact(f game.Fact) []byte {
	switch f := f.(type) {
	case game.Matched:
		return packMatched(f)
	case game.Started:
		f.OwnBoards = false
		return marshal(f)
	}
	return marshal(f)
}

// ReadEvents reverses [WriteEvents].
func ReadEvents(book *game.Rulebook, data []byte) (events []game.Event, err error) {
	for u := (unpacker{data: data}); u.more(); {
		name, seq, at, body := u.bytes(), uint64(u.int64()), game.Time(u.int64()), u.bytes()
		if u.err != nil {
			return nil, fmt.Errorf("reading events: %w", u.err)
		}
		f, err := readFact(book, name, body)
		if err != nil {
			return nil, fmt.Errorf("reading event %d: %w", seq, err)
		}
		events = append(events, game.NewEvent(seq, at, f))
	}
	return events, nil
}

// Reread fails if what is written of e can't be read.
func Reread(book *game.Rulebook, e game.Event) error {
	_, err := ReadEvents(book, WriteEvents([]game.Event{e}))
	return err
}

func readFact(book *game.Rulebook, name, body []byte) (game.Fact, error) {
	zero := book.EventOfType(string(name))
	switch f := zero.(type) {
	case nil:
		return nil, fmt.Errorf("it is of the unknown type %.40q", name)
	case game.Matched:
		return unpackMatched(&unpacker{data: body})
	case game.Started:
		err := unmarshal(body, &f)
		if mode := book.ModeOf(f.Terms); mode != nil {
			f.OwnBoards = mode.OwnBoards
		}
		return f, err
	}
	f := reflect.New(reflect.TypeOf(zero))
	err := unmarshal(body, f.Interface())
	return f.Elem().Interface().(game.Fact), err
}
