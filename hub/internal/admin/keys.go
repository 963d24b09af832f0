package admin

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

const (
	minToken = 16

	// passTTL is how long a sign-in lasts.
	passTTL = 12 * time.Hour
)

// Keys sign with the admin's token. So every instance that has the token accepts the same
// passes, nothing secret is stored, and a new token signs everyone out.
type Keys struct{ secret [sha256.Size]byte }

// NewKeys refuses a token that could be guessed.
func NewKeys(token string) (Keys, error) {
	if n := utf8.RuneCountInString(token); n < minToken {
		return Keys{}, fmt.Errorf("the admin token has %d characters, and needs at least %d; make one with: openssl rand -hex 16", n, minToken)
	}
	return Keys{sha256.Sum256([]byte(token))}, nil
}

// IsToken takes the same time however much of the text is right.
func (k Keys) IsToken(text string) bool {
	sum := sha256.Sum256([]byte(text))
	return hmac.Equal(sum[:], k.secret[:])
}

// A Use is what a pass is for.
type Use string

// ForPage is the use of a sign-in.
const ForPage Use = "page"

// ForWatching is the use of a pass that joins one room as an admin, in place of a player's token.
func ForWatching(code string) Use { return Use("room " + code) }

// Pass returns a proof that its holder is the admin, for one use and a while.
func (k Keys) Pass(use Use, now time.Time) string {
	return k.passUntil(use, now.Add(passTTL).Unix())
}

// Accepts reports whether a pass is one of ours, for that use and in date.
func (k Keys) Accepts(pass string, use Use, now time.Time) bool {
	until, _, _ := strings.Cut(pass, ".")
	expiry, err := strconv.ParseInt(until, 10, 64)
	return err == nil && now.Unix() < expiry && hmac.Equal([]byte(pass), []byte(k.passUntil(use, expiry)))
}

func (k Keys) passUntil(use Use, expiry int64) string {
	return fmt.Sprintf("%d.%x", expiry, k.sign(fmt.Sprintf("pass %d %s", expiry, use)))
}

func (k Keys) sign(text string) []byte {
	mac := hmac.New(sha256.New, k.secret[:])
	mac.Write([]byte(text))
	return mac.Sum(nil)
}
