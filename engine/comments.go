package engine

import (
	"slices"
	"strings"
)

func (l textLine) mayBeComment() bool {
	const keycap = "#\ufe0f\u20e3" // an emoji
	text := strings.TrimSpace(l.text)
	return strings.HasPrefix(text, "#") && !strings.HasPrefix(text, keycap)
}

// withoutComments drops the lines that begin with # and can't be rows of this board. Since
// # is also a kind, that takes more than their length: "# my board" is three cells long.
func withoutComments(rows []textRow) []textRow {
	certain := slices.DeleteFunc(slices.Clone(rows), func(r textRow) bool { return r.mayBeComment })
	model := slices.IndexFunc(certain, func(r textRow) bool { return !r.blank() })
	inAll, inCertain := countKinds(rows), countKinds(certain)

	rows = slices.DeleteFunc(rows, func(r textRow) bool {
		if !r.mayBeComment {
			return false
		}
		// A row of the board's own kinds that is too short or too long is a slip to report.
		familiar := len(r.values) > 1 && !r.has(func(v textValue) bool { return inCertain[v.kind()] == 0 })
		unpaired := r.has(func(v textValue) bool { return inAll[v.kind()] == 1 })
		return !familiar && (unpaired || model >= 0 && !r.asLongAs(certain[model]))
	})
	// If the board pairs up only without its # lines, they are all comments.
	if model >= 0 && inCertain.allPair() && inCertain[textKind{word: "#"}] == 0 && !countKinds(rows).allPair() {
		return certain
	}
	return rows
}
