package live

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"lianlian/room"
	"lianlian/room/store"
)

// Refusals that come from the store rather than the rules.
var (
	ErrNoRoom      = &room.Refusal{Reason: "no_room", Message: "There is no such room. It may have expired."}
	ErrFull        = &room.Refusal{Reason: "server_full", Message: "The server has all the rooms that it can keep. Try again later."}
	ErrUnavailable = &room.Refusal{Reason: "unavailable", Message: "The server can't reach its storage. Try again in a moment."}
)

var errNotJoined = room.BadRequest("Join the room first.")

// refusalFor returns what a player may be told of err. Any cause that is the
// server's own goes to the log instead.
func (rs *Rooms) refusalFor(err error) error {
	if _, refused := errors.AsType[*room.Refusal](err); refused || err == nil {
		return err
	}
	switch {
	case errors.Is(err, store.ErrNoRoom):
		return ErrNoRoom
	case errors.Is(err, store.ErrFull):
		return ErrFull
	case errors.Is(err, errBroken):
		rs.bugs.Do(func() { rs.log.Error("gave up a room, and told its players to reconnect", "cause", err) })
	case !errors.Is(err, context.Canceled):
		rs.warnings.Do(func() { rs.log.Warn("refusing commands as unavailable", "cause", err) })
	}
	return ErrUnavailable
}

// Answer returns the message that answers the command with this id, which is a
// JSON value or empty. err is nil or a [*room.Refusal].
func Answer(id json.RawMessage, err error) []byte {
	if err == nil && len(id) > 0 { // by far the commonest
		return slices.Concat([]byte(`{"type":"ok","id":`), id, []byte("}"))
	}
	answer := struct {
		Type string          `json:"type"`
		ID   json.RawMessage `json:"id,omitempty"`
		*room.Refusal
	}{Type: "ok", ID: id}
	if err != nil {
		answer.Type, answer.Refusal = "refused", ErrUnavailable
		errors.As(err, &answer.Refusal)
	}
	message, _ := json.Marshal(answer) // id came out of a decoder, so it is valid
	return message
}

func statusMessage(available bool) []byte {
	if available {
		return []byte(`{"type":"status","available":true}`)
	}
	return []byte(`{"type":"status","available":false}`)
}
