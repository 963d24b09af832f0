package engine

import "slices"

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
	lines, err := readLines(text)
	if err != nil {
		return Layout{}, nil, err
	}
	return parseLines(lines, maxSide)
}

func parseLines(lines []textLine, maxSide int) (Layout, map[Kind]string, error) {
	maxSide = min(maxSide, largestSide)
	rows, err := readRows(lines, maxSide)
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
