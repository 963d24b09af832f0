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

// A board is a layout in play, which remembers its rule so that it can be
// stored and brought back.
type board struct {
	*engine.Board
	ring bool
}

func newBoard(l layout, ring bool) (board, error) {
	tiles := make([]engine.Tile, len(l.Tiles))
	for i, t := range l.Tiles {
		tiles[i] = engine.Tile{ID: t.ID, Kind: t.Kind, Cell: engine.Cell{Row: t.Row, Col: t.Col}}
	}
	b, err := engine.NewBoard(engine.Layout{Rows: l.Rows, Cols: l.Cols, Tiles: tiles}, ring)
	return board{b, ring}, err
}

type storedBoard struct {
	Ring bool `json:"ring"`
	layout
}

func (b board) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedBoard{b.ring, layoutOf(b.Layout())})
}

func (b *board) UnmarshalJSON(data []byte) error {
	var stored storedBoard
	err := unmarshalStrictly(data, &stored)
	if err == nil {
		*b, err = newBoard(stored.layout, stored.Ring)
	}
	return err
}
