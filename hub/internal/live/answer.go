package live

import (
	"encoding/json"
	"errors"

	"lianlian/room"
)

// An Outcome is how a session's request ended.
type Outcome struct {
	Err error // nil or a [*room.Refusal]
}

// Answer returns the message that answers the command with this id, which is a
// JSON value or empty. err is nil or a [*room.Refusal].
func Answer(id json.RawMessage, err error) []byte {
	answer := struct {
		Type string          `json:"type"`
		ID   json.RawMessage `json:"id,omitempty"`
		*room.Refusal
	}{Type: "ok", ID: id}
	if err != nil {
		answer.Type, answer.Refusal = "refused", ErrUnavailable
		errors.As(err, &answer.Refusal)
	}
	encoded, _ := json.Marshal(&answer) // id came out of a decoder, so it is valid
	return encoded
}

// A Status tells players whether the store can be reached.
type Status struct {
	Type      string `json:"type"`
	Available bool   `json:"available"`
}

func statusMessage(available bool) []byte {
	message, _ := json.Marshal(Status{"status", available}) // which can't fail
	return message
}
