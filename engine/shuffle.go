package engine

import (
	"math"
	"math/rand/v2"
)

// These limits decide which arrangement is accepted, and so what a seed deals.
const (
	shuffleTries = 8
	shuffleSteps = 800_000 // after so many in all, the best try so far will do
	scatterTries = 16
)

// Reshuffled returns a board with the same tiles on the same set of cells, in a
// new arrangement that can be cleared under its gravity. If some kind has an odd
// count no such arrangement exists, and the tiles are merely shuffled.
func (b *Board) Reshuffled(seed uint64) *Board {
	shuffled, _ := b.shuffled(newRand(seed))
	return shuffled
}

// shuffled also returns the proof that its board can be cleared, which under
// gravity Solve may never find.
func (b *Board) shuffled(rng *rand.Rand) (*Board, []Pair) {
	return newShuffler(b, rng).rearrange()
}

// A shuffler rearranges the tiles of its board. The same cells stay occupied,
// so the board's grid never changes.
type shuffler struct {
	board  *Board
	rng    *rand.Rand
	groups [][]TileID // the tiles on the board
	spots  []spot     // that they occupy
	spent  int        // steps
}

func newShuffler(b *Board, rng *rand.Rand) *shuffler {
	s := &shuffler{board: b.Clone(), rng: rng, groups: b.groupsLeft(), spots: make([]spot, 0, b.left)}
	for t := range b.Tiles() {
		s.spots = append(s.spots, spotOf(t.Cell))
	}
	return s
}

// rearrange aims at no more matching neighbours than its first scatter had by pure
// chance. makeSolvable can add some, so each new try starts with that many fewer. If none
// keeps to the limit, it takes the closest: some boards can't start without one.
func (s *shuffler) rearrange() (best *Board, proof []Pair) {
	scattered := s.scatter()
	if !allEven(s.groups) {
		return s.board, nil
	}
	limit, fewest := scattered, math.MaxInt
	for try := 1; ; try++ {
		order, steps := makeSolvable(s.board)
		neighbours := s.board.matchingNeighbours()
		if neighbours < fewest {
			best, proof, fewest = s.board, order, neighbours
		}
		if s.spent += steps; fewest <= limit || try == shuffleTries || s.spent >= shuffleSteps {
			return best, proof
		}
		s.board = s.board.Clone()
		scattered = s.scatterWithin(max(0, limit-max(0, neighbours-scattered)))
	}
}

func (s *shuffler) scatterWithin(limit int) (neighbours int) {
	for range scatterTries {
		if neighbours = s.scatter(); neighbours <= limit {
			break
		}
	}
	return neighbours
}

// scatter puts the tiles on the cells, every arrangement being equally likely, and
// counts the matching neighbours.
func (s *shuffler) scatter() int {
	shuffle(s.spots, s.rng)
	spots := s.spots
	for _, group := range s.groups {
		for _, id := range group {
			s.board.spots[id], spots = spots[0], spots[1:]
		}
	}
	return s.board.matchingNeighbours()
}

// matchingNeighbours counts the places where two tiles of a kind lie side by side.
func (b *Board) matchingNeighbours() int {
	t := newScratch(b)
	defer t.release()
	ids, count := t.occupants, 0
	for row := range b.rows {
		for col := range b.cols {
			i := row*b.cols + col
			kind := b.kinds[ids[i]]
			if kind != 0 && col > 0 && b.kinds[ids[i-1]] == kind {
				count++
			}
			if kind != 0 && row > 0 && b.kinds[ids[i-b.cols]] == kind {
				count++
			}
		}
	}
	return count
}

func shuffle[T any](s []T, rng *rand.Rand) {
	rng.Shuffle(len(s), func(i, j int) { s[i], s[j] = s[j], s[i] })
}
