package game

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// jsonOptions keep a value's text the same on every instance, since a replay is named by its hash.
var jsonOptions = json.JoinOptions(json.Deterministic(true), jsontext.EscapeForHTML(true), jsontext.AllowInvalidUTF8(true))

// MustMarshal is for the rules' own types, which hold nothing that JSON can't.
func MustMarshal(v any, more ...json.Options) []byte {
	b, err := json.Marshal(v, append(more, jsonOptions)...)
	if err != nil {
		panic(err)
	}
	return b
}
