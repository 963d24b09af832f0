package game

import (
	"errors"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"lianlian/engine"
)

// A Pair is two tiles, in either order.
type Pair struct {
	A engine.TileID `json:"a"`
	B engine.TileID `json:"b"`
}

// Is reports whether the two have the same tiles.
func (p Pair) Is(other Pair) bool { return p == other || p == Pair{other.B, other.A} }

// Physics is how lines run and tiles fall.
type Physics struct {
	Ring    bool
	Gravity engine.Gravity
}

// A Board remembers its physics, so that it can be stored and brought back. One that
// is part of a fact or the state never changes: a move makes another.
type Board struct {
	*engine.Board
	Physics
}

var errNoBoard = errors.New("it has no board")

// NewBoard returns an error if the layout is no board.
func NewBoard(l engine.Layout, p Physics) (*Board, error) {
	b, err := engine.NewBoard(l, p.Ring)
	if err != nil {
		return nil, err
	}
	return &Board{b.WithGravity(p.Gravity), p}, nil
}

// Clone returns a board that the caller may change.
func (b *Board) Clone() *Board { return &Board{b.Board.Clone(), b.Physics} }

// Reshuffled returns a board with the same tiles in other places.
func (b *Board) Reshuffled(seed uint64) *Board { return &Board{b.Board.Reshuffled(seed), b.Physics} }

// IsOpen reports whether there is a pair, and it could be claimed now.
func (b *Board) IsOpen(p *Pair) bool {
	if p == nil {
		return false
	}
	_, err := b.Connect(p.A, p.B)
	return err == nil
}

// maxConsidered bounds the work of choosing a pair, on a board of very few kinds.
const maxConsidered = 64

// SomeOpenPairs returns none only if there is none.
func (b *Board) SomeOpenPairs() []Pair {
	var pairs []Pair
	for p := range b.OpenPairs() {
		if pairs = append(pairs, Pair(p)); len(pairs) == maxConsidered {
			break
		}
	}
	return pairs
}

// byKind returns the tiles of each kind, in the order in which the kinds are first met.
func (b *Board) byKind() (groups [][]engine.Tile) {
	places := map[engine.Kind]int{}
	for t := range b.Tiles() {
		if _, met := places[t.Kind]; !met {
			places[t.Kind], groups = len(groups), append(groups, nil)
		}
		groups[places[t.Kind]] = append(groups[places[t.Kind]], t)
	}
	return groups
}

// after returns the board with a pair taken, and tiles moved just as it is told.
func (b *Board) after(p Pair, falls []engine.Fall) (*Board, error) {
	next := b.Clone()
	if err := next.Remove(p.A, p.B); err != nil {
		return nil, err
	}
	return next, next.Move(falls)
}

// Play takes a pair from a clone that is the caller's own, and returns what fell.
func (b *Board) Play(p Pair) ([]engine.Fall, error) {
	if err := b.Remove(p.A, p.B); err != nil {
		return nil, err
	}
	falls := b.Falls()
	return falls, b.Move(falls)
}

// MarshalJSONTo writes the board as players see it.
func (b *Board) MarshalJSONTo(enc *jsontext.Encoder) error {
	return json.MarshalEncode(enc, b.Layout())
}
