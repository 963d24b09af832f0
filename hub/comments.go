package hub

import (
	"bytes"
	"regexp"
)

// ownLineComment is a comment that has its lines to itself.
var ownLineComment = regexp.MustCompile(`(?m)^[ \t]*(//.*|/\*([^*]|\*+[^*/])*\*+/)[ \t\r]*$`)

// withoutComments spares a phone the types and remarks in a script or a stylesheet,
// which are a fifth of its compressed size. Every line keeps its number. It would
// be wrong inside a string that spans lines, and the client has none.
func withoutComments(source []byte) []byte {
	return ownLineComment.ReplaceAllFunc(source, func(comment []byte) []byte {
		return bytes.Repeat([]byte("\n"), bytes.Count(comment, []byte("\n")))
	})
}
