// Package sprint gives each player a copy of the deal, and the first to clear theirs wins.
package sprint

import (
	"lianlian/room/internal/game"
)

// Mode is what the list of modes takes.
var Mode = &game.Mode{Name: "sprint", OwnBoards: true, Rules: game.Standard{}}
