package engine

import (
	"fmt"
	"io"
	"iter"
	"math"
	"slices"
)

// AnswerQueries reads boards and path queries in the format of the judge
// problem HDU 1175, and yields the best path for each query as soon as it has
// read it: the zero Path where the two cells are not an open pair. A fault in
// the input ends the sequence, with an error that names its line and cause.
//
// The input is cases, up to "0 0" or its end. A case is "rows cols", that many
// kinds, the number of queries, and for each "row1 col1 row2 col2".
func AnswerQueries(r io.Reader, ring bool) iter.Seq2[Path, error] {
	return func(yield func(Path, error) bool) {
		q := queryReader{scanner: newScanner(r), ring: ring}
		for q.readBoard() {
			for range q.number("the number of queries", span{0, math.MaxInt}) {
				a, b := q.cell(), q.cell()
				if q.err != nil {
					break
				}
				if !yield(q.answer(a, b), nil) {
					return
				}
			}
		}
		if q.err != nil {
			yield(Path{}, q.err)
		}
	}
}

// A queryReader reads cases as a stream of values, in which line breaks don't
// matter. After its first error it reads nothing more, and returns zeros.
type queryReader struct {
	scanner *scanner
	ring    bool
	err     error
	last    token // the latest value

	// The case being read. Queries name cells and remove nothing, so they need
	// no Board.
	grid  grid
	kinds []Kind // by index
	sheet bool   // its size was written in two fields, as a spreadsheet would
}

func (q *queryReader) answer(a, b Cell) Path {
	kind := q.kinds[q.grid.index(a)]
	if a == b || kind == 0 || kind != q.kinds[q.grid.index(b)] {
		return Path{}
	}
	path, _ := q.grid.route(a, b)
	return path
}

// readBoard starts the next case, and reports whether there is one.
func (q *queryReader) readBoard() bool {
	first, ok := q.value()
	if !ok {
		return false
	}
	rows := q.within(first, "the number of rows", span{0, largestSide})
	cols := q.number("the number of columns", span{0, largestSide})
	if q.err != nil || rows == 0 && cols == 0 {
		return false
	}
	if err := checkSize(rows, cols, span{1, largestSide}); err != nil {
		q.err = atLine(q.last.line, err)
		return false
	}

	q.sheet = q.last.line == first.line && q.last.fields() > 0
	q.grid = newGrid(rows, cols, q.ring)
	q.kinds = slices.Grow(q.kinds[:0], rows*cols)
	for row := 1; row <= rows && q.err == nil; row++ {
		q.readRow(row)
	}
	// Otherwise a query would take longer the larger its board.
	q.grid.byRow.freeze()
	q.grid.byCol.freeze()
	return q.err == nil
}

// readRow refuses a row that blank fields would complete. To skip them would
// shift every later value, and with line breaks meaning nothing, they can't be
// told from a spreadsheet's padding.
func (q *queryReader) readRow(row int) {
	fields := 0 // passed on this line since the row began
	for col := 1; col <= q.grid.cols; {
		t := q.next()
		if q.err != nil {
			return
		}
		fields += t.fields()
		midLine := col > 1 && t.line == q.last.line
		switch {
		case midLine && t.isValue() && t.commas > 1,
			midLine && !t.isValue() && q.sheet && fields >= q.grid.cols-1:
			q.fail(t.line, "row %d of the board has a blank field; write 0 for an empty cell", row)
		case t.typ == textEnd:
			q.fail(q.last.line, "the input ends before cell (%d,%d) of the %dx%d board", row, col, q.grid.rows, q.grid.cols)
		case t.typ == lineEnd:
			fields = 0
		default:
			q.last = t
			q.kinds = append(q.kinds, Kind(t.value))
			if t.value != 0 {
				q.grid.flip(Cell{row, col})
			}
			col++
		}
	}
}

func (q *queryReader) cell() Cell {
	return Cell{
		Row: q.number("a query's row", span{1, q.grid.rows}),
		Col: q.number("a query's column", span{1, q.grid.cols}),
	}
}

// number reads a value that must be there, and within limits.
func (q *queryReader) number(what string, limits span) int {
	t, ok := q.value()
	if !ok {
		q.fail(q.last.line, "the input ends before %s", what)
		return 0
	}
	return q.within(t, what, limits)
}

func (q *queryReader) within(t token, what string, limits span) int {
	switch {
	case t.typ == dot:
		q.fail(t.line, `%s is ".", which is not a number`, what)
	case t.value < int64(limits.lo):
		q.fail(t.line, "%s is %d, but must be at least %d", what, t.value, limits.lo)
	case t.value > int64(limits.hi):
		q.fail(t.line, "%s is %d, but must be at most %d", what, t.value, limits.hi)
	default:
		return int(t.value)
	}
	return 0
}

// value reads the next value, on whatever line, unless the input has ended.
func (q *queryReader) value() (token, bool) {
	t := q.next()
	for t.typ == lineEnd {
		t = q.next()
	}
	if t.isValue() {
		q.last = t
	}
	return t, t.isValue()
}

// next returns the next token, which after an error is the end of the text.
func (q *queryReader) next() (t token) {
	if q.err == nil {
		t, q.err = q.scanner.next()
	}
	if q.err != nil {
		return token{typ: textEnd}
	}
	return t
}

func (q *queryReader) fail(line int, format string, args ...any) {
	if q.err == nil {
		q.err = atLine(line, fmt.Errorf(format, args...))
	}
}
