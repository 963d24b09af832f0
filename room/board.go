package room

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"lianlian/engine"
)

type pair struct {
	A engine.TileID `json:"a"`
	B engine.TileID `json:"b"`
}

func (p pair) is(other pair) bool { return p == other || p == pair{other.B, other.A} }

// physics is how lines run and tiles fall.
type physics struct {
	ring    bool
	gravity engine.Gravity
}

// A board remembers its physics, so that it can be stored and brought back. One that
// is part of a fact, a move or the settings never changes: play is on a clone.
type board struct {
	*engine.Board
	physics
}

var errNoBoard = errors.New("it has no board")

func newBoard(l engine.Layout, p physics) (*board, error) {
	b, err := engine.NewBoard(l, p.ring)
	if err != nil {
		return nil, err
	}
	return &board{b.WithGravity(p.gravity), p}, nil
}

func (b *board) clone() *board { return &board{b.Clone(), b.physics} }

func (b *board) reshuffled(seed uint64) *board { return &board{b.Reshuffled(seed), b.physics} }

// isOpen reports whether there is a pair, and it could be claimed now.
func (b *board) isOpen(p *pair) bool {
	if p == nil {
		return false
	}
	_, err := b.Connect(p.A, p.B)
	return err == nil
}

// maxConsidered bounds the work of choosing a pair, on a board of very few kinds.
const maxConsidered = 64

// someOpenPairs returns none only if there is none.
func (b *board) someOpenPairs() []pair {
	var pairs []pair
	for p := range b.OpenPairs() {
		if pairs = append(pairs, pair(p)); len(pairs) == maxConsidered {
			break
		}
	}
	return pairs
}

// replay takes a pair and moves tiles just as it is told to.
func (b *board) replay(p pair, falls []engine.Fall) error {
	if err := b.Remove(p.A, p.B); err != nil {
		return err
	}
	return b.Move(falls)
}

// play takes a pair, and returns what fell.
func (b *board) play(p pair) ([]engine.Fall, error) {
	if err := b.Remove(p.A, p.B); err != nil {
		return nil, err
	}
	falls := b.Falls()
	return falls, b.Move(falls)
}

// appendField continues a JSON object with b as players see it. It may be nil.
func (b *board) appendField(text []byte) []byte {
	if b == nil {
		return append(text, `,"board":null`...)
	}
	const bytesPerTile, bytesAround = 39, 300
	rows, cols := b.Size()
	text = slices.Grow(text, bytesPerTile*b.Len()+bytesAround)
	text = appendInt(text, `,"board":{"rows":`, rows)
	text = appendInt(text, `,"cols":`, cols)
	text = append(text, `,"tiles":[`...)
	for t := range b.Tiles() {
		text = appendInt(text, `{"id":`, t.ID)
		text = appendInt(text, `,"kind":`, t.Kind)
		text = append(appendCell(text, t.Cell), "},"...)
	}
	return append(endList(text), '}')
}

func appendCell(text []byte, c engine.Cell) []byte {
	return appendInt(appendInt(text, `,"row":`, c.Row), `,"col":`, c.Col)
}

func (b *board) pack() []byte {
	rows, cols := b.Size()
	ring := 0
	if b.ring {
		ring = 1
	}
	data := packBytes(make([]byte, 0, 24+5*b.Len()), b.gravity)
	data = packInts(data, ring, rows, cols, b.Len())
	for t := range b.Tiles() {
		data = packInts(data, int64(t.ID), int64(t.Kind), int64(t.Row), int64(t.Col))
	}
	return data
}

func unpackBoard(u *unpacker) (*board, error) {
	gravity, ring := engine.Gravity(u.bytes()), u.int()
	l := engine.Layout{Rows: u.int(), Cols: u.int(), Tiles: make([]engine.Tile, u.count())}
	for i := range l.Tiles {
		l.Tiles[i] = engine.Tile{ID: u.tile(), Kind: engine.Kind(u.int64()), Cell: u.cell()}
	}
	if err := cmp.Or(u.close(), checkGravity(gravity)); err != nil {
		return nil, err
	}
	if ring != 0 && ring != 1 {
		return nil, unknown("ring", strconv.Itoa(ring))
	}
	return newBoard(l, physics{ring == 1, gravity})
}

func (u *unpacker) tile() engine.TileID { return engine.TileID(u.int()) }
func (u *unpacker) cell() engine.Cell   { return engine.Cell{Row: u.int(), Col: u.int()} }

// MarshalText gives the stored form, which is not the one that players get.
func (b *board) MarshalText() ([]byte, error) { return asText(b.pack()), nil }

func (b *board) UnmarshalText(text []byte) error {
	stored, err := unpackBoard(fromText(text))
	if err == nil {
		*b = *stored
	}
	return err
}
