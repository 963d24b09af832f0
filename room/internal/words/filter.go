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
		"cocksuck", "prostitut",
	})
	// Endings can't go on every word: Cumming, Dicker and Spunky are names.
	whole := strings.Fields(`shitted shitting shitter shitters shite pissed pisses pissing raped raping wanked wanking whored whoring
		crapped crapping crappy buggered buggering slutty sluty cunty asses pussies porno pornography pedophilia paedophile
		dipshit horseshit batshit apeshit jackass fatass smartass douche`)
	for _, start := range []string{"arse", "ass", "cock", "cum", "cunt", "dick", "piss", "shit", "slut", "twat"} {
		for _, end := range []string{"bag", "face", "head", "hole", "licker", "stain", "sucker", "wad", "wipe"} {
			whole = append(whole, start+end, start+end+"s")
		}
	}
	for _, word := range goaway.DefaultProfanities {
		if !slices.Contains(alsoOrdinary, word) {
			whole = append(whole, word, word+"s")
		}
	}
	return goaway.NewProfanityDetector().WithExactWord(true).WithCustomDictionary(whole, nil, anywhere)
}()

// innocent are words and names that have a rude one in them.
var innocent = regexp.MustCompile(`(?i)\b(?:snigger|niggard|swanker|van[ _-]?dyke|moby[ _-]?dick|maine[ _-]?coon|cum laude)`)

var number = regexp.MustCompile(`\b\d+\b`)

// rudeInEnglish leaves numbers out. The library reads digits as the letters that they look like, and so would block 455.
func rudeInEnglish(text string) bool {
	return english.IsProfane(number.ReplaceAllString(innocent.ReplaceAllString(text, " "), ""))
}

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

// Blocks reports whether text has a word that is blocked.
func (f *Filter) Blocks(text string) bool {
	words := wordsIn(text)
	if rudeInEnglish(spaced(words)) || rudeInEnglish(text) {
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
