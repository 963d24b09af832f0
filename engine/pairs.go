package engine

import (
	"iter"
	"slices"
)

// Connect returns the best path from tile a to tile c: the one with the fewest
// turns, then the least length, then the corners that come first in reading
// order. If they are not an open pair, the error is the first that applies of
// ErrSameTile, ErrGone, ErrDifferentKinds and ErrNoPath. It does not allocate.
func (b *Board) Connect(a, c TileID) (Path, error) {
	if err := b.checkBoth(a, c); err != nil {
		return Path{}, err
	}
	if b.kinds[a] != b.kinds[c] {
		return Path{}, ErrDifferentKinds
	}
	path, ok := b.route(b.cell(a), b.cell(c))
	if !ok {
		return Path{}, ErrNoPath
	}
	return path, nil
}

// OpenPairs yields each pair that can be removed now, once, ordered by kind and
// then by id. It checks a path for every two tiles of one kind.
func (b *Board) OpenPairs() iter.Seq[Pair] {
	return func(yield func(Pair) bool) {
		for _, group := range b.groups {
			for i, a := range group {
				if !b.has(a) {
					continue
				}
				for _, c := range group[i+1:] {
					if b.has(c) && b.joins(b.cell(a), b.cell(c)) && !yield(Pair{a, c}) {
						return
					}
				}
			}
		}
	}
}

// Stuck reports whether tiles are left and no pair is open.
func (b *Board) Stuck() bool {
	for range b.OpenPairs() {
		return false
	}
	return b.left > 0
}

// Foresee returns what Falls and then Stuck would say after a pair's removal, and
// changes nothing. Both tiles must be on the board.
func (b *Board) Foresee(p Pair) (falls []Fall, stuck bool) {
	// If nothing falls, a removal blocks no line, so any other open pair stays open.
	if b.pull == nil {
		for q := range b.OpenPairs() {
			if q.A != p.A && q.A != p.B && q.B != p.A && q.B != p.B {
				return nil, false
			}
		}
	}
	t := newScratch(b)
	defer t.release()
	t.play(p)
	return slices.Concat(t.falls), t.Stuck()
}
