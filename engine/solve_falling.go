package engine

// A fallingSolver searches a board under gravity, depth first. A fall can close
// a path, so no move is safe and every order has to be tried. One fact helps:
// tiles keep their lane and their order in it, so where they lie depends only on
// which have gone, and a position that was lost once need not be searched again.
type fallingSolver struct {
	*attempt
	game *scratch
	gone []byte          // a bit for each tile id
	lost map[string]bool // by gone; exact, since a collision would be a false proof
}

func newFallingSolver(b *Board, a *attempt) *fallingSolver {
	return &fallingSolver{a, newScratch(b), make([]byte, len(b.spots)/8+1), make(map[string]bool)}
}

func (s *fallingSolver) search(from int) bool {
	if s.game.left == 0 {
		return true
	}
	for n := range s.groups {
		if !s.step() {
			return false
		}
		group := (from + n) % len(s.groups)
		ids := s.groups[group]
		for j := 1; j < len(ids); j++ {
			for i := range j {
				if !s.step() {
					return false
				}
				open := s.game.joins(s.game.cell(ids[i]), s.game.cell(ids[j]))
				if open && s.wins(move{pairOf(ids[i], ids[j]), group, i, j}) {
					return true
				}
			}
		}
	}
	// A search that was cut short has proved nothing.
	if !s.exhausted {
		s.lost[string(s.gone)] = true
	}
	return false
}

// wins makes a move and clears the board, or leaves it as it was.
func (s *fallingSolver) wins(m move) bool {
	s.flip(m.Pair)
	defer s.flip(m.Pair)
	if s.lost[string(s.gone)] {
		return false
	}

	before := len(s.game.trail)
	s.push(m)
	s.game.play(m.Pair)
	s.steps -= len(s.game.trail) - before
	if s.search(m.group + 1) {
		return true
	}
	s.game.rewind(before)
	s.pop()
	return false
}

func (s *fallingSolver) flip(p Pair) {
	s.gone[p.A/8] ^= 1 << (p.A % 8)
	s.gone[p.B/8] ^= 1 << (p.B % 8)
}
