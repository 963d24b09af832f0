// Package words knows which words a room may refuse, and makes names that need no checking.
// It knows nothing of rooms.
package words

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	goaway "github.com/TwiN/go-away"
	"golang.org/x/text/unicode/norm"
)

// english matches whole words, since the library's usual search inside them would refuse Yamashita
// and Shi Ting. Only the few that no name contains are looked for anywhere.
var english = func() *goaway.ProfanityDetector {
	alsoOrdinary := []string{"hoe", "butt", "flange", "balls"}
	anywhere := slices.Concat(goaway.DefaultFalseNegatives, []string{
		"fuck", "bitch", "faggot", "nigga", "masturbat", "bullshit", "shithead", "shitty", "dickhead", "wanker", "retarded",
	})
	var whole []string
	for _, word := range goaway.DefaultProfanities {
		if !slices.Contains(alsoOrdinary, word) {
			whole = append(whole, word, word+"s")
		}
	}
	return goaway.NewProfanityDetector().WithExactWord(true).WithCustomDictionary(whole, nil, anywhere)
}()

// A Filter tells rude text from the rest. A nil one knows English alone.
type Filter struct {
	spaced   []string // words and phrases, between spaces
	unspaced []string // those of scripts that have none, which may be anywhere
}

// NewFilter returns one that also blocks these words and phrases, in any language.
func NewFilter(blocked []string) *Filter {
	f := new(Filter)
	for _, entry := range blocked {
		switch words := wordsIn(entry); {
		case len(words) == 0:
		case strings.ContainsFunc(entry, isUnspaced):
			f.unspaced = append(f.unspaced, strings.Join(words, ""))
		default:
			f.spaced = append(f.spaced, spaced(words))
		}
	}
	return f
}

var number = regexp.MustCompile(`\b\d+\b`)

// Blocks reports whether text has a word that is blocked.
func (f *Filter) Blocks(text string) bool {
	// The library reads digits and signs as the letters that they look like, and so would block 455.
	words := wordsIn(text)
	if english.IsProfane(number.ReplaceAllString(spaced(words), "")) || english.IsProfane(number.ReplaceAllString(text, "")) {
		return true
	}
	has := func(text string) func(string) bool {
		return func(entry string) bool { return strings.Contains(text, entry) }
	}
	return f != nil && (slices.ContainsFunc(f.spaced, has(spaced(words))) || slices.ContainsFunc(f.unspaced, has(strings.Join(words, ""))))
}

var (
	invisible = regexp.MustCompile(`\p{Cf}`)
	word      = regexp.MustCompile(`\p{Latin}[\p{Latin}\p{M}]*|(?:[^\P{L}\p{Latin}]\p{M}*)+|\p{N}+`)
	camel     = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
)

// wordsIn returns the words of a text in lower case, with full-width letters made plain. One also
// ends where a capital follows a small letter, and where Latin letters meet another script.
func wordsIn(text string) []string {
	text = camel.ReplaceAllString(norm.NFKC.String(invisible.ReplaceAllString(text, "")), "$1 $2")
	return word.FindAllString(strings.ToLower(text), -1)
}

func spaced(words []string) string { return " " + strings.Join(words, " ") + " " }

func isUnspaced(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar)
}
