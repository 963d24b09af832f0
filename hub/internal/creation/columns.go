package creation

import (
	"slices"
	"strings"
	"unicode"

	"lianlian/room"
)

// maxSides bounds the work on a row that is refused in any case.
const maxSides = 5

// A split is the rows that one separator makes of a list.
type split struct {
	separator string
	rows      []Row
}

// score counts a row twice if it has two sides, and once if it has more. A tab is never part of a
// side, so a spreadsheet with too many columns is still split by it.
func (s split) score() (score int) {
	for _, row := range s.rows {
		switch sides := len(row.Sides); {
		case sides == 2, sides > 2 && s.separator == "\t":
			score += 2
		case sides > 2:
			score++
		}
	}
	return score
}

func (s split) leavesMostWhole() bool {
	return 2*countRows(s.rows, func(r Row) bool { return len(r.Sides) == 1 }) > len(s.rows)
}

func countRows(rows []Row, counts func(Row) bool) (count int) {
	for _, row := range rows {
		if counts(row) {
			count++
		}
	}
	return count
}

// splitRows uses the separator that splits the text best. It turns to signs, and then to gaps, only
// while most rows stay whole. It stops one row past the limit.
func splitRows(text string, deck ankiHeader) []Row {
	usual := separatorsFor(text)
	best := bestSplit(text, usual, deck)
	if best.separator == "\t" && best.score() > 0 {
		return best.rows
	}
	if best.splitRestBy(usual, text, deck); !best.leavesMostWhole() {
		return best.rows
	}
	text = withWideScriptGaps(text)
	for _, separators := range [][]string{signs, gaps} {
		loose := bestSplit(text, separators, deck)
		if loose.splitRestBy(slices.Concat(usual, signs), text, deck); !loose.leavesMostWhole() {
			return loose.rows
		}
	}
	return best.rows
}

// splitRestBy tries others on each row that lacks the separator. Someone who types may change
// separator from line to line, as they change keyboard.
func (s split) splitRestBy(others []string, text string, deck ankiHeader) {
	lines := strings.Split(text, "\n")
	for i, row := range s.rows {
		if line := lines[row.Line-1]; len(row.Sides) == 1 && !strings.Contains(line, s.separator) {
			if again := bestSplit(line, others, deck).rows; len(again) == 1 && len(again[0].Sides) == 2 {
				s.rows[i].Sides = again[0].Sides
			}
		}
	}
}

func bestSplit(text string, separators []string, deck ankiHeader) split {
	best := splitBy(text, separators[0], deck)
	for _, separator := range separators[1:] {
		if !strings.Contains(text, separator) {
			continue
		}
		if tried := splitBy(text, separator, deck); tried.score() > best.score() {
			best = tried
		}
	}
	return best
}

// splitBy leaves out blank rows, and a column that numbers the rest.
func splitBy(text, separator string, deck ankiHeader) split {
	var rows []Row
	for r := range records(text, separator) {
		sides := sidesOf(r, deck)
		if len(sides) == 0 {
			continue
		}
		if last := &sides[len(sides)-1]; separator != "\t" && !r.quoted {
			if bare := trailingSeparator.ReplaceAllString(*last, ""); canBeSeen(bare) {
				*last = bare
			}
		}
		if rows = append(rows, Row{r.line, sides}); len(rows) > maxEntries {
			break
		}
	}
	return split{separator, withoutNumberColumn(rows)}
}

// sidesOf returns the cells that would show something on a tile.
func sidesOf(r record, deck ankiHeader) (sides []string) {
	for i, cell := range r.cells {
		if side := strings.TrimFunc(deck.field(i+1, cell), isBlank); len(sides) < maxSides && canBeSeen(side) {
			sides = append(sides, side)
		}
	}
	return sides
}

func canBeSeen(text string) bool {
	label, fits := room.CleanLabel(text)
	return label != "" || !fits
}

func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' || unicode.In(r, unicode.Cc, unicode.Bidi_Control)
}
