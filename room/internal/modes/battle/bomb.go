package battle

import (
	"math/rand/v2"
	"slices"

	"lianlian/engine"
	"lianlian/room/internal/game"
)

// bombed returns the board less one pair. It takes tiles that are in no open pair if it can,
// since those are the hardest to clear, and the player isn't about to tap them.
func bombed(b *game.Board, random *rand.Rand) (*game.Board, error) {
	open := map[engine.TileID]int{}
	for _, p := range b.SomeOpenPairs() {
		open[p.A], open[p.B] = 1, 1
	}
	tiles := shuffled(b.Layout().Tiles, random)
	slices.SortStableFunc(tiles, func(t, u engine.Tile) int { return open[t.ID] - open[u.ID] })
	after := b.Clone()
	_, err := after.Play(pairUp(tiles)[0].ids())
	return after, err
}

// twins are two tiles of one kind.
type twins [2]engine.Tile

func (t twins) ids() game.Pair { return game.Pair{A: t[0].ID, B: t[1].ID} }

// pairUp gives each tile the next of its kind. The pairs are in the order of their second tiles.
func pairUp(tiles []engine.Tile) (pairs []twins) {
	waiting := map[engine.Kind]engine.Tile{}
	for _, t := range tiles {
		if first, ok := waiting[t.Kind]; ok {
			pairs = append(pairs, twins{first, t})
			delete(waiting, t.Kind)
		} else {
			waiting[t.Kind] = t
		}
	}
	return pairs
}

func shuffled[T any](s []T, random *rand.Rand) []T {
	random.Shuffle(len(s), func(i, j int) { s[i], s[j] = s[j], s[i] })
	return s
}
