package engine

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A textKind is the same for any two values that look the same. It is zero for an empty cell.
type textKind struct {
	number int64
	word   string
}

func (t token) kind() textKind {
	// One keyboard writes ❤ with a variation selector, or é as two characters, and another doesn't.
	visible := strings.Map(func(r rune) rune {
		if r == zeroWidthJoiner || unicode.Is(unicode.Variation_Selector, r) {
			return -1
		}
		return r
	}, t.text)
	return textKind{t.value, norm.NFC.String(visible)}
}

type textKindCounts map[textKind]int

func countKinds(rows []textRow) textKindCounts {
	counts := textKindCounts{}
	for _, row := range rows {
		for _, v := range row.values {
			counts[v.kind()]++
		}
	}
	counts[textKind{}] = 2 // empty cells need no partner
	return counts
}

func (c textKindCounts) allPair() bool {
	for _, count := range c {
		if count%2 != 0 {
			return false
		}
	}
	return true
}

// numberWords gives each word a value, and returns the words by those, as first written.
func numberWords(rows []textRow) map[Kind]string {
	taken, numbers, words := countKinds(rows), map[textKind]int64{}, map[Kind]string{}
	var last int64
	for _, row := range rows {
		for i, v := range row.values {
			if !v.isWord() {
				continue
			}
			kind := v.kind()
			if numbers[kind] == 0 {
				for last++; taken[textKind{number: last}] > 0; {
					last++
				}
				numbers[kind], words[Kind(last)] = last, v.text
			}
			row.values[i].value = numbers[kind]
		}
	}
	return words
}
