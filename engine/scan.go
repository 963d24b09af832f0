package engine

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"unicode"
	"unicode/utf8"
)

// maxWord is longer than any number or emoji, and stops a wrong file at once.
const maxWord = 40

type tokenType int

const (
	textEnd tokenType = iota
	lineEnd
	number
	dot   // an empty cell; its value is 0
	named // a kind that is not written as a number
)

// A token is a value, or the end of a line or of the text.
type token struct {
	typ   tokenType
	value int64
	text  string // of a word
	line  int

	inQuotes bool // it shares a pair of quotes with the value before it

	// The separators since the line's last value, or its start. Spaces are not
	// counted: only these can enclose an empty field of a spreadsheet.
	commas int // semicolons too
	tabs   int
}

func (t token) isValue() bool { return t.typ >= number }

// fields returns how many spreadsheet fields t lies past the last value. Next
// to a comma, a tab is only padding.
func (t token) fields() int {
	if t.commas > 0 {
		return t.commas
	}
	return t.tabs
}

// A scanner splits board text into tokens, as it arrives and in constant space.
type scanner struct {
	text  io.RuneReader // decoded
	words bool          // a kind may be any symbol or word
	held  rune          // the character that ended the last word, or 0
	word  []byte

	line      int
	values    int  // on this line so far
	separator rune // between this line's values: ',', ';' or ' '
	quoted    bool // inside double quotes
	inSingle  bool // a single quote has opened, and no word has closed it
}

// newScanner returns a scanner of integers.
func newScanner(r io.Reader) *scanner {
	return &scanner{text: newDecoder(r), line: 1}
}

func (s *scanner) next() (token, error) {
	t := token{line: s.line, inQuotes: s.quoted || s.inSingle}
	err := s.scan(&t)
	return t, atLine(t.line, err)
}

func (s *scanner) scan(t *token) error {
	for separator := ' '; ; {
		r, err := s.read()
		if errors.Is(err, io.EOF) {
			t.typ = textEnd
			return nil
		}
		if err != nil {
			return err
		}
		switch r {
		case '\n':
			s.line, s.values, s.quoted, s.inSingle = s.line+1, 0, false, false
			t.typ = lineEnd
			return nil
		case ' ':
		case '\'':
			s.inSingle, t.inQuotes = !s.inSingle, false
		case '"':
			s.quoted, t.inQuotes = !s.quoted, false
		case '\t':
			t.tabs++
		case ',', ';':
			if s.quoted {
				return &Fault{"quoted_separator", "there is a separator inside quotes; write one whole number to a field, with no thousands separator", Values{}}
			}
			t.commas++
			separator = r
		default:
			if err := s.readWord(r); err != nil {
				return err
			}
			if isWrapping(s.word) {
				continue
			}
			if err := s.setValue(t); err != nil {
				return err
			}
			return s.countValue(separator)
		}
	}
}

// setValue makes t the value that s.word spells.
func (s *scanner) setValue(t *token) (err error) {
	text := s.word
	if unquoted, closes := bytes.CutSuffix(text, []byte("'")); closes && s.inSingle {
		text, s.inSingle = unquoted, false // with no quote before it, A' is not A
	}
	if t.typ, t.value, err = parseValue(s.word); err == nil || !s.words || meantAsNumber.Match(text) {
		return err
	}
	t.typ, t.text = named, string(text)
	return checkWord(t.text)
}

// countValue holds a line to one separator. Where there are two, one of them
// may be part of a number, as in 1,000 or 1 000 or 1,5, or may end a row.
func (s *scanner) countValue(separator rune) error {
	if s.values++; s.values > 2 && separator != s.separator {
		return &Fault{
			"mixed_separators", "both $first and $second stand between numbers or words; use one of them, and no thousands separator",
			Values{"first": string(s.separator), "second": string(separator)},
		}
	}
	s.separator = separator
	return nil
}

func (s *scanner) read() (rune, error) {
	if r := s.held; r != 0 {
		s.held = 0
		return r, nil
	}
	r, _, err := s.text.ReadRune()
	return r, err
}

// readWord reads into s.word the word that starts with first.
func (s *scanner) readWord(first rune) error {
	s.word = utf8.AppendRune(s.word[:0], first)
	for len(s.word) <= maxWord {
		r, _, err := s.text.ReadRune()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		switch r {
		// An apostrophe ends no word, so that 1'000 is refused and not split.
		case ' ', '\n', '\t', ',', ';', '"':
			s.held = r
			return nil
		}
		s.word = utf8.AppendRune(s.word, r)
	}
	return wordFault("long_word", "$text... is too long to be a number or a word; put spaces between cells", fmt.Appendf(nil, "%.20s", s.word))
}

// isWrapping reports whether word is a code fence copied from a chat, or the
// note on its separator that a spreadsheet puts first.
func isWrapping(word []byte) bool {
	language, fenced := bytes.CutPrefix(word, []byte("```"))
	return fenced && len(bytes.TrimFunc(language, unicode.IsLetter)) == 0 || string(word) == "sep="
}

func parseValue(word []byte) (tokenType, int64, error) {
	word = bytes.TrimSuffix(word, []byte("'"))
	if string(word) == "." {
		return dot, 0, nil
	}
	// A spreadsheet may write 7 as 7.0 or 7.00.
	whole, fraction, pointed := bytes.Cut(word, []byte("."))
	value, err := strconv.ParseInt(string(whole), 10, 64)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, 0, wordFault("huge_number", "$text does not fit in 64 bits", word)
	case err != nil, pointed && (len(fraction) == 0 || len(bytes.Trim(fraction, "0")) > 0):
		return 0, 0, wordFault("not_a_number", "$text is not a whole number in plain digits", word)
	case value != 0 && len(fraction) == 3:
		return 0, 0, wordFault("ambiguous_point", "the point in $text could mark decimals or thousands; write the number without it", word)
	}
	return number, value, nil
}

func wordFault[Text string | []byte](cause, wording string, text Text) error {
	return &Fault{cause, wording, Values{"text": string(text)}}
}
