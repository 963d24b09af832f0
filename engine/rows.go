package engine

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
)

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

func (v textValue) isWord() bool { return v.typ == named }

func (v textValue) written() string {
	if v.isWord() {
		return v.text
	}
	return strconv.FormatInt(v.value, 10)
}

// spaced reports whether spaces alone set off two of the row's values, which a
// spreadsheet would never write.
func (r textRow) spaced() bool {
	return len(r.values) > 1 &&
		slices.ContainsFunc(r.values[1:], func(v textValue) bool { return v.fields() == 0 })
}

func (r textRow) blank() bool { return len(r.values) == 0 }

func (r textRow) has(wanted func(textValue) bool) bool { return slices.ContainsFunc(r.values, wanted) }

// asLongAs allows for a spreadsheet's blank fields, and for a comma at the end of a line.
func (r textRow) asLongAs(other textRow) bool {
	reach := func(r textRow) int { return r.values[len(r.values)-1].field + 1 }
	return len(r.values) == len(other.values) ||
		!r.spaced() && !other.spaced() && r.width >= reach(other) && other.width >= reach(r)
}

// readRows returns the rows from the first that has a value to the last,
// except comments, and lines with neither a value nor a separator.
func readRows(lines []textLine, maxSide int) ([]textRow, error) {
	lines, err := withoutBrackets(lines)
	if err != nil {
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
