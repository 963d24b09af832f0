package battle

import (
	"slices"
	"strings"

	"lianlian/engine"
	"lianlian/room/internal/game"
)

// reversed is set while a player's board is the other way round from the deal.
var reversed = game.Declare[bool](modeName, "reversed", game.Secret)

// flipped returns the board's mirror image. It flips across the pull of gravity, so the tiles
// stay at rest, and whatever cleared the board before still does.
func flipped(b *game.Board) engine.Layout {
	l := b.Layout()
	sideways := b.Gravity == "left" || b.Gravity == "right" || strings.HasSuffix(string(b.Gravity), "horizontal")
	for i, t := range l.Tiles {
		if sideways {
			l.Tiles[i].Row = l.Rows + 1 - t.Row
		} else {
			l.Tiles[i].Col = l.Cols + 1 - t.Col
		}
	}
	return l
}

// isSymmetric reports whether the board would look the same in a mirror.
func isSymmetric(b *game.Board) bool {
	kinds := map[engine.Cell]engine.Kind{}
	for t := range b.Tiles() {
		kinds[t.Cell] = t.Kind
	}
	return !slices.ContainsFunc(flipped(b).Tiles, func(t engine.Tile) bool { return kinds[t.Cell] != t.Kind })
}
