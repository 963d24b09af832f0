package game

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// A textRule bounds one kind of text that players write.
type textRule struct {
	what  string // as a sentence would begin with it
	limit int    // in characters as a person counts them
	bytes int    // more than so many characters take in any language
}

var (
	nameText  = textRule{"A name", 24, 600}
	labelText = textRule{"A label", MaxLabel, 1000}
	chatText  = textRule{"A chat line", 300, 3000}
)

// CleanName returns a name as a room would show it.
func CleanName(name string) (string, error) { return nameText.Clean(name) }

// MaxLabel is how many characters a tile's text may have, or the title of a pack or a map.
const MaxLabel = 40

// CleanLabel returns such text as it is to be shown, which is empty if none of it can be seen.
func CleanLabel(text string) (label string, fits bool) {
	if !strings.ContainsFunc(strings.Map(tame, text), visible) {
		return "", true
	}
	label, err := labelText.Clean(text)
	return label, err == nil
}

// maxCharacterRunes is room for the longest emoji (ten) and for any script's
// syllable, but not for a tower of accents that would cover the page.
const maxCharacterRunes = 16

// Clean returns text as the room will show it: on one line, trimmed, and with
// nothing in it that could disturb the text around it.
func (rule textRule) Clean(text string) (string, error) {
	text = strings.TrimSpace(strings.Map(tame, text))
	if !strings.ContainsFunc(text, visible) {
		return "", BadRequest("%s can't be blank.", rule.what)
	}
	for rest, state, count := text, -1, 1; rest != ""; count++ {
		var character string
		character, rest, _, state = uniseg.FirstGraphemeClusterInString(rest, state)
		if count > rule.limit {
			return "", BadRequest("%s has at most %d characters.", rule.what, rule.limit)
		}
		if utf8.RuneCountInString(character) > maxCharacterRunes {
			return "", BadRequest("%s can't have that many marks on one character.", rule.what)
		}
	}
	if len(text) > rule.bytes {
		return "", BadRequest("%s has at most %d bytes.", rule.what, rule.bytes)
	}
	return text, nil
}

// tame turns line breaks and tabs into spaces, and drops control and direction
// characters. Joiners stay: emoji and Persian need them.
func tame(r rune) rune {
	switch {
	case unicode.IsSpace(r) && !unicode.Is(unicode.Zs, r):
		return ' '
	case unicode.In(r, unicode.Cc, unicode.Bidi_Control):
		return -1
	}
	return r
}

func visible(r rune) bool {
	const blankBraille = '\u2800'
	return r != blankBraille &&
		!unicode.In(r, unicode.Z, unicode.Cf, unicode.Mn, unicode.Other_Default_Ignorable_Code_Point)
}
