package engine

import (
	"cmp"
	"slices"
)

// A group is the tiles of one kind, which is where a search for a pair looks.

// groupByKind orders groups by kind and tiles by id. Neither changes in play,
// so a board restored from its Layout behaves exactly as the original does.
func groupByKind(kinds []Kind) [][]TileID {
	ids := make([]TileID, 0, len(kinds))
	for id, kind := range kinds {
		if kind != 0 {
			ids = append(ids, TileID(id))
		}
	}
	slices.SortFunc(ids, func(a, b TileID) int { return cmp.Or(cmp.Compare(kinds[a], kinds[b]), cmp.Compare(a, b)) })

	groups, start := make([][]TileID, 0, len(ids)/tilesPerKind), 0
	for i, id := range ids {
		if i+1 == len(ids) || kinds[ids[i+1]] != kinds[id] {
			groups, start = append(groups, ids[start:i+1]), i+1
		}
	}
	return groups
}

// groupsLeft returns the tiles still on the board, by kind, in new slices.
func (b *Board) groupsLeft() [][]TileID {
	groups := make([][]TileID, 0, len(b.groups))
	ids := make([]TileID, 0, b.left)
	for _, group := range b.groups {
		start := len(ids)
		for _, id := range group {
			if b.has(id) {
				ids = append(ids, id)
			}
		}
		if len(ids) > start {
			groups = append(groups, slices.Clip(ids[start:]))
		}
	}
	return groups
}

// allEven reports whether every tile has a partner.
func allEven(groups [][]TileID) bool {
	return !slices.ContainsFunc(groups, func(g []TileID) bool { return len(g)%2 != 0 })
}
