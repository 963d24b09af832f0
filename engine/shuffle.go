package engine

import (
	"math/rand/v2"
	"slices"
)

// These limits decide which shuffle is accepted, so a change to them, or to how
// the solver spends its steps, changes what a seed deals.
const (
	shuffleTries = 24
	stepsPerTile = 150
)

// Reshuffled returns a board with the same tiles on the same set of cells, in a
// new arrangement that can be cleared. If some kind has an odd count no such
// arrangement exists, and the tiles are merely shuffled.
func (b *Board) Reshuffled(seed uint64) *Board {
	return b.shuffled(newRand(seed))
}

func (b *Board) shuffled(rng *rand.Rand) *Board {
	s := newShuffler(b, rng)
	if !s.tryUniform() && allEven(s.groups) {
		s.construct()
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

// tryUniform shuffles until the solver can clear the board, or the tries run out.
//
// Boards with many matching neighbours are the likeliest to pass, and would
// crowd out the rest. So a retry may have no more of them than the first
// shuffle had, which keeps the average at or below that of pure chance.
func (s *shuffler) tryUniform() bool {
	limit := 0
	for try := range shuffleTries {
		s.scatter()
		neighbours := s.board.matchingNeighbours()
		if try == 0 {
			limit = neighbours
		}
		if neighbours > limit {
			continue
		}
		if _, err := s.board.Solve(stepsPerTile * len(s.cells)); err == nil {
			return true
		}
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
