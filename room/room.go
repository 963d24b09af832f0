// Package room holds the rules of a room, as a pure, event-sourced state machine.
//
// [Room.Decide] judges a command and returns the events that it causes,
// changing nothing. [Room.Apply] changes the state by one event and decides
// nothing, because events carry their results. A log of events therefore
// replays to the same state for ever, whatever becomes of the rules.
//
// The package has no goroutine, socket, clock or randomness of its own: the
// time and a seed come in with each command. It is the face of the packages
// under it, in which the rules are written.
package room

import (
	"iter"
	"reflect"

	"lianlian/room/internal/format1"
	"lianlian/room/internal/game"
	"lianlian/room/internal/modes"
)

type (
	// Time is the room's time, in Unix milliseconds.
	Time = game.Time

	// A PlayerID names a player in public.
	PlayerID = game.PlayerID

	// An Event is one thing that happened in a room. Its Message is what players hear of it.
	Event = game.Event

	// A Result is what outlives a room of one of its rounds.
	Result = game.Result

	// A Conn names one socket of one process.
	Conn = game.Conn

	// A Seat says who plays or watches in a room, and through which connection.
	Seat = game.Seat

	// A Listing is what strangers are shown of a public room.
	Listing = game.Listing
)

// A Room is the state of one room. It is not safe for concurrent use.
type Room struct {
	state *game.State
}

func roomOf(s *game.State, err error) (*Room, error) {
	if err != nil {
		return nil, err
	}
	return &Room{s}, nil
}

// New returns an empty room. settingsJSON holds the settings that differ from
// the defaults, and may be empty. An error is a [*Refusal].
func New(code string, settingsJSON []byte) (*Room, error) {
	return roomOf(modes.Book.New(code, settingsJSON))
}

// Decide returns the events that c causes, to be applied together and in order.
// There are none if c asks for what is already so. If the rules don't allow c, the
// error is a [*Refusal]. Any other error is a bug in the rules, which has been caught
// before its events could break the room.
func (r *Room) Decide(c Command, now Time, seed uint64) ([]Event, error) {
	_, events, err := r.After(c, now, seed)
	return events, err
}

// After is [Room.Decide], and also returns the room as the events leave it, so that the next
// command can be decided before they are stored. If there are none, that is r. Otherwise go on
// with only one of the two: next is spoiled once r decides or applies anything else.
func (r *Room) After(c Command, now Time, seed uint64) (next *Room, events []Event, err error) {
	// Modes know a command by its type, so a pointer to one must not pass for another.
	if value, ok := reflect.TypeAssert[Command](reflect.Indirect(reflect.ValueOf(c))); ok {
		c = value
	}
	state, events, err := r.state.After(c, now, seed)
	if state == r.state {
		return r, nil, err
	}
	return &Room{state}, events, err
}

// Recycle gives the room's memory to a later [Room.After]. Nothing may use r afterwards.
func (r *Room) Recycle() {
	r.state.Recycle()
	r.state = nil
}

// Apply changes the room by its next event. An error means that the event belongs
// to another history or a newer version, and that the room is of no further use.
func (r *Room) Apply(e Event) error { return r.state.Apply(e) }

// Due returns when the room next needs a [Tick], if it does.
func (r *Room) Due() (at Time, ok bool) { return r.state.Due() }

// Settling reports whether a round has been played out, and still awaits its result.
func (r *Room) Settling() bool { return r.state.AwaitingResult() }

// Resumable reports whether the room holds an unfinished game that waits for its player.
func (r *Room) Resumable() bool { return r.state.WaitsForPlayer() }

// Seats yields the seats of the room's people, in order of first arrival.
func (r *Room) Seats() iter.Seq[Seat] { return r.state.Seats() }

// Seat returns a player's seat, or the zero Seat if they have none.
func (r *Room) Seat(id PlayerID) Seat { return r.state.Seat(id) }

// MayReact refuses a reaction that the room's host doesn't allow. An error is a [*Refusal].
func (r *Room) MayReact(id PlayerID) error { return r.state.MayReact(id) }

// Public reports whether the host has asked for the room to be listed.
func (r *Room) Public() bool { return r.state.Public() }

// Listing returns false unless the room is public, and a stranger would find
// both company and a seat there.
func (r *Room) Listing(now Time) (Listing, bool) { return r.state.Listing(now) }

// View returns the protocol's room object, as JSON.
func (r *Room) View() []byte { return game.MustMarshal(r.state.View("")) }

// StateMessage returns the protocol's state message for one player, as JSON.
func (r *Room) StateMessage(you PlayerID, now Time) []byte {
	return game.MustMarshal(r.state.Message(you, now))
}

// Checkpoint returns the whole state in the stored format, secrets included.
func (r *Room) Checkpoint() []byte { return format1.WriteCheckpoint(r.state) }

// FromCheckpoint reverses [Room.Checkpoint]. Like [DecodeEvents], it refuses
// what it doesn't wholly understand.
func FromCheckpoint(data []byte) (*Room, error) {
	return roomOf(format1.ReadCheckpoint(modes.Book, data))
}

// EncodeEvents returns events in the stored format, secrets included. That is not text.
// Two encodings, end to end, are the encoding of all their events.
func EncodeEvents(events []Event) []byte { return format1.WriteEvents(events) }

// DecodeEvents reverses [EncodeEvents]. An event or a field that this version
// doesn't know is an error: to skip it would be to play another game than the
// newer instance that wrote it.
func DecodeEvents(data []byte) ([]Event, error) { return format1.ReadEvents(modes.Book, data) }

// Preview returns, as JSON, the board in some settings and whether it can be
// cleared with no reshuffle. An error is a [*Refusal].
func Preview(settingsJSON []byte) ([]byte, error) { return modes.Book.Preview(settingsJSON) }

// Reaction returns the note of a player's reaction. An error is a [*Refusal].
func Reaction(who PlayerID, emoji string) ([]byte, error) { return game.ReactionNote(who, emoji) }
