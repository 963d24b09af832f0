package engine

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// A plainBoard is a board done the obvious way. It shares no code with the
// engine, so that each can be held against the other.
type plainBoard struct {
	rows, cols int
	ring       bool
	kinds      [][]Kind // by row and column, the ring included

	// Kept between searches, so that the baseline isn't slowed by allocation.
	turns []int8
	queue []Cell
}

func newPlainBoard(l Layout, ring bool) *plainBoard {
	p := &plainBoard{rows: l.Rows, cols: l.Cols, ring: ring, turns: make([]int8, (l.Rows+2)*(l.Cols+2))}
	for range l.Rows + 2 {
		p.kinds = append(p.kinds, make([]Kind, l.Cols+2))
	}
	for _, t := range l.Tiles {
		p.kinds[t.Row][t.Col] = t.Kind
	}
	return p
}

var directions = [...]Cell{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}

// free reports whether a line may pass through c.
func (p *plainBoard) free(c Cell) bool {
	edge := 1
	if p.ring {
		edge = 0
	}
	return c.Row >= edge && c.Row <= p.rows+1-edge &&
		c.Col >= edge && c.Col <= p.cols+1-edge && p.kinds[c.Row][c.Col] == 0
}

// queueBFS is the textbook search, which keeps the fewest turns for each cell.
func (p *plainBoard) queueBFS(from, to Cell) (turns int, ok bool) {
	const unseen = 3
	for i := range p.turns {
		p.turns[i] = unseen
	}
	at := func(c Cell) *int8 { return &p.turns[c.Row*(p.cols+2)+c.Col] }
	*at(from) = -1
	p.queue = append(p.queue[:0], from)
	for head := 0; head < len(p.queue); head++ {
		start := p.queue[head]
		next := *at(start) + 1
		if next > 2 {
			break
		}
		for _, d := range directions {
			c := start.plus(d)
			for ; p.free(c); c = c.plus(d) {
				if *at(c) == unseen {
					*at(c) = next
					p.queue = append(p.queue, c)
				}
			}
			if c == to {
				return int(next), true
			}
		}
	}
	return 0, false
}

// allPaths walks every line of up to three segments, and returns those that
// arrive, the best first.
func (p *plainBoard) allPaths(from, to Cell) [][]Cell {
	var paths [][]Cell
	var walk func(sofar []Cell, last Cell)
	walk = func(sofar []Cell, last Cell) {
		for _, d := range directions {
			if d.Row*last.Row+d.Col*last.Col != 0 {
				continue
			}
			c := sofar[len(sofar)-1].plus(d)
			for ; p.free(c); c = c.plus(d) {
				if len(sofar) < 3 {
					walk(append(sofar, c), d)
				}
			}
			if c == to {
				paths = append(paths, append(slices.Clone(sofar), c))
			}
		}
	}
	walk(append(make([]Cell, 0, 4), from), Cell{})
	slices.SortFunc(paths, func(a, b []Cell) int {
		return cmp.Or(len(a)-len(b), plainLength(a)-plainLength(b), slices.CompareFunc(a, b, readingOrder))
	})
	return paths
}

// bestPath returns nil if no line joins the cells.
func (p *plainBoard) bestPath(from, to Cell) []Cell {
	if paths := p.allPaths(from, to); len(paths) > 0 {
		return paths[0]
	}
	return nil
}

func readingOrder(a, b Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }

func plainLength(path []Cell) int {
	length := 0
	for i, c := range path[1:] {
		step := c.Row - path[i].Row + c.Col - path[i].Col
		length += max(step, -step)
	}
	return length
}

// openPairs tries every two tiles that are still on the board.
func (p *plainBoard) openPairs(tiles []Tile) (open [][2]Tile) {
	for i, a := range tiles {
		for _, b := range tiles[i+1:] {
			if p.isOpen(a, b) {
				open = append(open, [2]Tile{a, b})
			}
		}
	}
	return open
}

func (p *plainBoard) isOpen(a, b Tile) bool {
	if kind := p.kinds[a.Row][a.Col]; a == b || kind == 0 || kind != p.kinds[b.Row][b.Col] {
		return false
	}
	_, ok := p.queueBFS(a.Cell, b.Cell)
	return ok
}

// fall moves tiles one cell at a time, until none can move.
func (p *plainBoard) fall(g Gravity) {
	for moved := true; moved; {
		moved = false
		for row := 1; row <= p.rows; row++ {
			for col := 1; col <= p.cols; col++ {
				to := p.below(Cell{row, col}, g)
				if p.kinds[row][col] != 0 && p.kinds[to.Row][to.Col] == 0 {
					p.kinds[to.Row][to.Col], p.kinds[row][col] = p.kinds[row][col], 0
					moved = true
				}
			}
		}
	}
}

// below returns the next cell on the way down from c, or c if it is the last.
func (p *plainBoard) below(c Cell, g Gravity) Cell {
	left, upper := c.Col <= p.cols/2, c.Row <= p.rows/2
	to := c
	switch {
	case g == "down", g == "in-vertical" && upper, g == "out-vertical" && !upper:
		to.Row = min(c.Row+1, p.rows)
	case g == "up", g == "in-vertical", g == "out-vertical":
		to.Row = max(c.Row-1, 1)
	case g == "right", g == "in-horizontal" && left, g == "out-horizontal" && !left:
		to.Col = min(c.Col+1, p.cols)
	case g == "left", g == "in-horizontal", g == "out-horizontal":
		to.Col = max(c.Col-1, 1)
	}
	if strings.HasPrefix(string(g), "in-") && (left != (to.Col <= p.cols/2) || upper != (to.Row <= p.rows/2)) {
		return c
	}
	return to
}

// find returns the zero Cell if no tile is of the kind.
func (p *plainBoard) find(kind Kind) Cell {
	for row, kinds := range p.kinds {
		if col := slices.Index(kinds, kind); col >= 0 {
			return Cell{row, col}
		}
	}
	return Cell{}
}

// matrix returns a copy of the kinds, by row, without the ring.
func (p *plainBoard) matrix() (rows [][]Kind) {
	for _, kinds := range p.kinds[1 : p.rows+1] {
		rows = append(rows, slices.Clone(kinds[1:p.cols+1]))
	}
	return rows
}

// clearable tries every order of moves on a board of up to 64 tiles.
func (p *plainBoard) clearable(tiles []Tile) bool {
	lost := make(map[uint64]bool)
	var play func(gone uint64, left int) bool
	play = func(gone uint64, left int) bool {
		if left == 0 || lost[gone] {
			return left == 0
		}
		for _, pair := range p.openPairs(tiles) {
			a, b := pair[0], pair[1]
			p.kinds[a.Row][a.Col], p.kinds[b.Row][b.Col] = 0, 0
			won := play(gone|1<<(a.ID-1)|1<<(b.ID-1), left-2)
			p.kinds[a.Row][a.Col], p.kinds[b.Row][b.Col] = a.Kind, b.Kind
			if won {
				return true
			}
		}
		lost[gone] = true
		return false
	}
	return play(0, len(tiles))
}

// clearableUnder tries every order of moves. It knows a lost position by its text.
func clearableUnder(g Gravity, l Layout, ring bool, lost map[string]bool) bool {
	text := textOf(l)
	if len(l.Tiles) == 0 || lost[text] {
		return len(l.Tiles) == 0
	}
	for _, pair := range newPlainBoard(l, ring).openPairs(l.Tiles) {
		next := newPlainBoard(l, ring)
		for _, t := range pair {
			next.kinds[t.Row][t.Col] = 0
		}
		next.fall(g)
		if clearableUnder(g, layoutFrom(next.matrix()), ring, lost) {
			return true
		}
	}
	lost[text] = true
	return false
}

// randomLayout fills about the given share of the cells, with kinds 1 to kinds.
func randomLayout(rng *rand.Rand, rows, cols int, fill float64, kinds int) Layout {
	l := Layout{Rows: rows, Cols: cols}
	for i := range rows * cols {
		if rng.Float64() < fill {
			l.Tiles = append(l.Tiles, Tile{TileID(len(l.Tiles) + 1), Kind(1 + rng.IntN(kinds)), Cell{i/cols + 1, i%cols + 1}})
		}
	}
	return l
}

// twoTiles picks two different tiles.
func twoTiles(rng *rand.Rand, l Layout) (Tile, Tile) {
	n := len(l.Tiles)
	i := rng.IntN(n)
	return l.Tiles[i], l.Tiles[(i+1+rng.IntN(n-1))%n]
}

func mustBoard(tb testing.TB, l Layout, ring bool) *Board {
	tb.Helper()
	b, err := NewBoard(l, ring)
	if err != nil {
		tb.Fatal(err)
	}
	return b
}

func mustParse(tb testing.TB, text string, ring bool) *Board {
	tb.Helper()
	l, err := ParseLayout(text, largestSide)
	if err != nil {
		tb.Fatal(err)
	}
	return mustBoard(tb, l, ring)
}

// tileAt returns 0 for an empty cell.
func tileAt(b *Board, c Cell) TileID { return newScratch(b).occupants[b.index(c)] }

// rowsOf writes a layout as board text.
func rowsOf(l Layout) []string {
	var rows []string
	for _, kinds := range newPlainBoard(l, false).matrix() {
		rows = append(rows, strings.Trim(fmt.Sprint(kinds), "[]"))
	}
	return rows
}

func textOf(l Layout) string { return strings.Join(rowsOf(l), "\n") }

// layoutFrom is the reverse of matrix.
func layoutFrom(matrix [][]Kind) Layout {
	l := Layout{Rows: len(matrix), Cols: len(matrix[0])}
	for row, kinds := range matrix {
		for col, kind := range kinds {
			if kind != 0 {
				l.Tiles = append(l.Tiles, Tile{TileID(len(l.Tiles) + 1), kind, Cell{row + 1, col + 1}})
			}
		}
	}
	return l
}

// numbered makes each tile's id its kind, so that a plain board can follow it.
func numbered(l Layout) Layout {
	l.Tiles = slices.Clone(l.Tiles)
	for i, t := range l.Tiles {
		l.Tiles[i].Kind = Kind(t.ID)
	}
	return l
}

func mustFall(tb testing.TB, b *Board) {
	tb.Helper()
	if err := b.Move(b.Falls()); err != nil {
		tb.Fatal(err)
	}
}
