package engine

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"unicode/utf8"
)

// maxWord is far longer than any number, and stops a wrong file at once.
const maxWord = 40

type tokenType int

const (
	textEnd tokenType = iota
	lineEnd
	number
	dot // an empty cell; its value is 0
)

// A token is a value, or the end of a line or of the text.
type token struct {
	typ   tokenType
	value int64
	line  int

	// The separators since the line's last value, or its start. Spaces are not
	// counted: only these can enclose an empty field of a spreadsheet.
	commas int // semicolons too
	tabs   int
}

func (t token) isValue() bool { return t.typ == number || t.typ == dot }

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
	text decoder
	held rune // the character that ended the last word, or 0
	word []byte
	line int
	cur  lineState
}

// lineState is what it takes to tell a comma between numbers from one inside a
// number, as in 1,000 or 1,5.
type lineState struct {
	values     int
	quoted     bool // inside double quotes
	tightComma bool // two values had a comma between them, and nothing else
	noComma    bool // two values had no comma between them
}

func newScanner(r io.Reader) *scanner {
	return &scanner{text: newDecoder(r), line: 1}
}

func (s *scanner) next() (token, error) {
	t := token{line: s.line}
	comma := false
	for gap := 0; ; gap++ {
		r, err := s.read()
		if errors.Is(err, io.EOF) {
			return t, nil
		}
		if err != nil {
			return t, atLine(s.line, err)
		}
		switch r {
		case '\n':
			s.line, s.cur, t.typ = s.line+1, lineState{}, lineEnd
			return t, nil
		case ' ', '\'':
		case '"':
			s.cur.quoted = !s.cur.quoted
		case '\t':
			t.tabs++
		case ';':
			t.commas++
		case ',':
			t.commas++
			comma = true
			if s.cur.quoted {
				return t, errorAt(s.line, "there is a comma inside quotes; write whole numbers, without a thousands separator")
			}
		default:
			if !s.cur.addValue(comma, gap) {
				return t, errorAt(s.line, "a comma here may be part of a number; put commas between all the numbers on the line, or none")
			}
			t.typ, t.value, err = s.readValue(r)
			return t, atLine(s.line, err)
		}
	}
}

// addValue notes how a value was set off from the last, and reports whether the
// line's commas are still plainly separators.
func (l *lineState) addValue(comma bool, gap int) bool {
	if l.values++; l.values > 1 {
		l.tightComma = l.tightComma || comma && gap == 1
		l.noComma = l.noComma || !comma
	}
	return !l.tightComma || !l.noComma
}

func (s *scanner) read() (rune, error) {
	if r := s.held; r != 0 {
		s.held = 0
		return r, nil
	}
	return s.text.next()
}

// readValue reads the word that starts with first.
func (s *scanner) readValue(first rune) (tokenType, int64, error) {
	s.word = utf8.AppendRune(s.word[:0], first)
	for len(s.word) <= maxWord {
		r, err := s.text.next()
		if errors.Is(err, io.EOF) {
			return parseValue(s.word)
		}
		if err != nil {
			return 0, 0, err
		}
		switch r {
		// An apostrophe ends no word, so that 1'000 is refused and not split.
		case ' ', '\n', '\t', ',', ';', '"':
			s.held = r
			return parseValue(s.word)
		}
		s.word = utf8.AppendRune(s.word, r)
	}
	return 0, 0, fmt.Errorf("%.20q... is too long to be a number; put spaces between cells", s.word)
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
		return 0, 0, fmt.Errorf("%s does not fit in 64 bits", word)
	case err != nil, pointed && (len(fraction) == 0 || len(bytes.Trim(fraction, "0")) > 0):
		return 0, 0, fmt.Errorf("%q is not a whole number", word)
	case value != 0 && len(fraction) == 3:
		return 0, 0, fmt.Errorf("%s could be %s or %s000; write it without the point", word, whole, whole)
	}
	return number, value, nil
}

// atLine says where err happened, if it did.
func atLine(line int, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("line %d: %w", line, err)
}

func errorAt(line int, format string, args ...any) error {
	return atLine(line, fmt.Errorf(format, args...))
}
