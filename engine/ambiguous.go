package engine

// Since any word is a kind, almost any text would read as some board. These checks refuse
// the text that may well have meant another.

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

var (
	// meantAsNumber matches a number in a form that isn't read, or with a letter for a
	// digit: 1.5, 1'000, 1E+03, 0x1F, 1O.
	meantAsNumber = regexp.MustCompile("^(" +
		`[-+]?[.l]?\p{Nd}[\p{Nd}.'_OoIl]*([eE][-+]?\d+)?%?|0[xX][[:xdigit:]]+|` + "```.*)$")

	// These are how other people's boards write an empty cell, or rule off a cell or a row.
	gapOrRule       = regexp.MustCompile(`^([-_.|/\\—―…•・∙⋅\x{2500}-\x{257F}]+|:-+:?|-+:|null|NULL|None|nil|undefined|NaN|#?N/A|n/a|空)$`)
	gapAmongNumbers = regexp.MustCompile(`^([Oo〇]|nan|NA|none|empty)$`)

	outlineRow = regexp.MustCompile(`^([01]+|[#. ]+)$`)
	digits     = regexp.MustCompile(`^\d+$`)

	// outlineOnOneLine matches runs of 0 and 1, and captures one whose leading zero shows that it is no kind.
	outlineOnOneLine = regexp.MustCompile(`^(?:[01]{3,}[ ,;]+)*(0[01]{2,})(?:[ ,;]+[01]{3,})*$`)
)

// checkWord refuses a word that is a kind with something else stuck to it.
func checkWord(text string) error {
	switch {
	case strings.ContainsFunc(text, unicode.IsControl):
		return encodingFault()
	case token{text: text}.kind() == textKind{}:
		return wordFault("not_a_number", "$text is not a whole number, and can't be seen", text)
	case gapOrRule.MatchString(text):
		return nil // the rest of the board decides
	case strings.Trim(text, ".|") != text:
		return unspaced(text)
	case len(text) > 1 && countAny(text, "[{") != countAny(text, "]}"):
		return bracketFault()
	}
	return nil
}

func countAny(text, chars string) (n int) {
	for _, r := range chars {
		n += strings.Count(text, string(r))
	}
	return n
}

func unspaced(text string) error {
	return wordFault("unspaced", "$text could be one tile or several cells; put spaces between cells", text)
}

func outlineFault(text string) error {
	return wordFault("outline",
		"$text looks like a row of an outline, which has no kinds; write each tile's kind, with spaces between cells", text)
}

func symbolFault(text string) error {
	return wordFault("ambiguous_symbol",
		"$text could be a tile, an empty cell or a divider; write 0 for an empty cell, and only spaces between cells", text)
}

// checkSpacing refuses rows with no spaces, which would read as a column of long kinds.
// A line that begins with # may be one of them or a comment, so it is tried as both.
func checkSpacing(lines []textLine) error {
	var withHashes, withoutHashes []textLine
	fields := map[int]bool{} // in which a spreadsheet's rows begin
	for _, line := range lines {
		bare := textLine{line.number, strings.Trim(line.text, " \t,;\"'")}
		switch {
		case bare.text == "":
		case !line.mayBeComment():
			withHashes, withoutHashes = append(withHashes, bare), append(withoutHashes, bare)
			indent, _, _ := strings.Cut(line.text, bare.text)
			fields[countAny(indent, "\t,;")] = true
		case !strings.Contains(bare.text, " "), outlineRow.MatchString(bare.text):
			withHashes = append(withHashes, bare)
		}
	}
	if len(fields) > 1 {
		return nil // the values are in several columns
	}
	if len(withoutHashes) == 1 && outlineOnOneLine.MatchString(withoutHashes[0].text) {
		return atLine(withoutHashes[0].number, outlineFault(outlineOnOneLine.FindStringSubmatch(withoutHashes[0].text)[1]))
	}
	return cmp.Or(checkColumn(withHashes), checkColumn(withoutHashes))
}

// checkColumn refuses lines of one value each, if those look like whole rows.
func checkColumn(rows []textLine) error {
	long := slices.IndexFunc(rows, func(l textLine) bool { return len(l.text) > 1 && !strings.Contains(l.text, " ") })
	if long < 0 || len(rows[long].text) > maxWord && len(rows) == 1 {
		return nil
	}
	first := rows[long]
	length := uniseg.GraphemeClusterCount(first.text)
	every := func(holds func(string) bool) bool {
		return !slices.ContainsFunc(rows, func(l textLine) bool { return !holds(l.text) })
	}
	sameLength := every(func(text string) bool { return uniseg.GraphemeClusterCount(text) == length })
	// Kinds 1, 10 and 11 can stand in a column, but none is written with a leading zero.
	plainNumbers := every(func(text string) bool { return digits.MatchString(text) && (text == "0" || text[0] != '0') })

	switch {
	case every(outlineRow.MatchString) && (sameLength || !plainNumbers):
		return atLine(first.number, outlineFault(first.text))
	case sameLength && len(rows) > 1 && length > 1 && every(func(text string) bool { return mayBeRow(text, length) }):
		return atLine(first.number, unspaced(first.text))
	}
	return nil
}

// mayBeRow reports whether a line of so many characters could be that many cells. Two digits
// are the usual way to write one kind, and a sign or decimals make any number one.
func mayBeRow(text string, length int) bool {
	if _, _, err := parseValue([]byte(text)); err == nil {
		return length > 2 && digits.MatchString(text)
	}
	return !strings.ContainsAny(text, " \t,;\"")
}

// checkWords refuses words that the rest of the board makes ambiguous.
func checkWords(rows []textRow) error {
	if isHeading(rows) {
		return atLine(rows[0].line, &Fault{"heading", "this looks like a title or a header; delete it, or begin it with #", Values{}})
	}
	var numbers, symbols, others int // of kinds that are no gap or rule
	for kind := range countKinds(rows) {
		switch {
		case kind.number != 0:
			numbers++
		case kind.word == "", gapOrRule.MatchString(kind.word), gapAmongNumbers.MatchString(kind.word):
		case len(kind.word) == 1 && !unicode.IsLetter(rune(kind.word[0])):
			symbols++
		default:
			others++
		}
	}
	allSymbols, allNumbers := symbols > 1 && numbers+others == 0, numbers > 0 && symbols+others == 0

	for _, row := range rows {
		for _, v := range row.values {
			if gapOrRule.MatchString(v.text) && !allSymbols || gapAmongNumbers.MatchString(v.text) && allNumbers {
				return atLine(row.line, symbolFault(v.text))
			}
		}
	}
	if mark := marginMark(rows); mark != "" && !allSymbols {
		return atLine(rows[0].line, symbolFault(mark))
	}
	return checkPhrases(rows)
}

// marginMark returns a symbol that runs down one column and stands nowhere else, as a
// quote's or a list's mark does before each row, and a comment's after it.
func marginMark(rows []textRow) string {
	counts := countKinds(rows)
	for column, v := range rows[0].values {
		isMark := column == 0 && slices.Contains([]string{">", ">>", "*", "+"}, v.text) || column > 0 && v.text == "#"
		lacks := func(r textRow) bool { return len(r.values) <= column || r.values[column].text != v.text }
		if isMark && counts[v.kind()] == len(rows) && !slices.ContainsFunc(rows, lacks) {
			return v.text
		}
	}
	return ""
}

// isHeading reports whether the first row looks like a title or a header.
func isHeading(rows []textRow) bool {
	first, rest := rows[0], rows[1:]
	if len(rest) == 0 {
		return false
	}
	inFirst, inRest := countKinds(rows[:1]), countKinds(rest)
	words, unpaired := 0, false
	for _, v := range first.values {
		if !v.isWord() {
			continue
		}
		if inRest[v.kind()] > 0 {
			return false
		}
		words++
		unpaired = unpaired || inFirst[v.kind()] == 1
	}
	mostlyWords := 2*words > len(first.values)
	overNumbers := !slices.ContainsFunc(rest, func(r textRow) bool { return r.has(textValue.isWord) })
	return unpaired && (!first.asLongAs(rest[len(rest)-1]) || mostlyWords && overNumbers)
}

// checkPhrases refuses "ice cream" where quotes or tabs suggest that it is one cell.
func checkPhrases(rows []textRow) error {
	for _, row := range rows {
		tabbed := len(row.values) > 0 && slices.ContainsFunc(row.values[1:], func(v textValue) bool { return v.tabs > 0 })
		for i := 1; i < len(row.values); i++ {
			if before, v := row.values[i-1], row.values[i]; v.fields() == 0 && (tabbed || v.inQuotes) && (before.isWord() || v.isWord()) {
				return atLine(row.line, wordFault("spaced_word",
					"$text could be one tile or two; write a kind with no space in it, and one separator between cells", before.written()+" "+v.written()))
			}
		}
	}
	return nil
}
