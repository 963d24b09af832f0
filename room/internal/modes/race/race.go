// Package race is everyone for themselves, on one board. Most pairs wins.
package race

import (
	"lianlian/room/internal/game"
)

// Mode is what the list of modes takes.
var Mode = &game.Mode{Name: "race", Contested: true, Rules: game.Standard{}}
