package engine

import (
	"math"
	"math/rand/v2"
	"slices"
)

// These limits decide which arrangement is accepted, and so what a seed deals.
const (
	shuffleTries      = 24
	shuffleAllowances = 3       // the solver's share, in first allowances: a small board waits less
	shuffleSteps      = 400_000 // the solver's share on a board of any size
	constructTries    = 8
	constructSteps    = 800_000 // after so many steps in all, the best construction so far will do
)

// Reshuffled returns a board with the same tiles on the same set of cells, in a
// new arrangement that can be cleared under its gravity. If some kind has an odd
// count no such arrangement exists, and the tiles are merely shuffled.
func (b *Board) Reshuffled(seed uint64) *Board {
	shuffled, _ := b.shuffled(newRand(seed))
	return shuffled
}

// shuffled also returns the proof that its board can be cleared. Under gravity
// Solve may never find a way through a board that was constructed.
func (b *Board) shuffled(rng *rand.Rand) (*Board, []Pair) {
	s := newShuffler(b, rng)
	s.rearrange()
	return s.board, s.solution
}

// A shuffler rearranges the tiles of its board. The same cells stay occupied,
// so the board's grid never changes.
type shuffler struct {
	board  *Board
	rng    *rand.Rand
	groups [][]TileID
	cells  []Cell

	solution []Pair // clears board, once it has been accepted
	spent    int    // steps, by the solver and by construct
}

func newShuffler(b *Board, rng *rand.Rand) *shuffler {
	s := &shuffler{board: b.Clone(), rng: rng, groups: b.groupsLeft(), cells: make([]Cell, 0, b.left)}
	for _, t := range b.Layout().Tiles {
		s.cells = append(s.cells, t.Cell)
	}
	return s
}

func (s *shuffler) rearrange() {
	s.scatter()

	// Boards with many matching neighbours are the likeliest to be clearable, and
	// would crowd out the rest. So later tries are held to the number that this
	// first one has, which keeps the average at that of pure chance.
	limit := s.board.matchingNeighbours()
	if allEven(s.groups) && !s.scatterUntilClearable(limit) {
		s.constructWithin(limit)
	}
}

// scatterUntilClearable reports whether it reached a board that the solver can
// clear, with at most limit matching neighbours, before its tries or steps ran out.
func (s *shuffler) scatterUntilClearable(limit int) bool {
	allowance := firstAllowance(len(s.cells))
	budget := min(shuffleAllowances*allowance, shuffleSteps)
	for try := 0; try < shuffleTries && s.spent < budget; try++ {
		if s.board.matchingNeighbours() <= limit && s.solveWithin(min(allowance, budget-s.spent)) {
			return true
		}
		s.scatter()
	}
	return false
}

// solveWithin searches once. Where Solve would start again in another order, a
// new shuffle is the better bet.
func (s *shuffler) solveWithin(steps int) bool {
	a := &attempt{groups: s.board.groupsLeft(), steps: steps}
	solved := newSolver(s.board, a).search(0)
	s.spent += steps - a.steps
	if solved {
		s.solution = a.order()
	}
	return solved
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
	best, solution, fewest := s.board, s.solution, math.MaxInt
	for range constructTries {
		s.construct()
		if n := s.board.matchingNeighbours(); n < fewest {
			best, solution, fewest = s.board.Clone(), s.solution, n
		}
		if fewest <= limit || s.spent >= constructSteps {
			break
		}
	}
	s.board, s.solution = best, solution
}

// construct cannot fail. It plays a game on blank tiles, which fall the same
// whatever their kinds, and gives the cells where each move's two began to a pair.
func (s *shuffler) construct() {
	var pairs [][]TileID
	for _, group := range s.groups {
		shuffle(group, s.rng)
		pairs = slices.AppendSeq(pairs, slices.Chunk(group, 2))
	}
	shuffle(pairs, s.rng)
	shuffle(s.cells, s.rng)

	game := newTrial(s.board)
	blanks := make([]blank, len(s.cells))
	for i, c := range s.cells {
		blanks[i] = blank{game.occupants[game.index(c)], c}
	}
	s.solution = make([]Pair, len(pairs))
	for i, pair := range pairs {
		a, b := s.blankMove(game.Board, blanks)
		s.board.spots[pair[0]], s.board.spots[pair[1]] = spotOf(a.start), spotOf(b.start)
		s.solution[i] = pairOf(pair[0], pair[1])
		game.play(Pair{a.id, b.id})
		blanks = slices.DeleteFunc(blanks, func(c blank) bool { return c == a || c == b })
	}
}

// A blank is a tile whose kind is still to be chosen.
type blank struct {
	id    TileID
	start Cell
}

// blankMove returns two tiles that a line joins. Most such pairs began as
// neighbours, which would show, so those are the last resort.
//
// There is always one. If a row holds two tiles, one of them sees the next. If
// none does, the top tile reaches the second with at most one turn.
func (s *shuffler) blankMove(game *Board, blanks []blank) (blank, blank) {
	for i, a := range blanks {
		s.spent++
		from := game.cell(a.id)
		if game.walledIn(from) {
			continue
		}
		for _, b := range blanks[i+1:] {
			s.spent++
			if a.start.distance(b.start) > 1 && game.joins(from, game.cell(b.id)) {
				return a, b
			}
		}
	}
	for i, a := range blanks {
		for _, b := range blanks[i+1:] {
			s.spent++
			if from, to := game.cell(a.id), game.cell(b.id); from.distance(to) == 1 ||
				a.start.distance(b.start) == 1 && game.joins(from, to) {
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
