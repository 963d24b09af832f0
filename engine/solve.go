package engine

import "errors"

// The ways in which Solve can fail.
var (
	ErrUnsolvable = errors.New("the board cannot be cleared")
	ErrGaveUp     = errors.New("gave up before finding out whether the board can be cleared")
)

// Solve returns an order in which to remove every tile. It returns
// ErrUnsolvable if there is none, and ErrGaveUp if budget steps were too few to
// tell. A step costs about as much as one Connect.
func (b *Board) Solve(budget int) ([]Pair, error) {
	s := solver{board: b, grid: b.clone(), groups: b.groupsLeft(), banned: make(map[Pair]bool)}
	if !allEven(s.groups) {
		return nil, ErrUnsolvable
	}

	// A search is lucky early or lost for a very long time. So start again in
	// another order, with a growing allowance that in the end is large enough to
	// prove that there is no solution.
	rng := newRand(0)
	for allowance := firstAllowance(b.left); ; allowance += allowance / 2 {
		s.steps, s.exhausted = min(allowance, budget), false
		switch {
		case s.search(0):
			return s.order(), nil
		case !s.exhausted:
			return nil, ErrUnsolvable
		case budget <= allowance:
			return nil, ErrGaveUp
		}
		budget -= allowance
		shuffle(s.groups, rng)
		for _, group := range s.groups {
			shuffle(group, rng)
		}
	}
}

// firstAllowance is enough steps to clear most boards that can be cleared.
func firstAllowance(tiles int) int { return 150 * tiles }

// A solver searches depth first. All its short cuts rest on one fact: while
// tiles stay where they are, removing a pair never closes a path. So the order
// of moves is no choice at all, and only who pairs with whom can be wrong.
type solver struct {
	board  *Board     // for where each tile lies; never changed
	grid   grid       // the cells occupied after moves
	groups [][]TileID // the tiles left after moves, by kind
	moves  []move
	banned map[Pair]bool // pairs that no solution from here contains

	steps     int
	exhausted bool
}

// A move is a pair, and where in groups it was taken from.
type move struct {
	Pair
	group, i, j int
}

// smallGroup is the most tiles of a kind for which trying every pairing is cheap.
const smallGroup = 4

// search clears the board, or leaves it as it was. Its guesses start at the
// given group, so that each depth looks where its parent has not just looked.
func (s *solver) search(group int) bool {
	depth := len(s.moves)
	s.takeSafeMoves()
	if 2*len(s.moves) == s.board.left {
		return true
	}

	var wrong []Pair
	for {
		guess, ok := s.nextOpen(group)
		if !ok {
			break
		}
		s.take(guess)
		if s.search(guess.group + 1) {
			return true
		}
		s.undo()

		// A solution that took this pair later could have taken it now.
		s.banned[guess.Pair] = true
		wrong = append(wrong, guess.Pair)
		if s.hopeless() {
			break
		}
	}

	for _, p := range wrong {
		delete(s.banned, p)
	}
	for len(s.moves) > depth {
		s.undo()
	}
	return false
}

// takeSafeMoves removes the kinds that can go entirely: once all of a kind are
// gone, it makes no difference how they were paired.
func (s *solver) takeSafeMoves() {
	for progress := true; progress; {
		progress = false
		for g := 0; g < len(s.groups) && s.step(); g++ {
			if n := len(s.groups[g]); 0 < n && n <= smallGroup && s.takeAll(g) {
				progress = true
			}
		}
	}
}

// takeAll removes every tile of a group, or none.
func (s *solver) takeAll(group int) bool {
	ids := s.groups[group]
	for j := range ids {
		for i := range j {
			if s.open(&s.grid, ids[i], ids[j]) {
				s.take(move{pairOf(ids[i], ids[j]), group, i, j})
				if s.takeAll(group) {
					return true
				}
				s.undo()
			}
		}
	}
	return len(ids) == 0
}

// nextOpen finds a move, going once round the groups from the given one.
func (s *solver) nextOpen(from int) (move, bool) {
	for n := range s.groups {
		group := (from + n) % len(s.groups)
		ids := s.groups[group]
		for j := 1; j < len(ids) && !s.exhausted; j++ {
			for i := range j {
				if s.open(&s.grid, ids[i], ids[j]) {
					return move{pairOf(ids[i], ids[j]), group, i, j}, true
				}
			}
		}
	}
	return move{}, false
}

// hopeless plays an easier game, in which a tile may pair with any number of
// others, even after it has gone. That game has no choices, and whoever loses
// it loses the real one. It spares the search from trying every pairing on one
// side of the board against a knot on the other.
func (s *solver) hopeless() bool {
	g := s.grid.clone()
	gone := make([]bool, len(s.board.spots))
	left := s.board.left - 2*len(s.moves)
	for before := left + 1; 0 < left && left < before; {
		before = left
		for _, ids := range s.groups {
			for _, a := range ids {
				if !s.step() {
					return true
				}
				if !gone[a] && s.hasPartner(&g, a, ids) {
					g.flip(s.board.cell(a))
					gone[a] = true
					left--
				}
			}
		}
	}
	return left > 0
}

func (s *solver) hasPartner(g *grid, a TileID, among []TileID) bool {
	for _, b := range among {
		if a != b && s.open(g, a, b) {
			return true
		}
	}
	return false
}

// open reports whether two tiles of a kind may be paired on g. No pair is open
// once the budget is spent, which unwinds the search.
func (s *solver) open(g *grid, a, b TileID) bool {
	return s.step() && g.joins(s.board.cell(a), s.board.cell(b)) && !s.banned[pairOf(a, b)]
}

// step spends one step, if there is one left.
func (s *solver) step() bool {
	if s.steps <= 0 {
		s.exhausted = true
		return false
	}
	s.steps--
	return true
}

// take parks the two tiles just past the end of their group, where undo finds them.
func (s *solver) take(m move) {
	ids := s.groups[m.group]
	end := len(ids) - 2
	ids[m.j], ids[end+1] = ids[end+1], ids[m.j]
	ids[m.i], ids[end] = ids[end], ids[m.i]
	s.groups[m.group] = ids[:end]
	s.flip(m.Pair)
	s.moves = append(s.moves, m)
}

func (s *solver) undo() {
	m := s.moves[len(s.moves)-1]
	s.moves = s.moves[:len(s.moves)-1]
	s.flip(m.Pair)
	end := len(s.groups[m.group])
	ids := s.groups[m.group][:end+2]
	ids[m.i], ids[end] = ids[end], ids[m.i]
	ids[m.j], ids[end+1] = ids[end+1], ids[m.j]
	s.groups[m.group] = ids
}

func (s *solver) flip(p Pair) {
	s.grid.flip(s.board.cell(p.A))
	s.grid.flip(s.board.cell(p.B))
}

func (s *solver) order() []Pair {
	pairs := make([]Pair, len(s.moves))
	for i, m := range s.moves {
		pairs[i] = m.Pair
	}
	return pairs
}

func pairOf(a, b TileID) Pair { return Pair{min(a, b), max(a, b)} }
