package creation

import (
	"encoding/csv"
	"errors"
	"slices"
	"strings"
	"unicode"
)

// maxSides bounds the work on a row that is refused in any case.
const maxSides = 5

// separators are in order of preference, for a list that two of them split equally well.
func separators(text string) []string {
	typed := []string{" - ", " – ", " — ", " － ", "；", "，"}
	if strings.Contains(text, ", ") { // a program puts no space there, so it may be part of a side
		return slices.Concat([]string{"\t", ";"}, typed, []string{","})
	}
	return slices.Concat([]string{"\t", ";", ","}, typed)
}

// splitRows uses the separator that splits the most rows. It stops one row past the limit.
func splitRows(text string, deck ankiHeader) []Row {
	var (
		rows       []Row
		used, most = "", -1
		candidates = separators(text)
	)
	for _, separator := range candidates {
		tried := splitBy(text, separator, deck)
		if split := len(tried) - countOneSided(tried); split > most {
			rows, used, most = tried, separator, split
		}
	}
	if used == "\t" {
		return rows
	}
	// Someone who types may change separator from line to line, as they change keyboard.
	lines := strings.Split(text, "\n")
	for i, row := range rows {
		for _, separator := range candidates {
			if line := lines[row.Line-1]; len(rows[i].Sides) == 1 && !strings.Contains(line, used) {
				if again := splitBy(line, separator, deck); len(again) == 1 && len(again[0].Sides) == 2 {
					rows[i].Sides = again[0].Sides
				}
			}
		}
	}
	return rows
}

func countOneSided(rows []Row) (count int) {
	for _, row := range rows {
		if len(row.Sides) == 1 {
			count++
		}
	}
	return count
}

// splitBy leaves out blank rows and cells. A line whose quotes are not those of CSV, as in
// `"Hi," he said`, is taken as it stands.
func splitBy(text, separator string, deck ankiHeader) (rows []Row) {
	const comma = "\x1f" // which stands in for the separator, since csv takes only one character
	lines := strings.SplitAfter(strings.ReplaceAll(text, separator, comma), "\n")
	add := func(line int, cells []string) {
		var sides []string
		for _, cell := range deck.fields(cells) {
			if cell = strings.TrimFunc(strings.ReplaceAll(cell, comma, separator), isBlank); cell != "" && len(sides) < maxSides {
				sides = append(sides, cell)
			}
		}
		if sides != nil {
			rows = append(rows, Row{line, sides})
		}
	}

	rest, skipped := strings.Join(lines, ""), 0
	for records := newReader(rest, comma); len(rows) <= maxEntries; {
		cells, err := records.Read()
		if misquoted, ok := errors.AsType[*csv.ParseError](err); ok {
			line := skipped + misquoted.StartLine
			add(line, unquoted(strings.Split(lines[line-1], comma)))
			for ; skipped < line; skipped++ {
				rest = rest[len(lines[skipped]):]
			}
			records = newReader(rest, comma)
		} else if err != nil {
			break
		} else {
			line, _ := records.FieldPos(0)
			add(skipped+line, cells)
		}
	}
	return rows
}

func newReader(text, comma string) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace = rune(comma[0]), -1, true
	return r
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

func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' || unicode.IsControl(r)
}
