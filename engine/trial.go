package engine

import "sync"

// A trial is a copy of a board on which moves are made, falls and all, and taken
// back. After the first, a move costs only as much as its two lanes.
type trial struct {
	Board
	occupants []TileID // by index; 0 for an empty cell
	trail     []Fall   // where each tile was before it went or fell, oldest first
	falls     []Fall   // the latest
}

// trials lets a server look ahead on every claim and make no garbage.
var trials = sync.Pool{New: func() any { return new(trial) }}

func newTrial(b *Board) *trial {
	t := trials.Get().(*trial)
	b.copyTo(&t.Board)
	t.trail, t.falls = t.trail[:0], t.falls[:0]
	t.occupants = append(t.occupants[:0], make([]TileID, b.rows*b.cols)...)
	for id, at := range b.spots {
		if at != (spot{}) {
			t.occupants[b.index(at.cell())] = TileID(id)
		}
	}
	return t
}

func (t *trial) release() { trials.Put(t) }

// play removes a pair and lets the rest fall.
func (t *trial) play(p Pair) {
	first, a, b := len(t.trail) == 0, t.cell(p.A), t.cell(p.B)
	t.pickUp(p.A)
	t.pickUp(p.B)
	switch {
	case t.pull == nil:
	case first: // a board may start with holes anywhere
		t.drop(t.appendAllFalls(t.falls[:0]))
	default:
		t.drop(t.appendFalls(t.falls[:0], t.laneOf(a)))
		t.drop(t.appendFalls(t.falls[:0], t.laneOf(b)))
	}
}

func (t *trial) drop(falls []Fall) {
	for _, f := range falls {
		t.pickUp(f.ID)
		t.put(f)
	}
	t.falls = falls
}

// rewind goes back to when the trail had the given length.
func (t *trial) rewind(length int) {
	for i := len(t.trail) - 1; i >= length; i-- {
		was := t.trail[i]
		if t.has(was.ID) {
			t.vacate(was.ID)
		}
		t.put(was)
	}
	t.trail = t.trail[:length]
}

func (t *trial) pickUp(id TileID) {
	t.trail = append(t.trail, Fall{id, t.cell(id)})
	t.vacate(id)
}

func (t *trial) vacate(id TileID) {
	t.occupants[t.index(t.cell(id))] = 0
	t.lift(id)
}

func (t *trial) put(f Fall) {
	t.occupants[t.index(f.Cell)] = f.ID
	t.place(f.ID, f.Cell)
}

// swap has two tiles change places, which rewind doesn't undo.
func (t *trial) swap(a, b TileID) {
	t.occupants[t.index(t.cell(a))], t.occupants[t.index(t.cell(b))] = b, a
	t.Board.swap(a, b)
}

func (t *trial) appendNeighbours(ids []TileID, c Cell) []TileID {
	for _, step := range [...]Cell{{-1, 0}, {0, -1}, {0, 1}, {1, 0}} {
		if next := c.plus(step); t.contains(next) && t.occupied(next) {
			ids = append(ids, t.occupants[t.index(next)])
		}
	}
	return ids
}
