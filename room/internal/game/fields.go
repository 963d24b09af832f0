package game

import (
	"fmt"
	"maps"
	"reflect"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Fields are what modes add to a record of the core, such as a player or a round. In
// JSON they stand beside the record's own.
//
// Neither a Fields nor a value in one is ever changed in place, so records may share them.
type Fields map[string]fieldValue

// A Field is the typed key of one of those values.
type Field[T any] struct{ name string }

// A Place says where players see a field. One that has none is a secret of the server's.
type Place uint

// The places of a field.
const (
	OnSettings  Place = 1 << iota
	OnRoom            // the room object alone
	OnCountdown       // the room object, and the event countdown
	OnTerms           // the room object, and the event started
	OnOutcome         // the room object, and the event finished
	OnPlayer
	OnStanding // a result copies it from the player
	OnMove     // the events matched, credited and shuffled

	// Lasting is added for a field that outlives a deal, if it is a player's, or a
	// countdown, if it is the room's.
	Lasting

	// Running is added for a standing's field that starts from zero with each deal, as a
	// replay then does.
	Running

	Secret Place = 0
)

// A declaration describes a field.
type declaration struct {
	Mode  string
	Type  reflect.Type
	Place Place
}

// declared has every field by name. It is filled as the modes' packages are initialised.
var declared = map[string]declaration{}

// Declare returns a mode's new field. Its name is part of the stored format, and of the
// protocol unless it is a secret. If T is [Secretive], players see only its public part.
func Declare[T any](mode, name string, place Place) Field[T] {
	if other, taken := declared[name]; taken {
		panic(fmt.Sprintf("the modes %q and %q both have the field %q", other.Mode, mode, name))
	}
	declared[name] = declaration{mode, reflect.TypeFor[T](), place}
	return Field[T]{name}
}

// Of returns the field's value, which is zero unless it has been set.
func (f Field[T]) Of(fields Fields) T {
	value, _ := fields[f.name].value.(T)
	return value
}

// Is returns fields that have only this one.
func (f Field[T]) Is(value T) Fields {
	if reflect.ValueOf(value).IsZero() {
		return nil
	}
	return Fields{f.name: {value}}
}

// Set gives the field a value. The zero value takes it out.
func (f Field[T]) Set(fields *Fields, value T) {
	*fields = fields.those(func(name string) bool { return name != f.name }).With(f.Is(value))
}

// Change sets the field to what change makes of a copy of its value.
func (f Field[T]) Change(fields *Fields, change func(*T)) {
	value := f.Of(*fields)
	change(&value)
	f.Set(fields, value)
}

// With returns the fields of both, and where they differ those of more.
func (fs Fields) With(more Fields) Fields {
	if len(more) == 0 {
		return fs
	}
	both := make(Fields, len(fs)+len(more))
	maps.Copy(both, fs)
	maps.Copy(both, more)
	return both
}

func (fs Fields) those(wanted func(name string) bool) Fields {
	kept := maps.Clone(fs)
	maps.DeleteFunc(kept, func(name string, _ fieldValue) bool { return !wanted(name) })
	if len(kept) == 0 {
		return nil
	}
	return kept
}

// Lasting returns those that outlive a deal or a countdown.
func (fs Fields) Lasting() Fields {
	return fs.those(func(name string) bool { return declared[name].Place&Lasting != 0 })
}

// OfStanding returns those of a player's fields that a mode puts in its results.
func (fs Fields) OfStanding(mode string) Fields {
	return fs.those(func(name string) bool { return declared[name].Mode == mode && declared[name].Place&OnStanding != 0 })
}

// AtDeal returns those that were as they are now when the round began.
func (fs Fields) AtDeal() Fields {
	return fs.those(func(name string) bool { return declared[name].Place&Running == 0 })
}

// placed returns those that players see at least a part of.
func (fs Fields) placed() Fields {
	return fs.those(func(name string) bool { return declared[name].Place&^Lasting != Secret })
}

// Shown returns what players may see of the fields.
func (fs Fields) Shown() Fields {
	shown := fs.placed()
	for name, v := range shown {
		shown[name] = fieldValue{publicPart(v.value)}
	}
	return shown
}

type fieldValue struct{ value any }

func (v fieldValue) MarshalJSONTo(enc *jsontext.Encoder) error {
	return json.MarshalEncode(enc, v.value)
}

func (v *fieldValue) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	field, known := declared[dec.StackPointer().LastToken()]
	if !known {
		return json.ErrUnknownName
	}
	value := reflect.New(field.Type)
	err := json.UnmarshalDecode(dec, value.Interface())
	v.value = value.Elem().Interface()
	return err
}
