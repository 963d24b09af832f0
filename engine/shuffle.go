package engine

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
)

// These limits, and how the solver spends its first allowance, decide which
// arrangement is accepted. A change to any of them changes what a seed deals.
const (
	shuffleTries   = 24
	shuffleSteps   = 400_000 // lost on shuffles that the solver gives up on
	constructTries = 8
)

// Reshuffled returns a board with the same tiles on the same set of cells, in a
// new arrangement that can be cleared. If some kind has an odd count no such
// arrangement exists, and the tiles are merely shuffled.
func (b *Board) Reshuffled(seed uint64) *Board {
	return b.shuffled(newRand(seed))
}

func (b *Board) shuffled(rng *rand.Rand) *Board {
	s := newShuffler(b, rng)
	s.scatter()

	// Boards with many matching neighbours are the likeliest to be clearable, and
	// would crowd out the rest. So later tries are held to the number that this
	// first one has, which keeps the average at that of pure chance.
	limit := s.board.matchingNeighbours()
	if allEven(s.groups) && !s.scatterUntilClearable(limit) {
		s.constructWithin(limit)
	}
	return s.board
}

// A shuffler rearranges the tiles of its board. The same cells stay occupied,
// so the board's grid never changes.
type shuffler struct {
	board  *Board
	rng    *rand.Rand
	groups [][]TileID
	cells  []Cell
}

func newShuffler(b *Board, rng *rand.Rand) *shuffler {
	s := &shuffler{board: b.Clone(), rng: rng, groups: b.groupsLeft(), cells: make([]Cell, 0, b.left)}
	for _, t := range b.Layout().Tiles {
		s.cells = append(s.cells, t.Cell)
	}
	return s
}

// scatterUntilClearable reports whether it reached a board that the solver can
// clear, with at most limit matching neighbours, before its tries ran out.
func (s *shuffler) scatterUntilClearable(limit int) bool {
	allowance := firstAllowance(len(s.cells))
	for try, lost := 0, 0; try < shuffleTries && lost < shuffleSteps; try++ {
		if s.board.matchingNeighbours() <= limit {
			switch _, err := s.board.Solve(allowance); {
			case err == nil:
				return true
			case errors.Is(err, ErrGaveUp):
				lost += allowance
			}
		}
		s.scatter()
	}
	return false
}

// scatter puts the tiles on the cells, every arrangement being equally likely.
func (s *shuffler) scatter() {
	shuffle(s.cells, s.rng)
	cells := s.cells
	for _, group := range s.groups {
		for i, id := range group {
			s.board.spots[id] = spotOf(cells[i])
		}
		cells = cells[len(group):]
	}
}

// constructWithin settles for the board that came closest, if none of its tries
// has at most limit matching neighbours. Some boards can't start without one.
func (s *shuffler) constructWithin(limit int) {
	best, fewest := s.board, math.MaxInt
	for try := 0; try < constructTries && fewest > limit; try++ {
		s.construct()
		if n := s.board.matchingNeighbours(); n < fewest {
			best, fewest = s.board.Clone(), n
		}
	}
	s.board = best
}

// construct cannot fail. It plays a game on blank tiles, and gives the two
// cells of each move to a pair.
func (s *shuffler) construct() {
	var pairs [][]TileID
	for _, group := range s.groups {
		shuffle(group, s.rng)
		pairs = slices.AppendSeq(pairs, slices.Chunk(group, 2))
	}
	shuffle(pairs, s.rng)
	shuffle(s.cells, s.rng)

	g, cells := s.board.clone(), slices.Clone(s.cells)
	for _, pair := range pairs {
		a, b := blankMove(&g, cells)
		s.board.spots[pair[0]], s.board.spots[pair[1]] = spotOf(a), spotOf(b)
		g.flip(a)
		g.flip(b)
		cells = slices.DeleteFunc(cells, func(c Cell) bool { return c == a || c == b })
	}
}

// blankMove returns two of g's occupied cells that a line joins. Most such
// pairs are neighbours, which would show, so those are the last resort.
//
// There is always one. If a row holds two tiles, one of them sees the next. If
// none does, the top tile reaches the second with at most one turn.
func blankMove(g *grid, cells []Cell) (Cell, Cell) {
	for i, a := range cells {
		if g.walledIn(a) {
			continue
		}
		for _, b := range cells[i+1:] {
			if a.distance(b) > 1 && g.joins(a, b) {
				return a, b
			}
		}
	}
	for i, a := range cells {
		for _, b := range cells[i+1:] {
			if a.distance(b) == 1 {
				return a, b
			}
		}
	}
	panic("engine: no two occupied cells can be joined")
}

// matchingNeighbours counts the places where two tiles of a kind lie side by side.
func (b *Board) matchingNeighbours() int {
	ids, count := b.occupants(), 0
	for i, id := range ids {
		if id == 0 {
			continue
		}
		if i%b.cols > 0 && b.kinds[ids[i-1]] == b.kinds[id] {
			count++
		}
		if i >= b.cols && b.kinds[ids[i-b.cols]] == b.kinds[id] {
			count++
		}
	}
	return count
}

func shuffle[T any](s []T, rng *rand.Rand) {
	rng.Shuffle(len(s), func(i, j int) { s[i], s[j] = s[j], s[i] })
}
