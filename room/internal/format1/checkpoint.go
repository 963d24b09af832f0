// Package format1 reads and writes rooms and events as they are stored. It decides nothing.
//
// Most of that is JSON, which takes a new field without a new format. What this version
// doesn't know is refused, so that it stops writing to a room that a newer one has changed.
package format1

import (
	"encoding/base64"
	"fmt"

	"github.com/go-json-experiment/json"

	"lianlian/room/internal/game"
)

// version is that of checkpoints and of the events that follow them.
// Raise it when stored data changes its meaning, and go on reading the old.
const version = 1

type checkpoint struct {
	Format int `json:"format"`
	*game.State
}

// WriteCheckpoint returns the whole state, secrets included.
func WriteCheckpoint(s *game.State) []byte {
	return game.MustMarshal(checkpoint{version, s}, packingMoves)
}

// ReadCheckpoint reverses [WriteCheckpoint].
func ReadCheckpoint(book *game.Rulebook, data []byte) (*game.State, error) {
	var header struct {
		Format int `json:"format"`
	}
	if err := json.Unmarshal(data, &header); err != nil {
		return nil, fmt.Errorf("reading a checkpoint: %w", err)
	}
	if header.Format != version {
		return nil, fmt.Errorf("the room is stored in format %d, and this version reads format %d", header.Format, version)
	}
	s := new(game.State)
	err := json.Unmarshal(data, &checkpoint{version, s}, unpackingMoves(book), strictly)
	if err == nil {
		err = book.Adopt(s)
	}
	if err != nil {
		return nil, fmt.Errorf("reading a checkpoint: %w", err)
	}
	return s, nil
}

// Inside JSON, boards and moves are packed and then stand as base64. Only a checkpoint has moves.
var (
	boardWriter = json.MarshalFunc(func(b *game.Board) ([]byte, error) { return asText(packBoard(b)) })
	movesWriter = json.MarshalFunc(func(ms game.Moves) ([]byte, error) { return asText(packMoves(ms)) })
	boardReader = json.UnmarshalFunc(func(text []byte, into *game.Board) error {
		b, err := unpackBoard(fromText(text))
		if err == nil {
			*into = *b
		}
		return err
	})

	packingMoves = json.WithMarshalers(json.JoinMarshalers(boardWriter, movesWriter))
	strictly     = json.RejectUnknownMembers(true)
)

func unpackingMoves(book *game.Rulebook) json.Options {
	return json.WithUnmarshalers(json.JoinUnmarshalers(boardReader, json.UnmarshalFunc(func(text []byte, into *game.Moves) (err error) {
		*into, err = unpackMoves(book, fromText(text))
		return err
	})))
}

func marshal(v any) []byte { return game.MustMarshal(v, json.WithMarshalers(boardWriter)) }

func unmarshal(data []byte, v any) error {
	return json.Unmarshal(data, v, json.WithUnmarshalers(boardReader), strictly)
}

func asText(packed []byte) ([]byte, error) {
	return json.Marshal(base64.RawStdEncoding.EncodeToString(packed))
}

func fromText(quoted []byte) *unpacker {
	var text string
	if err := json.Unmarshal(quoted, &text); err != nil {
		return &unpacker{err: err}
	}
	data, err := base64.RawStdEncoding.DecodeString(text)
	if err != nil {
		return &unpacker{err: err}
	}
	return &unpacker{data: data}
}
