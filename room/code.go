package room

import "strings"

const (
	codeLength = 6

	// codeAlphabet leaves out 0 and O, and 1, I and L, which people confuse
	// when they read a code off another screen.
	codeAlphabet = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
)

// NewCode returns the room code that a random seed picks.
func NewCode(seed uint64) string {
	const base = uint64(len(codeAlphabet))
	var code [codeLength]byte
	for i := range code {
		code[i], seed = codeAlphabet[seed%base], seed/base
	}
	return string(code[:])
}

// ParseCode returns a code as it is stored, or false if text can't be one.
func ParseCode(text string) (string, bool) {
	code := strings.ToUpper(text)
	return code, len(code) == codeLength && strings.Trim(code, codeAlphabet) == ""
}
