package hub

import (
	"bytes"

	"lianlian/engine"
	"lianlian/room"
)

// plainClaim reads a claim as clients write it: no spaces, and small whole numbers, in
// any order after the type. Nearly every frame is one, and encoding/json would take a
// tenth of the server's time over them. Whatever isn't quite that is left to it.
func plainClaim(frame []byte) (id []byte, claim room.Claim, ok bool) {
	rest, ok := bytes.CutPrefix(frame, []byte(`{"type":"claim"`))
	if !ok {
		return nil, claim, false
	}
	round, a, b := -1, -1, -1
	for string(rest) != "}" {
		key, value, _ := bytes.Cut(rest, []byte(":"))
		n, digits := leadingNumber(value)
		if digits == 0 {
			return nil, claim, false
		}
		switch rest = value[digits:]; string(key) {
		case `,"id"`:
			id = bytes.Clone(value[:digits])
		case `,"round"`:
			round = n
		case `,"a"`:
			a = n
		case `,"b"`:
			b = n
		default:
			return nil, claim, false
		}
	}
	return id, room.Claim{Round: round, A: engine.TileID(a), B: engine.TileID(b)}, min(round, a, b) >= 0
}

// leadingNumber reads at most nine digits, and only one if that is a 0.
func leadingNumber(text []byte) (n, digits int) {
	for ; digits < min(len(text), 9) && '0' <= text[digits] && text[digits] <= '9'; digits++ {
		if digits > 0 && n == 0 {
			break
		}
		n = 10*n + int(text[digits]-'0')
	}
	return n, digits
}
