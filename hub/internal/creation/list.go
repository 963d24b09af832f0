package creation

import (
	"cmp"
	"regexp"
	"strings"
	"unicode/utf8"

	"lianlian/engine"
	"lianlian/room"
)

const minEntries, maxEntries = 2, 500

// A Row is one entry of a list, unless it has more or fewer sides than two.
type Row struct {
	Line  int      `json:"line"` // on which it begins, from 1
	Sides []string `json:"sides"`
}

var (
	lineBreak = regexp.MustCompile(`\r\n|[\r\x{85}\x{2028}\x{2029}]`)

	// wrapping is a line that a program puts round a list: a chat's code fence, or Excel's choice of separator.
	wrapping = regexp.MustCompile("(?m)^(```\\w*|sep=.) *$")
)

// ReadList reads two columns, as people copy and save them. An error is a [*room.Refusal] that
// names the first line at fault. The rows come with it, for a preview.
func ReadList(text string) ([]Row, error) {
	if err := checkLength(text); err != nil {
		return nil, err
	}
	text = lineBreak.ReplaceAllString(strings.TrimPrefix(text, "\ufeff"), "\n")
	if i := strings.IndexAny(text, "\x00"+string(utf8.RuneError)); i >= 0 {
		return nil, refuse("encoding", "line $line: this is not UTF-8 text; save it as CSV UTF-8, or paste it",
			engine.Values{"line": strings.Count(text[:i], "\n") + 1})
	}
	deck, text := readAnkiHeader(wrapping.ReplaceAllString(text, ""))
	rows := splitRows(withoutBullets(text), deck)

	var first error
	for i, row := range rows {
		first = cmp.Or(first, row.check(i))
	}
	if first == nil && len(rows) < minEntries {
		first = refuse("few_entries", "a pack needs at least $least entries, each on a line of its own", engine.Values{"least": minEntries})
	}
	return rows, first
}

// check also cleans the row's sides.
func (r Row) check(index int) (err error) {
	at := func(cause, wording string, limit int) error {
		return refuse(cause, "line $line: "+wording, engine.Values{"line": r.Line, "limit": limit, "count": len(r.Sides)})
	}
	for i, side := range r.Sides {
		if clean, fits := room.CleanLabel(side); fits {
			r.Sides[i] = strings.Join(strings.Fields(clean), " ")
		} else {
			r.Sides[i], err = shortened(side), at("long_side", "a side has more than $limit characters", room.MaxLabel)
		}
	}
	switch {
	case index >= maxEntries:
		return at("many_entries", "a pack has at most $limit entries", maxEntries)
	case len(r.Sides) < 2:
		return at("one_side", "it has only one side; put a tab, a comma or \" - \" between the two", 2)
	case len(r.Sides) > 2:
		return at("many_sides", "it has $count sides, and not $limit; put quotes round a side that has the separator in it", 2)
	}
	return err
}

func shortened(text string) string {
	runes := []rune(text)
	return string(runes[:min(len(runes), room.MaxLabel)]) + "…"
}
