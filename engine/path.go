package engine

// A Path is a line between two tiles: the first tile's cell, up to two corners,
// and the second tile's cell. Unused entries are the zero Cell. That is a
// corner of the ring, which no line can touch: it would take a third turn.
type Path [4]Cell

// Cells returns the entries in use. The zero Path has none.
func (p Path) Cells() []Cell {
	n := 0
	for n < len(p) && p[n] != (Cell{}) {
		n++
	}
	return p[:n]
}

// route finds the best path between two different cells, whatever is in them.
// The best has the fewest turns, then the least length, then the first corner
// that comes first in reading order. (That corner determines the second.)
//
// It is a breadth-first search whose layers are turns, run from both ends. What
// each end sees along its row and its column is a span, so the first layer is
// four bit scans, and the two searches meet without a queue or a visited set.
func (g *grid) route(a, b Cell) (Path, bool) {
	aCols, aRows := g.byRow.sight(a.Row, a.Col), g.byCol.sight(a.Col, a.Row)

	// No turn: a sees b.
	if a.Row == b.Row && aCols.touches(b.Col) || a.Col == b.Col && aRows.touches(b.Row) {
		return Path{a, b}, true
	}

	bCols, bRows := g.byRow.sight(b.Row, b.Col), g.byCol.sight(b.Col, b.Row)

	// One turn: both see the same cell.
	rowFirst := aCols.has(b.Col) && bRows.has(a.Row)
	colFirst := aRows.has(b.Row) && bCols.has(a.Col)
	if rowFirst && (!colFirst || a.Row < b.Row) {
		return Path{a, {a.Row, b.Col}, b}, true
	}
	if colFirst {
		return Path{a, {b.Row, a.Col}, b}, true
	}

	// Two turns: a cell that a sees, sees one that b sees.
	var best Path
	found := false
	rows, cols := spanning(a.Row, b.Row), spanning(a.Col, b.Col)
	if shared := aCols.meet(bCols); !shared.empty() {
		if col, ok := g.byRow.crossing(rows, shared, cols); ok {
			best, found = Path{a, {a.Row, col}, {b.Row, col}, b}, true
		}
	}
	if shared := aRows.meet(bRows); !shared.empty() {
		if row, ok := g.byCol.crossing(cols, shared, rows); ok {
			if p := (Path{a, {row, a.Col}, {row, b.Col}, b}); !found || p.beats(best) {
				return p, true
			}
		}
	}
	return best, found
}

// joins reports whether there is any path between two different cells.
func (g *grid) joins(a, b Cell) bool {
	_, ok := g.route(a, b)
	return ok
}

// beats reports whether p is the better of two paths with two turns each.
func (p Path) beats(q Path) bool {
	if p.length() != q.length() {
		return p.length() < q.length()
	}
	return p[1].before(q[1])
}

// length measures a path with two turns.
func (p Path) length() int {
	return p[0].distance(p[1]) + p[1].distance(p[2]) + p[2].distance(p[3])
}
