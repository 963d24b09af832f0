package engine

import "slices"

// A Cell is a place on a board. Rows and columns count from 1; the ring around
// the board is row and column 0, rows+1 and cols+1.
type Cell struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// before reports whether c comes before d in reading order.
func (c Cell) before(d Cell) bool {
	return c.Row < d.Row || c.Row == d.Row && c.Col < d.Col
}

func (c Cell) plus(d Cell) Cell { return Cell{c.Row + d.Row, c.Col + d.Col} }

// distance counts the steps from c to d along rows and columns.
func (c Cell) distance(d Cell) int {
	return max(c.Row-d.Row, d.Row-c.Row) + max(c.Col-d.Col, d.Col-c.Col)
}

// A grid knows which cells are occupied, and nothing of what occupies them.
// It keeps every bit twice, so that a run of empty cells is one bit scan in
// either direction.
type grid struct {
	rows, cols   int
	byRow, byCol lines
}

func newGrid(rows, cols int, ring bool) grid {
	return grid{rows, cols, newLines(rows, cols, ring), newLines(cols, rows, ring)}
}

func (g *grid) clone() grid {
	c := *g
	c.byRow.words = slices.Clone(g.byRow.words)
	c.byCol.words = slices.Clone(g.byCol.words)
	return c
}

// contains reports whether c is on the board, which the ring is not.
func (g *grid) contains(c Cell) bool {
	return span{1, g.rows}.has(c.Row) && span{1, g.cols}.has(c.Col)
}

// index numbers the board's cells from 0, in reading order.
func (g *grid) index(c Cell) int { return (c.Row-1)*g.cols + c.Col - 1 }

func (g *grid) occupied(c Cell) bool { return g.byRow.occupied(c.Row, c.Col) }

// flip occupies an empty cell, or empties an occupied one.
func (g *grid) flip(c Cell) {
	g.byRow.flip(c.Row, c.Col)
	g.byCol.flip(c.Col, c.Row)
}

// walledIn reports whether a line from c has no empty cell to start into.
func (g *grid) walledIn(c Cell) bool {
	return g.byRow.sight(c.Row, c.Col) == span{c.Col, c.Col} &&
		g.byCol.sight(c.Col, c.Row) == span{c.Row, c.Row}
}
