package engine

import "math/rand/v2"

const (
	faces        = 36 // a deal's kinds are 1 to faces
	tilesPerKind = 4  // until the faces run out
	minDealSide  = 2
	maxDealSide  = 30
)

// A DealSpec says what board to deal.
type DealSpec struct {
	Rows, Cols int  // each 2 to 30; an odd product leaves the middle cell empty
	Ring       bool // lines may run around the outside
}

// Deal returns a full board that can be cleared. The same spec and seed give
// the same board, for ever. Tiles are numbered in reading order, so that an id
// says nothing about where a tile's partner is.
func Deal(spec DealSpec, seed uint64) (*Board, error) {
	if err := checkSize(spec.Rows, spec.Cols, span{minDealSide, maxDealSide}); err != nil {
		return nil, err
	}
	rng := newRand(seed)
	cells := spec.cells()
	layout := Layout{spec.Rows, spec.Cols, make([]Tile, len(cells))}
	for i, kind := range drawKinds(len(cells), rng) {
		layout.Tiles[i] = Tile{TileID(i + 1), kind, cells[i]}
	}
	b, err := NewBoard(layout, spec.Ring)
	if err != nil {
		return nil, err
	}

	layout = b.shuffled(rng).Layout()
	for i := range layout.Tiles {
		layout.Tiles[i].ID = TileID(i + 1)
	}
	return NewBoard(layout, spec.Ring)
}

// cells returns the cells to fill: an even number of them.
func (s DealSpec) cells() []Cell {
	size := s.Rows * s.Cols
	cells := make([]Cell, 0, size)
	for i := range size {
		if size%2 == 0 || i != size/2 {
			cells = append(cells, Cell{i/s.Cols + 1, i%s.Cols + 1})
		}
	}
	return cells
}

// drawKinds picks the faces in play, and shares the pairs out among them in turn.
func drawKinds(tiles int, rng *rand.Rand) []Kind {
	inPlay := rng.Perm(faces)[:min(faces, (tiles+tilesPerKind-1)/tilesPerKind)]
	kinds := make([]Kind, tiles)
	for i := range kinds {
		kinds[i] = Kind(inPlay[i/2%len(inPlay)] + 1)
	}
	return kinds
}

func newRand(seed uint64) *rand.Rand {
	const stream = 0x6c69616e6c69616e // "lianlian"
	return rand.New(rand.NewPCG(seed, stream))
}
