package engine

import (
	"fmt"
	"slices"
)

// A Gravity says which way tiles fall after each pair. The zero value acts as
// NoGravity.
type Gravity string

// NoGravity leaves tiles where they are.
const NoGravity Gravity = "none"

// A pull is how a gravity works. It cuts each row, or each column, into lanes.
type pull struct {
	name     Gravity
	vertical bool
	// ends returns the lane that holds pos, on a line of the given length.
	ends func(pos, length int) (floor, top int)
}

var pulls = []pull{
	{name: "down", ends: forward, vertical: true},
	{name: "up", ends: backward, vertical: true},
	{name: "left", ends: backward},
	{name: "right", ends: forward},
	{name: "in-horizontal", ends: inward},
	{name: "out-horizontal", ends: outward},
	{name: "in-vertical", ends: inward, vertical: true},
	{name: "out-vertical", ends: outward, vertical: true},
}

func forward(_, length int) (floor, top int)  { return length, 1 }
func backward(_, length int) (floor, top int) { return 1, length }

// inward gives the middle cell of an odd line to the second half.
func inward(pos, length int) (floor, top int) {
	half := length / 2
	if pos <= half {
		return half, 1
	}
	return half + 1, length
}

func outward(pos, length int) (floor, top int) {
	top, floor = inward(pos, length)
	return floor, top
}

// Gravities returns every gravity, NoGravity first.
func Gravities() []Gravity {
	all := []Gravity{NoGravity}
	for _, p := range pulls {
		all = append(all, p.name)
	}
	return all
}

// pull returns nil if nothing falls.
func (g Gravity) pull() *pull {
	if i := slices.IndexFunc(pulls, func(p pull) bool { return p.name == g }); i >= 0 {
		return &pulls[i]
	}
	return nil
}

// WithGravity returns a clone of b under g, with every tile still in its place.
// A g that is not one of Gravities acts as NoGravity.
func (b *Board) WithGravity(g Gravity) *Board {
	c := b.Clone()
	c.pull = g.pull()
	return c
}

// A Fall is a tile, and the cell where it lands.
type Fall struct {
	ID TileID `json:"id"`
	Cell
}

// Falls returns where gravity takes each tile that is not at rest, or nil if
// there is none. It changes nothing: a move in play is Remove, then Move(Falls()).
func (b *Board) Falls() []Fall {
	if b.pull == nil {
		return nil
	}
	t := newScratch(b)
	defer t.release()
	t.falls = t.appendAllFalls(t.falls)
	return slices.Concat(t.falls)
}

// Move makes the falls all at once, or returns an error and changes nothing. It
// asks only that the tiles are there and end on cells of their own, so that
// recorded falls replay whatever the rules have become.
func (b *Board) Move(falls []Fall) error {
	if len(falls) == 0 {
		return nil
	}
	t := scratches.Get().(*scratch)
	defer t.release()
	moved := &t.Board
	b.copyTo(moved)
	for _, f := range falls {
		if !moved.has(f.ID) {
			return fmt.Errorf("tile %d cannot fall: %w", f.ID, ErrGone)
		}
		moved.lift(f.ID)
	}
	for _, f := range falls {
		if !moved.contains(f.Cell) || moved.occupied(f.Cell) {
			return fmt.Errorf("tile %d cannot fall to (%d,%d), which is not a free cell of the board", f.ID, f.Row, f.Col)
		}
		moved.place(f.ID, f.Cell)
	}
	moved.copyTo(b)
	return nil
}
