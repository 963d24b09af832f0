package engine

import "sync"

// A scratch is a copy of a board on which moves are made, falls and all, and taken
// back. After the first, a move costs only as much as its two lanes.
type scratch struct {
	Board
	occupants []TileID // by index; 0 for an empty cell
	trail     []Fall   // where each tile was before it went or fell, oldest first
	falls     []Fall   // the latest
}

// scratches lets a server look ahead on every claim and make no garbage.
var scratches = sync.Pool{New: func() any { return new(scratch) }}

func newScratch(b *Board) *scratch {
	s := scratches.Get().(*scratch)
	b.copyTo(&s.Board)
	s.trail, s.falls = s.trail[:0], s.falls[:0]
	s.occupants = append(s.occupants[:0], make([]TileID, b.rows*b.cols)...)
	for id, at := range b.spots {
		if at != (spot{}) {
			s.occupants[b.index(at.cell())] = TileID(id)
		}
	}
	return s
}

func (s *scratch) release() { scratches.Put(s) }

// play removes a pair and lets the rest fall.
func (s *scratch) play(p Pair) {
	first, a, b := len(s.trail) == 0, s.cell(p.A), s.cell(p.B)
	s.pickUp(p.A)
	s.pickUp(p.B)
	switch {
	case s.pull == nil:
	case first: // a board may start with holes anywhere
		s.drop(s.appendAllFalls(s.falls[:0]))
	default:
		s.drop(s.appendFalls(s.falls[:0], s.laneOf(a)))
		s.drop(s.appendFalls(s.falls[:0], s.laneOf(b)))
	}
}

func (s *scratch) drop(falls []Fall) {
	for _, f := range falls {
		s.pickUp(f.ID)
		s.put(f)
	}
	s.falls = falls
}

// rewind goes back to when the trail had the given length.
func (s *scratch) rewind(length int) {
	for i := len(s.trail) - 1; i >= length; i-- {
		was := s.trail[i]
		if s.has(was.ID) {
			s.vacate(was.ID)
		}
		s.put(was)
	}
	s.trail = s.trail[:length]
}

func (s *scratch) pickUp(id TileID) {
	s.trail = append(s.trail, Fall{id, s.cell(id)})
	s.vacate(id)
}

func (s *scratch) vacate(id TileID) {
	s.occupants[s.index(s.cell(id))] = 0
	s.lift(id)
}

func (s *scratch) put(f Fall) {
	s.occupants[s.index(f.Cell)] = f.ID
	s.place(f.ID, f.Cell)
}

// swap has two tiles change places, which rewind doesn't undo.
func (s *scratch) swap(a, b TileID) {
	s.occupants[s.index(s.cell(a))], s.occupants[s.index(s.cell(b))] = b, a
	s.Board.swap(a, b)
}

func (s *scratch) appendNeighbours(ids []TileID, c Cell) []TileID {
	for _, step := range [...]Cell{{-1, 0}, {0, -1}, {0, 1}, {1, 0}} {
		if next := c.plus(step); s.contains(next) && s.occupied(next) {
			ids = append(ids, s.occupants[s.index(next)])
		}
	}
	return ids
}
