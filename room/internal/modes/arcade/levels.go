package arcade

import (
	"math"
	"time"

	"lianlian/engine"
	"lianlian/room/internal/game"
)

// A lap has one level for each gravity, on boards that grow. The second has more kinds.
var (
	sizes = [...]struct{ rows, cols int }{{4, 6}, {4, 8}, {5, 8}, {6, 8}, {6, 9}, {6, 10}, {6, 12}, {7, 12}, {8, 12}}
	laps  = [...]engine.Difficulty{"normal", "hard"}
)

const (
	levels = len(laps) * len(sizes)

	firstPace = 7500 * time.Millisecond // for each pair
	paceGain  = 0.93                    // from one level to the next
	headStart = 10 * time.Second
)

// settingsAt returns a level's, counting from 1. Of all that the room was made with, only a pack
// or an outline matters, and then gives every level its board.
func settingsAt(s *game.State, level int) game.Settings {
	lap, step, gravities := (level-1)/len(sizes), (level-1)%len(sizes), engine.Gravities()
	at := s.Settings
	if at.Pack == "" && at.View().Outline == nil {
		at = game.Settings{}
		at.Mode, at.Fields, at.Shape = modeName, s.Settings.Fields, engine.NoShape
		at.Rows, at.Cols = sizes[step].rows, sizes[step].cols
	}
	at.Ring, at.Difficulty, at.Gravity = true, laps[lap], gravities[step%len(gravities)]
	return at.Counted()
}

// timeAt returns how long a level may take, in whole steps of five seconds.
func timeAt(level, pairs int) time.Duration {
	pace := float64(firstPace) * math.Pow(paceGain, float64(level-1))
	return (headStart + time.Duration(pace*float64(pairs))).Round(5 * time.Second)
}
