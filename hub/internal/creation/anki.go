package creation

import (
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// An ankiHeader is what the lines at the top of an Anki export say of its columns. Other lists have the zero one.
type ankiHeader struct {
	html      bool
	notFields []int // columns, from 1, that hold a note's deck, tags or type
}

var (
	ankiLine = regexp.MustCompile(`(?m)^#(separator|html|tags|columns|notetype|deck|(?:guid|notetype|deck|tags) column):(.*)$`)
	markup   = regexp.MustCompile(`</?[a-z][^>]*>|\[sound:[^\]]*\]`)
	spacing  = regexp.MustCompile(`</?(br|div|p|li)\b[^>]*>`)
)

// readAnkiHeader also returns the text with those lines left blank.
func readAnkiHeader(text string) (h ankiHeader, rest string) {
	const mostLines = 10
	for _, match := range ankiLine.FindAllStringSubmatch(text, mostLines) {
		if column, err := strconv.Atoi(match[2]); err == nil && strings.HasSuffix(match[1], " column") {
			h.notFields = append(h.notFields, column)
		}
		h.html = h.html || match[1] == "html" && match[2] == "true"
	}
	return h, ankiLine.ReplaceAllString(text, "")
}

// field returns a cell as plain text, or nothing if its column is not a note's own.
func (h ankiHeader) field(column int, cell string) string {
	switch {
	case slices.Contains(h.notFields, column):
		return ""
	case h.html:
		return html.UnescapeString(markup.ReplaceAllString(spacing.ReplaceAllString(cell, " "), ""))
	}
	return cell
}
