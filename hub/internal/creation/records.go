package creation

import (
	"bufio"
	"encoding/csv"
	"iter"
	"strings"
)

// standIn takes the place of a separator, since csv takes only one character.
const standIn = "\x1f"

// A record is a row's cells as they were written, blank ones too.
type record struct {
	line   int
	cells  []string
	quoted bool // it has a quote somewhere
}

// records reads text as CSV with any separator. A line whose quotes are not those of CSV, as in
// `"Hi," he said`, is taken as it stands.
func records(text, separator string) iter.Seq[record] {
	return func(yield func(record) bool) {
		buffer := bufio.NewReader(nil) // shared, or each line would cost one
		for line, rest := 1, strings.ReplaceAll(text, separator, standIn); rest != ""; {
			cells, length := firstRecord(rest, buffer)
			for i, cell := range cells {
				cells[i] = strings.ReplaceAll(cell, standIn, separator)
			}
			if !yield(record{line, cells, strings.Contains(rest[:length], `"`)}) {
				return
			}
			line, rest = line+strings.Count(rest[:length], "\n"), rest[length:]
		}
	}
}

func firstRecord(text string, buffer *bufio.Reader) (cells []string, length int) {
	line, rest, _ := strings.Cut(text, "\n")
	if strings.Contains(line, `"`) {
		buffer.Reset(strings.NewReader(text))
		r := csv.NewReader(buffer)
		r.Comma, r.TrimLeadingSpace = rune(standIn[0]), true
		if cells, err := r.Read(); err == nil {
			return cells, int(r.InputOffset())
		}
	}
	return unquoted(strings.Split(line, standIn)), len(text) - len(rest)
}

// unquoted is for cells whose quotes csv refuses only because a space follows them.
func unquoted(cells []string) []string {
	for i, cell := range cells {
		if cell = strings.TrimSpace(cell); len(cell) > 2 && cell[0] == '"' && strings.Index(cell[1:], `"`) == len(cell)-2 {
			cells[i] = cell[1 : len(cell)-1]
		}
	}
	return cells
}
