package room

import (
	"encoding/json"

	"lianlian/engine"
)

// layout is a board as it is stored and sent.
type layout struct {
	Rows  int    `json:"rows"`
	Cols  int    `json:"cols"`
	Tiles []tile `json:"tiles"`
}

type tile struct {
	ID   engine.TileID `json:"id"`
	Kind engine.Kind   `json:"kind"`
	Row  int           `json:"row"`
	Col  int           `json:"col"`
}

func layoutOf(l engine.Layout) layout {
	tiles := make([]tile, len(l.Tiles))
	for i, t := range l.Tiles {
		tiles[i] = tile{t.ID, t.Kind, t.Row, t.Col}
	}
	return layout{l.Rows, l.Cols, tiles}
}

type pair struct {
	A engine.TileID `json:"a"`
	B engine.TileID `json:"b"`
}

func (p pair) is(other pair) bool { return p == other || p == pair{other.B, other.A} }

// A fall is where gravity took a tile.
type fall struct {
	ID  engine.TileID `json:"id"`
	Row int           `json:"row"`
	Col int           `json:"col"`
}

// physics is how lines run and tiles fall.
type physics struct {
	Ring    bool           `json:"ring"`
	Gravity engine.Gravity `json:"gravity"`
}

// A board is a layout in play, which remembers its physics so that it can be
// stored and brought back.
type board struct {
	*engine.Board
	physics
}

func newBoard(l layout, p physics) (board, error) {
	tiles := make([]engine.Tile, len(l.Tiles))
	for i, t := range l.Tiles {
		tiles[i] = engine.Tile{ID: t.ID, Kind: t.Kind, Cell: engine.Cell{Row: t.Row, Col: t.Col}}
	}
	b, err := engine.NewBoard(engine.Layout{Rows: l.Rows, Cols: l.Cols, Tiles: tiles}, p.Ring)
	if err != nil {
		return board{}, err
	}
	return board{b.WithGravity(p.Gravity), p}, nil
}

func (b board) clone() board { return board{b.Clone(), b.physics} }

// isOpen reports whether there is a pair, and it could be claimed now.
func (b board) isOpen(p *pair) bool {
	if p == nil {
		return false
	}
	_, err := b.Connect(p.A, p.B)
	return err == nil
}

// maxConsidered bounds the work of choosing a pair, on a board of very few kinds.
const maxConsidered = 64

// someOpenPairs returns none only if there is none.
func (b board) someOpenPairs() []pair {
	var pairs []pair
	for p := range b.OpenPairs() {
		if pairs = append(pairs, pair(p)); len(pairs) == maxConsidered {
			break
		}
	}
	return pairs
}

// without returns the board that taking a pair would leave, and what would fall.
func (b board) without(p pair) (after board, falls []fall, err error) {
	after = b.clone()
	if err := after.Remove(p.A, p.B); err != nil {
		return after, nil, err
	}
	moves := after.Falls()
	for _, m := range moves {
		falls = append(falls, fall{m.ID, m.Row, m.Col})
	}
	return after, falls, after.Move(moves)
}

// replay takes a pair and moves tiles just as it is told to.
func (b board) replay(p pair, falls []fall) error {
	if err := b.Remove(p.A, p.B); err != nil {
		return err
	}
	moves := make([]engine.Fall, len(falls))
	for i, f := range falls {
		moves[i] = engine.Fall{ID: f.ID, Cell: engine.Cell{Row: f.Row, Col: f.Col}}
	}
	return b.Move(moves)
}

// after returns the board that a move from the past leaves, which may be b, changed.
func (b board) after(m move) (board, error) {
	if m.isPair() {
		return b, b.replay(m.Pair, m.Moved)
	}
	return newBoard(*m.Shuffled, b.physics)
}

func (b board) tilesByID() map[engine.TileID]tile {
	tiles := map[engine.TileID]tile{}
	for _, t := range layoutOf(b.Layout()).Tiles {
		tiles[t.ID] = t
	}
	return tiles
}

type storedBoard struct {
	physics
	layout
}

func (b board) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedBoard{b.physics, layoutOf(b.Layout())})
}

func (b *board) UnmarshalJSON(data []byte) error {
	var stored storedBoard
	err := unmarshalStrictly(data, &stored)
	if err == nil {
		*b, err = newBoard(stored.layout, stored.physics)
	}
	return err
}
