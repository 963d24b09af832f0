package room

import (
	"crypto/sha256"
	"encoding/base64"
	"unicode/utf8"
)

const minToken, maxToken = 22, 128

// Identify returns the id of whoever holds a secret token. The id is a hash,
// so any instance can work it out and nobody can work back from it. An error
// is a [*Refusal].
func Identify(token string) (PlayerID, error) {
	if n := utf8.RuneCountInString(token); n < minToken || n > maxToken {
		return "", BadRequest("A token has %d to %d characters, and this one has %d.", minToken, maxToken, n)
	}
	sum := sha256.Sum256([]byte(token))
	return PlayerID("p" + base64.RawURLEncoding.EncodeToString(sum[:12])), nil
}
