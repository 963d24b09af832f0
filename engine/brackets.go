package engine

import (
	"regexp"
	"slices"
	"strings"
)

const openers, closers = "[{(", "]})"

var (
	// listStart matches up to a list's first bracket, past "board =", "int b[2][3] =" or "np.array".
	listStart = regexp.MustCompile(`^\s*(?:\w[\w\s<>:.\[\]]*[\w\]>]\s*=\s*|\w\s*=\s*)?(?:(?:np\.)?array)?[\[{(]`)

	// listPiece is a quoted cell, in which a bracket is only a kind, or else one character.
	listPiece = regexp.MustCompile(`"[^"]*"|'[^'\s]*'|.`)

	// wrappedCell is one kind with brackets of its own, as a chat app writes an emoji: [smile].
	wrappedCell = regexp.MustCompile(`^[\[{(][^\s,;\[\]{}()]+[\]})]([\s,;]*[\[{(][^\s,;\[\]{}()]+[\]})])+[\s,;]*$`)
)

func bracketFault() error {
	return &Fault{"brackets", "the brackets here don't make a list of rows; write it as [[1,2,1],[3,3,2]]", Values{}}
}

// withoutBrackets turns a program's list of lists into one line a row. It leaves other text as it is.
func withoutBrackets(lines []textLine) ([]textLine, error) {
	code := slices.DeleteFunc(slices.Clone(lines), textLine.mayBeComment)
	if len(code) == 0 || wrappedCell.MatchString(strings.TrimSpace(code[0].text)) {
		return lines, nil
	}
	start := listStart.FindString(code[0].text)
	if start == "" {
		return lines, nil
	}
	code[0].text = code[0].text[len(start)-1:]
	rows, err := listedRows(code)
	if err != nil && !slices.ContainsFunc(code, hasStuckBracket) {
		return lines, nil // each bracket stands alone, and so is a kind
	}
	return rows, err
}

// hasStuckBracket reports whether a line has a bracket that can't be a kind by itself.
func hasStuckBracket(l textLine) bool {
	cells := strings.FieldsFunc(l.text, func(r rune) bool { return strings.ContainsRune(" \t,;", r) })
	return slices.ContainsFunc(cells, func(cell string) bool {
		return len(cell) > 1 && countAny(cell, openers) != countAny(cell, closers) || strings.HasPrefix(cell, "[[")
	})
}

// A list is what one pair of brackets holds: text, other lists, or in error both.
type list struct {
	line   int
	closer string
	text   []textLine
	inner  []*list
}

func listedRows(lines []textLine) ([]textLine, error) {
	open := []*list{{line: lines[0].number}}
	for _, line := range lines {
		var text strings.Builder
		endText := func() {
			if last := open[len(open)-1]; strings.Trim(text.String(), " \t,;") != "" {
				last.text = append(last.text, textLine{line.number, text.String()})
			}
			text.Reset()
		}
		for _, piece := range listPiece.FindAllString(line.text, -1) {
			last := open[len(open)-1]
			switch i := strings.Index(openers, piece); {
			case i >= 0:
				endText()
				inner := &list{line: line.number, closer: closers[i : i+1]}
				last.inner, open = append(last.inner, inner), append(open, inner)
			case piece == last.closer:
				endText()
				open = open[:len(open)-1]
			case strings.Contains(closers, piece):
				return nil, atLine(line.number, bracketFault())
			case piece == `""`, piece == "''", piece == `" "`:
				text.WriteString(".")
			default:
				text.WriteString(piece)
			}
		}
		endText()
	}
	if len(open) > 1 {
		return nil, atLine(open[len(open)-1].line, bracketFault())
	}
	return open[0].rows()
}

func (l *list) rows() ([]textLine, error) {
	nested := false
	for len(l.inner) == 1 && l.text == nil {
		l, nested = l.inner[0], l.closer != ""
	}
	switch {
	case l.inner == nil && !nested:
		return flatRows(l.text), nil
	case l.inner == nil:
		l = &list{inner: []*list{l}}
	case l.text != nil:
		return nil, atLine(l.text[0].number, bracketFault())
	}
	var rows []textLine
	for _, inner := range l.inner {
		if inner.inner != nil || inner.text == nil {
			return nil, atLine(inner.line, bracketFault())
		}
		// A row may be spread over lines, as JSON is when it is indented.
		var parts []string
		for _, part := range inner.text {
			parts = append(parts, strings.TrimSpace(part.text))
		}
		rows = append(rows, textLine{inner.line, strings.Join(parts, " ")})
	}
	return rows, nil
}

// flatRows keeps the lines of a list that has no lists in it. If it is one line of strings
// that may be whole rows, as ["ABA","CCB"], each gets a line, so that they are refused as such.
func flatRows(lines []textLine) []textLine {
	if len(lines) != 1 {
		return lines
	}
	var parts []textLine
	for part := range strings.SplitSeq(lines[0].text, ",") {
		parts = append(parts, textLine{lines[0].number, part})
	}
	if strings.ContainsAny(lines[0].text, `"'`) && checkSpacing(parts) != nil {
		return parts
	}
	return lines
}
