package engine

import "cmp"

// A lane is a straight run of cells whose tiles pack toward its floor. A tile
// never leaves its lane, nor passes another.
type lane struct{ floor, top Cell }

func (b *Board) laneOf(c Cell) lane {
	l := lane{c, c}
	if b.pull.vertical {
		l.floor.Row, l.top.Row = b.pull.ends(c.Row, b.rows)
	} else {
		l.floor.Col, l.top.Col = b.pull.ends(c.Col, b.cols)
	}
	return l
}

func (s *scratch) appendAllFalls(falls []Fall) []Fall {
	along, across := Cell{0, 1}, Cell{1, 0}
	if s.pull.vertical {
		along, across = across, along
	}
	for start := (Cell{1, 1}); s.contains(start); start = start.plus(across) {
		for c := start; s.contains(c); {
			l := s.laneOf(c)
			falls = s.appendFalls(falls, l)
			c = Cell{max(l.floor.Row, l.top.Row), max(l.floor.Col, l.top.Col)}.plus(along)
		}
	}
	return falls
}

// appendFalls lists a lane's falls from the floor up. Made one by one in that
// order, each lands on a cell that is already free.
func (s *scratch) appendFalls(falls []Fall, l lane) []Fall {
	up := Cell{cmp.Compare(l.top.Row, l.floor.Row), cmp.Compare(l.top.Col, l.floor.Col)}
	c, rest := l.floor, l.floor
	for range l.floor.distance(l.top) + 1 {
		if id := s.occupants[s.index(c)]; id != 0 {
			if c != rest {
				falls = append(falls, Fall{id, rest})
			}
			rest = rest.plus(up)
		}
		c = c.plus(up)
	}
	return falls
}
