package game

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

// A photo is the note of a photo finish that left the point where it was.
type photo struct {
	Type string `json:"type"`
	Pair
	Winner PlayerID `json:"winner"`
	Loser  PlayerID `json:"loser"`
	Margin int64    `json:"margin"`
}

func photoNote(contested Pair, winner, loser PlayerID, margin time.Duration) []byte {
	return MustMarshal(photo{"photo", contested, winner, loser, margin.Milliseconds()})
}

// reacted is the note of a reaction.
type reacted struct {
	Type   string   `json:"type"`
	Player PlayerID `json:"player"`
	Emoji  string   `json:"emoji"`
}

var reactions = []string{"👏", "😂", "😮", "😭", "🔥", "❤️"}

// ReactionNote returns the note of a player's reaction. An error is a [*Refusal].
func ReactionNote(who PlayerID, emoji string) ([]byte, error) {
	// Keyboards differ on whether a heart has its variation selector.
	i := slices.IndexFunc(reactions, func(r string) bool { return r == emoji || r == emoji+"\ufe0f" })
	if i < 0 {
		return nil, BadRequest("A reaction is one of %s.", strings.Join(reactions, " "))
	}
	return MustMarshal(reacted{"reacted", who, reactions[i]}), nil
}
