package engine

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

func encodingFault() error {
	return &Fault{"encoding", "this is not UTF-8 or UTF-16 text; save it as plain text in UTF-8", Values{}}
}

// A decoder reads text in the encodings that editors save, and hides the
// differences that a person cannot see or did not mean.
type decoder struct {
	in      *bufio.Reader
	order   binary.ByteOrder // of UTF-16; nil for UTF-8
	afterCR bool
}

func newDecoder(r io.Reader) decoder {
	d := decoder{in: bufio.NewReader(&stickyReader{r: r})}
	// Board text starts with an ASCII character or a byte-order mark, and in
	// UTF-16 either gives the order away. An error here comes again in next.
	if head, err := d.in.Peek(2); err == nil {
		switch {
		case head[0] == 0xFF && head[1] == 0xFE, head[0] != 0 && head[1] == 0:
			d.order = binary.LittleEndian
		case head[0] == 0xFE && head[1] == 0xFF, head[0] == 0 && head[1] != 0:
			d.order = binary.BigEndian
		}
	}
	return d
}

// next returns the next visible character, folded to ASCII where that has the
// same meaning. Every line break is one '\n'.
func (d *decoder) next() (rune, error) {
	for {
		r, err := d.read()
		if err != nil {
			return 0, err
		}
		crlf := d.afterCR && r == '\n'
		d.afterCR = r == '\r'
		// Cf is the byte-order mark, zero-width spaces and direction marks.
		if !crlf && (r < utf8.RuneSelf || !unicode.Is(unicode.Cf, r)) {
			return fold(r), nil
		}
	}
}

func (d *decoder) read() (r rune, err error) {
	if d.order == nil {
		r, _, err = d.in.ReadRune()
	} else if r, err = d.readUnit(); utf16.IsSurrogate(r) {
		var low rune
		low, err = d.readUnit()
		r = utf16.DecodeRune(r, low)
	}
	if err == nil && (r == 0 || r == utf8.RuneError) {
		err = encodingFault()
	}
	return r, err
}

func (d *decoder) readUnit() (rune, error) {
	unit, err := d.in.Peek(2)
	if len(unit) == 1 && errors.Is(err, io.EOF) {
		return 0, encodingFault()
	}
	if err != nil {
		return 0, err
	}
	r := rune(d.order.Uint16(unit))
	_, err = d.in.Discard(2)
	return r, err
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

// A stickyReader repeats its first error. bufio reports an error once, and a
// terminal that is read again after its end waits for more.
type stickyReader struct {
	r   io.Reader
	err error
}

func (s *stickyReader) Read(p []byte) (n int, err error) {
	if s.err == nil {
		n, s.err = s.r.Read(p)
	}
	return n, s.err
}
