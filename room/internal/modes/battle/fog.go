package battle

import (
	"time"

	"lianlian/engine"
	"lianlian/room/internal/game"
)

const (
	fogFor, fogLift = 5 * time.Second, time.Second
	fogHindrance    = 2 // since half of the board is hidden
)

var fogged = game.Declare[fogBank](modeName, "fog", game.OnPlayer)

// A fogBank hides the faces of the tiles in an area.
type fogBank struct {
	area
	Until game.Time `json:"until"`
	Lift  game.Time `json:"lift"` // how much sooner each pair makes that
}

// An area is a rectangle of cells, its edges included.
type area struct {
	Top    int `json:"top"`
	Left   int `json:"left"`
	Bottom int `json:"bottom"`
	Right  int `json:"right"`
}

func (a area) has(c engine.Cell) bool {
	return a.Top <= c.Row && c.Row <= a.Bottom && a.Left <= c.Col && c.Col <= a.Right
}

func fogOn(b *game.Board, now game.Time) fogBank {
	return fogBank{fullestHalf(b), now.Add(fogFor), game.Time(fogLift.Milliseconds())}
}

// fullestHalf returns whichever half of the board has the most tiles.
func fullestHalf(b *game.Board) area {
	rows, cols := b.Size()
	halves := []area{{1, 1, rows, cols / 2}, {1, cols/2 + 1, rows, cols}}
	if rows > cols {
		halves = []area{{1, 1, rows / 2, cols}, {rows/2 + 1, 1, rows, cols}}
	}
	inFirst := 0
	for t := range b.Tiles() {
		if halves[0].has(t.Cell) {
			inFirst++
		}
	}
	if 2*inFirst > b.Len() {
		return halves[0]
	}
	return halves[1]
}
