package engine

import (
	"cmp"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
)

const (
	minDealSide = 2
	maxDealSide = 30
)

// A DealSpec says what board to deal.
type DealSpec struct {
	Rows, Cols int  // each 2 to 30; an odd product leaves the middle cell empty
	Ring       bool // lines may run around the outside
	Gravity    Gravity
	Shape      Shape // overrules Rows and Cols
	Difficulty Difficulty
}

// Pairs returns how many pairs a deal has.
func (s DealSpec) Pairs() int {
	if outline := s.Shape.Outline(); outline != nil {
		return strings.Count(strings.Join(outline, ""), "#") / 2
	}
	return s.Rows * s.Cols / 2
}

// Kinds returns how many kinds a deal has.
func (s DealSpec) Kinds() int { return s.Difficulty.kinds(2 * s.Pairs()) }

// Deal returns a board under the spec's gravity that can be cleared. Holes stay
// as they are until the first pair. The same spec and seed give the same board
// on every machine, though another version may deal another. Tiles are numbered
// in reading order, so that an id says nothing about where a tile's partner is.
func Deal(spec DealSpec, seed uint64) (*Board, error) {
	b, _, err := spec.deal(seed)
	if err != nil {
		return nil, err
	}
	b.renumber()
	return b, nil
}

// renumber gives the tiles of a board that has no clone in use their ids in reading order.
func (b *Board) renumber() {
	ids, kinds, id := make([]TileID, len(b.spots)), make([]Kind, len(b.kinds)), TileID(0)
	spots := make([]spot, len(b.spots))
	for t := range b.Tiles() {
		id++
		ids[t.ID], spots[id], kinds[id] = id, spotOf(t.Cell), t.Kind
	}
	b.spots, b.kinds = spots, kinds
	for _, group := range b.groups {
		for i, id := range group {
			group[i] = ids[id]
		}
		slices.Sort(group)
	}
}

// deal picks the faces in play, shares the pairs out among them in turn, and
// shuffles. It also returns the proof that the board can be cleared.
func (s DealSpec) deal(seed uint64) (*Board, []Pair, error) {
	if err := s.check(); err != nil {
		return nil, nil, err
	}
	rng := newRand(seed)
	inPlay, counts := rng.Perm(faces)[:s.Kinds()], [faces]int{}
	for i := range s.Pairs() {
		counts[inPlay[i%len(inPlay)]] += 2
	}
	layout := Layout{Tiles: make([]Tile, 0, 2*s.Pairs())}
	layout.Rows, layout.Cols = s.size()
	face := 0
	for c := range s.cells() {
		for counts[face] == 0 {
			face++
		}
		counts[face]--
		layout.Tiles = append(layout.Tiles, Tile{TileID(len(layout.Tiles) + 1), Kind(face + 1), c})
	}
	b, err := NewBoard(layout, s.Ring)
	if err != nil {
		return nil, nil, err
	}
	b.pull = s.Gravity.pull()
	b, solution := b.shuffled(rng)
	return b, solution, nil
}

func (s DealSpec) check() error {
	rows, cols := s.size()
	return cmp.Or(
		checkName("gravity", s.Gravity, Gravities()),
		checkName("shape", s.Shape, append(Shapes(), NoShape)),
		checkName("difficulty", s.Difficulty, Difficulties()),
		checkSize(rows, cols, span{minDealSide, maxDealSide}),
	)
}

func checkName[Name ~string](what string, name Name, known []Name) error {
	if name != "" && !slices.Contains(known, name) {
		return fmt.Errorf("the %s is %.40q, but must be one of %v", what, name, known)
	}
	return nil
}

func (s DealSpec) size() (rows, cols int) {
	if outline := s.Shape.Outline(); outline != nil {
		return len(outline), len(outline[0])
	}
	return s.Rows, s.Cols
}

// cells yields the cells to fill: an even number of them.
func (s DealSpec) cells() iter.Seq[Cell] {
	rows, cols := s.size()
	size, outline := rows*cols, strings.Join(s.Shape.Outline(), "")
	return func(yield func(Cell) bool) {
		for i := range size {
			filled := size%2 == 0 || i != size/2
			if outline != "" {
				filled = outline[i] == '#'
			}
			if filled && !yield(Cell{i/cols + 1, i%cols + 1}) {
				return
			}
		}
	}
}

func newRand(seed uint64) *rand.Rand {
	const stream = 0x6c69616e6c69616e // "lianlian"
	return rand.New(rand.NewPCG(seed, stream))
}
