package room

import (
	"hash/fnv"

	"lianlian/room/internal/game"
	"lianlian/room/internal/words"
)

// A Filter tells rude text from the rest. A nil one knows English alone.
type Filter = words.Filter

// NewFilter returns one that also blocks these words and phrases, in any language.
func NewFilter(blocked []string) *Filter { return words.NewFilter(blocked) }

// CleanName returns a name as a room would show it. An error is a [*Refusal].
func CleanName(name string) (string, error) { return game.CleanName(name) }

// StandInName returns a name to show in place of a player's own, which is always the same for them.
func StandInName(id PlayerID) string {
	sum := fnv.New64()
	sum.Write([]byte(id))
	return words.Name("", sum.Sum64())
}
