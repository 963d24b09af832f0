package room

import (
	"slices"
	"strings"
	"time"
)

// A note is a message for everyone in a room that changes nothing. It is not
// stored, has no seq, and may be lost.

// A NotedRefusal is a refusal that the whole room would like to hear of.
type NotedRefusal struct {
	*Refusal
	Note []byte
}

func (r *NotedRefusal) Unwrap() error { return r.Refusal }

func photoNote(contested pair, winner, loser PlayerID, margin time.Duration) []byte {
	return mustMarshal(struct {
		Type string `json:"type"`
		pair
		Winner PlayerID `json:"winner"`
		Loser  PlayerID `json:"loser"`
		Margin int64    `json:"margin"`
	}{"photo", contested, winner, loser, margin.Milliseconds()})
}

var reactions = []string{"👏", "😂", "😮", "😭", "🔥", "❤️"}

// Reaction returns the note of a player's reaction. An error is a [*Refusal].
func Reaction(who PlayerID, emoji string) ([]byte, error) {
	// Keyboards differ on whether a heart has its variation selector.
	i := slices.IndexFunc(reactions, func(r string) bool { return r == emoji || r == emoji+"\ufe0f" })
	if i < 0 {
		return nil, BadRequest("A reaction is one of %s.", strings.Join(reactions, " "))
	}
	return mustMarshal(struct {
		Type   string   `json:"type"`
		Player PlayerID `json:"player"`
		Emoji  string   `json:"emoji"`
	}{"reacted", who, reactions[i]}), nil
}
