package engine

import (
	"errors"
	"io"
	"slices"
	"strings"
)

// ParseLayout reads a board written one text line a row, or as a program's list of
// lists. A tile's kind is an integer, a symbol or a word, and 0 or "." is an empty
// cell. It numbers the tiles in reading order. It refuses more than maxSide rows or
// columns, and text that could mean two boards. An error is a [*Fault].
//
// In text from a spreadsheet a blank field is an empty cell, but rows and
// columns that are wholly blank around the board are no part of it.
func ParseLayout(text string, maxSide int) (Layout, error) {
	l, _, err := ParseLayoutWords(text, maxSide)
	return l, err
}

// ParseLayoutWords is [ParseLayout], and also returns the symbol or word for each kind
// that was written as one. Those take the lowest kinds that no number on the board has.
func ParseLayoutWords(text string, maxSide int) (Layout, map[Kind]string, error) {
	maxSide = min(maxSide, largestSide)
	rows, err := readRows(text, maxSide)
	if err != nil {
		return Layout{}, nil, err
	}
	if slices.ContainsFunc(rows, textRow.spaced) {
		rows = withoutFields(rows)
	}
	if err := checkWords(rows); err != nil {
		return Layout{}, nil, err
	}
	words := numberWords(rows)
	l, err := layoutOf(rows, maxSide)
	return l, words, err
}

// A textLine is decoded text that holds a row at most.
type textLine struct {
	number int
	text   string
}

// readLines returns the lines that are neither blank nor a code fence.
func readLines(text string) ([]textLine, error) {
	var decoded strings.Builder
	for in := newDecoder(strings.NewReader(text)); ; {
		r, _, err := in.ReadRune()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, atLine(strings.Count(decoded.String(), "\n")+1, err)
		}
		decoded.WriteRune(r)
	}
	var lines []textLine
	for i, line := range strings.Split(decoded.String(), "\n") {
		if bare := strings.Trim(line, " "); bare != "" && !isWrapping([]byte(bare)) {
			lines = append(lines, textLine{i + 1, line})
		}
	}
	return lines, nil
}

// A textRow is one line of a board, seen as the fields of a spreadsheet.
type textRow struct {
	line   int
	values []textValue
	width  int // in fields, blank ones too

	mayBeComment bool
}

type textValue struct {
	token
	field int // from 0
}

// spaced reports whether spaces alone set off two of the row's values, which a
// spreadsheet would never write.
func (r textRow) spaced() bool {
	return len(r.values) > 1 &&
		slices.ContainsFunc(r.values[1:], func(v textValue) bool { return v.fields() == 0 })
}

func (r textRow) blank() bool { return len(r.values) == 0 }

// readRows returns the rows from the first that has a value to the last,
// except comments, and lines with neither a value nor a separator.
func readRows(text string, maxSide int) ([]textRow, error) {
	lines, err := readLines(text)
	if err != nil {
		return nil, err
	}
	if lines, err = withoutBrackets(lines); err != nil {
		return nil, err
	}
	if err := checkSpacing(lines); err != nil {
		return nil, err
	}

	var rows []textRow
	filled := 0 // how many have a value, and can be no comment
	for _, line := range lines {
		row, err := line.row(maxSide)
		switch {
		case line.mayBeComment():
			if row.mayBeComment = true; err != nil {
				continue
			}
		case err != nil:
			return nil, err
		case !row.blank():
			if filled++; filled > maxSide {
				return nil, tooTall(row.line, maxSide)
			}
		case row.width == 1:
			continue
		}
		rows = append(rows, row)
	}

	rows = withoutComments(rows)
	for len(rows) > 0 && rows[0].blank() {
		rows = rows[1:]
	}
	for len(rows) > 0 && rows[len(rows)-1].blank() {
		rows = rows[:len(rows)-1]
	}
	if len(rows) == 0 {
		return nil, &Fault{"no_tiles", "the board has no rows", Values{}}
	}
	return rows, nil
}

func (l textLine) row(maxSide int) (textRow, error) {
	s := scanner{text: strings.NewReader(l.text), words: true, line: l.number}
	row := textRow{line: l.number}
	for field := 0; ; {
		t, err := s.next()
		if err != nil {
			return row, err
		}
		if field += t.fields(); !t.isValue() {
			row.width = field + 1
			return row, nil
		}
		if len(row.values) == maxSide {
			return row, tooWide(t.line, maxSide)
		}
		row.values = append(row.values, textValue{t, field})
	}
}

// withoutFields rereads rows that were typed, where tabs only indent and align.
func withoutFields(rows []textRow) []textRow {
	rows = slices.DeleteFunc(rows, textRow.blank)
	for i := range rows {
		row, field := &rows[i], -1
		for j := range row.values {
			v := &row.values[j]
			if j == 0 {
				field += v.commas + 1
			} else {
				field += max(v.commas, 1)
			}
			v.field = field
		}
		row.width = field + 1
	}
	return rows
}

func layoutOf(rows []textRow, maxSide int) (Layout, error) {
	if len(rows) > maxSide {
		return Layout{}, tooTall(rows[maxSide].line, maxSide)
	}
	used, widest := span{rows[0].values[0].field, -1}, rows[0]
	for _, row := range rows {
		for _, v := range row.values {
			used.lo = min(used.lo, v.field)
			if v.field > used.hi {
				used.hi, widest = v.field, row
			}
		}
	}
	l := Layout{Rows: len(rows), Cols: used.hi - used.lo + 1}
	if l.Cols > maxSide {
		return Layout{}, tooWide(widest.line, maxSide)
	}

	for i, row := range rows {
		if row.width <= used.hi {
			return Layout{}, atLine(row.line, &Fault{
				"short_row", "this row ends at column $count, but the row on line $otherLine goes on to column $otherCount; write 0 for an empty cell",
				Values{"count": max(row.width-used.lo, 0), "otherLine": widest.line, "otherCount": l.Cols},
			})
		}
		for _, v := range row.values {
			if v.value != 0 {
				l.Tiles = append(l.Tiles, Tile{TileID(len(l.Tiles) + 1), Kind(v.value), Cell{i + 1, v.field - used.lo + 1}})
			}
		}
	}
	return l, checkTabbedColumns(rows, used)
}

// checkTabbedColumns refuses a column that exists only as a doubled tab in
// every row. A spreadsheet means an empty column by that, and a typist doesn't.
func checkTabbedColumns(rows []textRow, used span) error {
	written := make([]bool, used.hi-used.lo+1)
	for _, row := range rows {
		for _, v := range row.values {
			if v.commas > 0 {
				return nil
			}
			written[v.field-used.lo] = true
		}
	}
	if i := slices.Index(written, false); i >= 0 {
		return atLine(rows[0].line, &Fault{
			"tabbed_column", "column $column is only tabs; write 0 in it if it is empty, or put one tab between cells",
			Values{"column": i + 1},
		})
	}
	return nil
}

func tooWide(line, maxSide int) error {
	return atLine(line, &Fault{"too_wide", "the board has more than $limit columns", Values{"limit": maxSide}})
}

func tooTall(line, maxSide int) error {
	return atLine(line, &Fault{"too_tall", "the board has more than $limit rows", Values{"limit": maxSide}})
}
