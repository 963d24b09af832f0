package engine

// A stillSolver searches a board without gravity, depth first. All its short
// cuts rest on one fact: while tiles stay where they are, removing a pair never
// closes a path. So the order of moves is no choice at all, and only who pairs
// with whom can be wrong.
type stillSolver struct {
	*attempt
	board  *Board        // for where each tile lies; never changed
	grid   grid          // the cells occupied after moves
	banned map[Pair]bool // pairs that no solution from here contains
}

func newStillSolver(b *Board, a *attempt) *stillSolver {
	return &stillSolver{a, b, b.clone(), make(map[Pair]bool)}
}

// smallGroup is the most tiles of a kind for which trying every pairing is cheap.
const smallGroup = 4

func (s *stillSolver) search(group int) bool {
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
func (s *stillSolver) takeSafeMoves() {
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
func (s *stillSolver) takeAll(group int) bool {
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
func (s *stillSolver) nextOpen(from int) (move, bool) {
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
// side of the board, when the other side can never be cleared.
func (s *stillSolver) hopeless() bool {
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

func (s *stillSolver) hasPartner(g *grid, a TileID, among []TileID) bool {
	for _, b := range among {
		if a != b && s.open(g, a, b) {
			return true
		}
	}
	return false
}

// open reports whether two tiles of a kind may be paired on g. No pair is open
// once the budget is spent, which unwinds the search.
func (s *stillSolver) open(g *grid, a, b TileID) bool {
	return s.step() && g.joins(s.board.cell(a), s.board.cell(b)) && !s.banned[pairOf(a, b)]
}

func (s *stillSolver) take(m move) {
	s.push(m)
	s.flip(m.Pair)
}

func (s *stillSolver) undo() { s.flip(s.pop()) }

func (s *stillSolver) flip(p Pair) {
	s.grid.flip(s.board.cell(p.A))
	s.grid.flip(s.board.cell(p.B))
}
