package format1

import (
	"encoding/binary"
	"errors"
)

// Most of what is stored is JSON. What comes by the hundred (claims, tiles and past
// moves) is packed instead: integers as varints, and anything else after its length.

func packInts[T ~int | ~int64](b []byte, values ...T) []byte {
	for _, v := range values {
		b = binary.AppendVarint(b, int64(v))
	}
	return b
}

func packBytes[T ~string | ~[]byte](b []byte, data T) []byte {
	return append(packInts(b, len(data)), data...)
}

var (
	errCutShort = errors.New("the packed data is cut short")
	errLeftOver = errors.New("the data has more than this version knows")
)

// An unpacker reads packed data. After its first error it returns zeros.
type unpacker struct {
	data []byte
	err  error
}

func (u *unpacker) more() bool { return len(u.data) > 0 }

// close returns an error unless all the data was read, and no more.
func (u *unpacker) close() error {
	if u.more() {
		return errLeftOver
	}
	return u.err
}

func (u *unpacker) fail(err error) {
	if u.data = nil; u.err == nil {
		u.err = err
	}
}

func (u *unpacker) int64() int64 {
	v, n := binary.Varint(u.data)
	if n <= 0 {
		u.fail(errCutShort)
		return 0
	}
	u.data = u.data[n:]
	return v
}

func (u *unpacker) int() int { return int(u.int64()) }

// count reads how many there are of something that takes at least a byte.
func (u *unpacker) count() int {
	n := u.int()
	if n < 0 || n > len(u.data) {
		u.fail(errCutShort)
		return 0
	}
	return n
}

func (u *unpacker) bytes() []byte {
	n := u.count()
	data := u.data[:n]
	u.data = u.data[n:]
	return data
}
