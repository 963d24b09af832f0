package engine

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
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
	if outline := outlines[s.Shape]; outline != nil {
		return outline.Pairs()
	}
	return s.Rows * s.Cols / 2
}

// Kinds returns how many kinds a deal has.
func (s DealSpec) Kinds() int { return s.Difficulty.Kinds(s.Pairs()) }

// Outline returns the cells that a deal fills. The spec must be one that can be dealt.
func (s DealSpec) Outline() Outline {
	if outline := s.Shape.Outline(); outline != nil {
		return outline
	}
	return rectangle(s.Rows, s.Cols, s.Rows*s.Cols%2)
}

// Deal returns a board under the spec's gravity that can be cleared. Holes stay
// as they are until the first pair. The same spec and seed give the same board
// on every machine, though another version may deal another. Tiles are numbered
// in reading order, so that an id says nothing about where a tile's partner is.
func Deal(spec DealSpec, seed uint64) (*Board, error) {
	if err := spec.check(); err != nil {
		return nil, err
	}
	return spec.Outline().Deal(spec, seed)
}

// Deal is [Deal] into the outline, which overrules the spec's size and shape.
func (o Outline) Deal(spec DealSpec, seed uint64) (*Board, error) {
	b, _, err := o.deal(spec, seed)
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

// deal picks the faces in play, and shuffles. It also returns the proof that the board can be cleared.
func (o Outline) deal(spec DealSpec, seed uint64) (*Board, []Pair, error) {
	rng := newRand(seed)
	inPlay := make([]Kind, spec.Difficulty.Kinds(o.Pairs()))
	for i, face := range rng.Perm(faces)[:len(inPlay)] {
		inPlay[i] = Kind(face + 1)
	}
	b, err := o.filled(spec, inPlay)
	if err != nil {
		return nil, nil, err
	}
	b, solution := b.shuffled(rng)
	return b, solution, nil
}

// filled shares the pairs out among some kinds in turn, and lays them down in order.
func (o Outline) filled(spec DealSpec, inPlay []Kind) (*Board, error) {
	if err := cmp.Or(o.check(), checkName("gravity", spec.Gravity, Gravities())); err != nil {
		return nil, err
	}
	var kinds []Kind
	for i := range 2 * o.Pairs() {
		kinds = append(kinds, inPlay[i/2%len(inPlay)])
	}
	slices.Sort(kinds)
	layout := Layout{Tiles: make([]Tile, 0, len(kinds))}
	layout.Rows, layout.Cols = o.Size()
	for c := range o.cells() {
		layout.Tiles = append(layout.Tiles, Tile{TileID(len(layout.Tiles) + 1), kinds[len(layout.Tiles)], c})
	}
	b, err := NewBoard(layout, spec.Ring)
	if err == nil {
		b.pull = spec.Gravity.pull()
	}
	return b, err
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
	if outline := outlines[s.Shape]; outline != nil {
		return outline.Size()
	}
	return s.Rows, s.Cols
}

func newRand(seed uint64) *rand.Rand {
	const stream = 0x6c69616e6c69616e // "lianlian"
	return rand.New(rand.NewPCG(seed, stream))
}
