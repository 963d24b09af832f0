package engine

import (
	"slices"
	"strings"
)

// ParseLayout reads a board written one text line a row, with an integer for
// each tile's kind, and 0 or "." for an empty cell. It numbers the tiles in
// reading order. It stops at the first sign of more than maxSide rows or
// columns. An error is a [*Fault].
//
// In text from a spreadsheet a blank field is an empty cell, but rows and
// columns that are wholly blank around the board are no part of it.
func ParseLayout(text string, maxSide int) (Layout, error) {
	maxSide = min(maxSide, largestSide)
	rows, err := readRows(newScanner(strings.NewReader(text)), maxSide)
	if err != nil {
		return Layout{}, err
	}
	if len(rows) == 0 {
		return Layout{}, &Fault{"no_tiles", "the board has no rows", Values{}}
	}
	if slices.ContainsFunc(rows, textRow.spaced) {
		rows = withoutFields(rows)
	}
	return layoutOf(rows, maxSide)
}

// A textRow is one line of a board, seen as the fields of a spreadsheet.
type textRow struct {
	line   int
	values []textValue
	width  int // in fields, blank ones too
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

// readRows returns the lines from the first that has a value to the last,
// except those with neither a value nor a separator.
func readRows(s *scanner, maxSide int) ([]textRow, error) {
	var rows []textRow
	var row textRow
	filled, end := 0, 0 // how many rows have a value, and where the last of them ends
	for field := 0; ; {
		t, err := s.next()
		if err != nil {
			return nil, err
		}
		field += t.fields()
		if t.isValue() {
			if len(row.values) == maxSide {
				return nil, tooWide(t.line, maxSide)
			}
			row.values = append(row.values, textValue{t, field})
			continue
		}

		row.line, row.width = t.line, field+1
		if len(row.values) > 0 {
			if filled++; filled > maxSide {
				return nil, tooTall(t.line, maxSide)
			}
			rows = append(rows, row)
			end = len(rows)
		} else if field > 0 && filled > 0 && len(rows)-filled < maxSide {
			// Any more blank rows than this change nothing: they are either
			// dropped or already too many.
			rows = append(rows, row)
		}
		if t.typ == textEnd {
			return rows[:end], nil
		}
		row, field = textRow{}, 0
	}
}

// withoutFields rereads rows that were typed, where tabs only indent and align.
func withoutFields(rows []textRow) []textRow {
	rows = slices.DeleteFunc(rows, func(r textRow) bool { return len(r.values) == 0 })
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
