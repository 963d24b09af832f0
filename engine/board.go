package engine

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

// largestSide is the most rows, and the most columns, that a board can have.
const largestSide = 1000

// The reasons why two tiles are not a pair that can be removed.
var (
	ErrSameTile       = errors.New("a tile cannot pair with itself")
	ErrGone           = errors.New("the tile is not on the board")
	ErrDifferentKinds = errors.New("the tiles are of different kinds")
	ErrNoPath         = errors.New("no line with at most two turns joins the tiles")
)

// A Kind is what a tile shows. Zero stands for an empty cell, and any other
// value is a kind.
type Kind int64

// A TileID names a tile, wherever it moves. It is between 1 and the number of
// cells on the board.
type TileID int

// A Tile is one piece, and where it lies.
type Tile struct {
	ID   TileID `json:"id"`
	Kind Kind   `json:"kind"`
	Cell
}

// A Pair is two tiles of one kind.
type Pair struct{ A, B TileID }

// A Layout is a board as plain data, with its tiles in reading order.
type Layout struct {
	Rows  int    `json:"rows"`
	Cols  int    `json:"cols"`
	Tiles []Tile `json:"tiles"`
}

// OddKind returns the first tile whose kind has an odd number of tiles, so that one
// would be left over, and that number. It is 0 if there is no such kind.
func (l Layout) OddKind() (first Tile, count int) {
	counts := map[Kind]int{}
	for _, t := range l.Tiles {
		counts[t.Kind]++
	}
	for _, t := range l.Tiles {
		if counts[t.Kind]%2 != 0 {
			return t, counts[t.Kind]
		}
	}
	return Tile{}, 0
}

// A Board is a game in progress. Only Remove and Move change it; the other
// methods may be called from many goroutines at once.
type Board struct {
	grid
	spots []spot // by tile id
	left  int

	// Fixed when the board is made, and shared with its clones.
	kinds  []Kind     // by tile id
	groups [][]TileID // the tiles of each kind, removed ones too
	pull   *pull      // nil without gravity
}

// A spot is a Cell in a quarter of the space, which keeps Clone cheap. A tile
// that is not on the board has the zero spot.
type spot struct{ row, col int16 }

func spotOf(c Cell) spot { return spot{int16(c.Row), int16(c.Col)} }

func (s spot) cell() Cell { return Cell{int(s.row), int(s.col)} }

// NewBoard checks a layout and makes a board of it. The tiles may come in any
// order. With ring, lines may run through one ring of cells around the board.
func NewBoard(l Layout, ring bool) (*Board, error) {
	if err := checkSize(l.Rows, l.Cols, span{1, largestSide}); err != nil {
		return nil, err
	}
	cells := l.Rows * l.Cols
	b := &Board{
		grid:  newGrid(l.Rows, l.Cols, ring),
		spots: make([]spot, cells+1),
		kinds: make([]Kind, cells+1),
		left:  len(l.Tiles),
	}
	for _, t := range l.Tiles {
		switch {
		case t.ID < 1 || int(t.ID) > cells:
			return nil, fmt.Errorf("tile id %d is not between 1 and %d", t.ID, cells)
		case b.has(t.ID):
			return nil, fmt.Errorf("two tiles have id %d", t.ID)
		case t.Kind == 0:
			return nil, fmt.Errorf("tile %d has no kind", t.ID)
		case !b.contains(t.Cell):
			return nil, fmt.Errorf("tile %d at (%d,%d) is off the %dx%d board", t.ID, t.Row, t.Col, l.Rows, l.Cols)
		case b.occupied(t.Cell):
			return nil, fmt.Errorf("two tiles are at (%d,%d)", t.Row, t.Col)
		}
		b.spots[t.ID], b.kinds[t.ID] = spotOf(t.Cell), t.Kind
		b.flip(t.Cell)
	}
	b.groups = groupByKind(b.kinds)
	return b, nil
}

func checkSize(rows, cols int, sides span) error {
	if !sides.has(rows) || !sides.has(cols) {
		return fmt.Errorf("the board is %dx%d, but rows and columns must each be %d to %d", rows, cols, sides.lo, sides.hi)
	}
	return nil
}

// Tiles yields the tiles that are left, in reading order.
func (b *Board) Tiles() iter.Seq[Tile] {
	return func(yield func(Tile) bool) {
		t := newScratch(b)
		defer t.release()
		for _, id := range t.occupants {
			if id != 0 && !yield(Tile{id, t.kinds[id], t.cell(id)}) {
				return
			}
		}
	}
}

// Layout returns the tiles that are left, in a slice that is the caller's own.
func (b *Board) Layout() Layout {
	return Layout{b.rows, b.cols, slices.AppendSeq(make([]Tile, 0, b.left), b.Tiles())}
}

// Size returns the number of rows and columns.
func (b *Board) Size() (rows, cols int) { return b.rows, b.cols }

// Len returns the number of tiles left.
func (b *Board) Len() int { return b.left }

// Clone returns a board that can be played without changing b.
func (b *Board) Clone() *Board {
	c := new(Board)
	b.copyTo(c)
	return c
}

// copyTo makes c a clone of b, in the space that c already has.
func (b *Board) copyTo(c *Board) {
	space := *c
	*c = *b
	c.spots, c.byRow.words, c.byCol.words = space.spots[:0], space.byRow.words[:0], space.byCol.words[:0]
	c.spots = append(c.spots, b.spots...)
	c.byRow.words = append(c.byRow.words, b.byRow.words...)
	c.byCol.words = append(c.byCol.words, b.byCol.words...)
}

// Remove takes two tiles off the board, or returns ErrSameTile or ErrGone and
// changes nothing. It looks at neither kinds nor paths, so that a recorded move
// replays whatever the rules have become. No other tile moves: see Falls.
func (b *Board) Remove(a, c TileID) error {
	if err := b.checkBoth(a, c); err != nil {
		return err
	}
	b.lift(a)
	b.lift(c)
	return nil
}

func (b *Board) checkBoth(a, c TileID) error {
	if a == c {
		return ErrSameTile
	}
	if !b.has(a) || !b.has(c) {
		return ErrGone
	}
	return nil
}

func (b *Board) has(id TileID) bool {
	return uint(id) < uint(len(b.spots)) && b.spots[id] != spot{}
}

func (b *Board) cell(id TileID) Cell { return b.spots[id].cell() }

// lift takes a tile off the board.
func (b *Board) lift(id TileID) {
	b.flip(b.cell(id))
	b.spots[id] = spot{}
	b.left--
}

// place puts a lifted tile on an empty cell.
func (b *Board) place(id TileID, c Cell) {
	b.flip(c)
	b.spots[id] = spotOf(c)
	b.left++
}

func (b *Board) swap(a, c TileID) { b.spots[a], b.spots[c] = b.spots[c], b.spots[a] }
