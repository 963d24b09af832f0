package game

import (
	"encoding/json"
	"errors"
	"reflect"
	"strconv"
	"strings"
	"time"

	"lianlian/room/internal/words"
)

// A Verb is one type of command, as a client sends it.
type Verb struct {
	Type  string
	Args  reflect.Type
	parse func(frame []byte) (Request, error)
}

// A Sender is who a command came from, and what the server measured of it.
type Sender struct {
	Player    PlayerID
	Arrived   Time
	RoundTrip time.Duration
	Filter    *words.Filter // the server's
	Found     Creations     // those that the command names
}

// A Request is a command that has been read, and lacks only its sender.
type Request struct {
	Command func(Sender) Command
}

// NewVerb returns the verb whose fields are those of the struct A. Any that is a pointer or
// raw JSON must be given, unless it is tagged omitzero.
func NewVerb[A any](name string, build func(A, Sender) Command) Verb {
	needed, names := required(reflect.TypeFor[A]())
	return Verb{name, reflect.TypeFor[A](), func(frame []byte) (r Request, err error) {
		var args A
		if err := readFrame(frame, &args); err != nil {
			return r, err
		}
		for _, field := range needed {
			if reflect.ValueOf(&args).Elem().FieldByIndex(field).IsNil() {
				return r, BadRequest("The command %q needs %s.", name, names)
			}
		}
		r.Command = func(from Sender) Command { return build(args, from) }
		return r, nil
	}}
}

// required returns the indexes of the fields that must be given, and their names for a sentence.
func required(args reflect.Type) (fields [][]int, list string) {
	var names []string
	for field := range args.Fields() {
		optional := strings.HasSuffix(field.Tag.Get("json"), ",omitzero")
		if !optional && (field.Type.Kind() == reflect.Pointer || field.Type == reflect.TypeFor[json.RawMessage]()) {
			fields, names = append(fields, field.Index), append(names, strconv.Quote(field.Tag.Get("json")))
		}
	}
	if last := len(names) - 1; last > 0 {
		return fields, strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return fields, strings.Join(names, "")
}

// readFrame reads a client's JSON object into a struct. An error is a [*Refusal].
func readFrame(frame []byte, into any) error {
	err := json.Unmarshal(frame, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return BadRequest("The field %q can't hold that %.40s.", wrong.Field, wrong.Value)
	} else if err != nil {
		return BadRequest("A frame must hold one JSON object.")
	}
	return nil
}

// ParseCommand reads a frame whose type is known already. An error is a [*Refusal].
func (b *Rulebook) ParseCommand(kind string, frame []byte) (Request, error) {
	for _, feature := range b.Features() {
		for _, verb := range feature.Verbs {
			if verb.Type == kind {
				return verb.parse(frame)
			}
		}
	}
	return Request{}, BadRequest("There is no command %.40q.", kind)
}
