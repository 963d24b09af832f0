package game

import (
	"bytes"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// jsonOptions keep a value's text the same on every instance, since a replay is named by its hash.
var jsonOptions = json.JoinOptions(json.Deterministic(true), jsontext.EscapeForHTML(true), jsontext.AllowInvalidUTF8(true))

// unchecked skips the search for two members of one name, which costs as much as the rest of
// the encoding. It is for events, which are checked once, before they are stored.
var unchecked = jsontext.AllowDuplicateNames(true)

// buffers grow once to the size of a board. The library's own give that space up again,
// since nearly everything else is small.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// MustMarshal is for the rules' own types, which hold nothing that JSON can't.
func MustMarshal(v any, more ...json.Options) []byte {
	return encode(func(b *bytes.Buffer) { mustWrite(b, v, append(more, jsonOptions)...) })
}

func encode(write func(*bytes.Buffer)) []byte {
	b := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(b)
	b.Reset()
	write(b)
	return bytes.Clone(b.Bytes())
}

func mustWrite(b *bytes.Buffer, v any, options ...json.Options) {
	if err := json.MarshalWrite(b, v, options...); err != nil {
		panic(err)
	}
}
