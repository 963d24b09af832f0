package engine

import (
	"bufio"
	"io"
	"unicode"
	"unicode/utf8"

	encodings "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

func encodingFault() error {
	return &Fault{"encoding", "this is not UTF-8 or UTF-16 text; save it as plain text in UTF-8", Values{}}
}

// A decoder reads text in the encodings that editors save, and hides the
// differences that a person cannot see or did not mean.
type decoder struct {
	in      *bufio.Reader
	afterCR bool
	last    rune // the latest that ReadRune returned

	count   int  // of the characters read
	padded  bool // one of the first two was NUL
	lastNUL bool
}

func newDecoder(r io.Reader) *decoder {
	return &decoder{in: bufio.NewReader(transform.NewReader(r, encodings.BOMOverride(transform.Nop)))}
}

// ReadRune returns the next visible character, folded to ASCII where that has the
// same meaning. Every line break is one '\n'.
func (d *decoder) ReadRune() (_ rune, size int, _ error) {
	for {
		r, err := d.read()
		if err != nil {
			return 0, 0, err
		}
		crlf := d.afterCR && r == '\n'
		d.afterCR = r == '\r'
		// Cf is the byte-order mark, zero-width spaces and direction marks.
		if !crlf && (r < utf8.RuneSelf || !unicode.Is(unicode.Cf, r) || continuesEmoji(d.last, r)) {
			d.last = fold(r)
			return d.last, utf8.RuneLen(d.last), nil
		}
	}
}

const zeroWidthJoiner = '\u200d'

// continuesEmoji reports whether an invisible character makes another picture of the one
// before it, as a joiner does in a family and tags do in the flag of Wales.
func continuesEmoji(last, r rune) bool {
	const firstSymbol, firstTag = '←', '\U000E0020'
	return last >= firstSymbol && !unicode.IsLetter(last) && (r == zeroWidthJoiner || r >= firstTag)
}

// read skips the NULs of ASCII text in UTF-16 with no byte-order mark, where they are
// every other character. Among any others, half of a character could pass for a digit.
func (d *decoder) read() (rune, error) {
	for {
		r, _, err := d.in.ReadRune()
		if err != nil {
			return 0, err
		}
		nul := r == 0
		if d.count++; nul && d.count <= 2 {
			d.padded = true
		}
		if r == utf8.RuneError || nul && !d.padded || d.padded && d.count > 1 && nul == d.lastNUL {
			return 0, encodingFault()
		}
		if d.lastNUL = nul; !nul {
			return r, nil
		}
	}
}

func fold(r rune) rune {
	const ctrlZ = 0x1A // ends a file on DOS, and typed input on Windows
	switch {
	case ' ' <= r && r <= '~', r == '\t', r == '\n':
		return r
	case r == '\r', r == '\v', r == '\f', r == '\u0085', r == '\u2028', r == '\u2029':
		return '\n'
	case r == ctrlZ, unicode.IsSpace(r):
		return ' '
	case '！' <= r && r <= '～': // full-width forms
		return r - '！' + '!'
	case r == '、':
		return ','
	case r == '。', r == '·':
		return '.'
	case r == '−', r == '–':
		return '-'
	case r == '“', r == '”':
		return '"'
	case r == '‘', r == '’':
		return '\''
	}
	return r
}
