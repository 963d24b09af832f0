package engine

import (
	"bytes"
	"iter"
	"slices"
	"strings"
)

// An Outline says which cells a deal fills. It has a string for each row, with '#' for a tile
// and '.' for none.
type Outline []string

// Size returns the number of rows and columns.
func (o Outline) Size() (rows, cols int) {
	if len(o) == 0 {
		return 0, 0
	}
	return len(o), len(o[0])
}

// Pairs returns how many pairs fill the outline.
func (o Outline) Pairs() int { return o.tiles() / 2 }

func (o Outline) tiles() (count int) {
	for range o.cells() {
		count++
	}
	return count
}

func (o Outline) cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row, line := range o {
			for col := range len(line) {
				if line[col] == '#' && !yield(Cell{row + 1, col + 1}) {
					return
				}
			}
		}
	}
}

func (o Outline) check() error {
	switch count := o.tiles(); {
	case count == 0:
		return &Fault{"no_tiles", "the outline has no tiles", Values{}}
	case count%2 != 0:
		return &Fault{"odd_outline", "the outline has $count tiles, so one would be left over; add or remove one", Values{"count": count}}
	}
	return nil
}

// Rectangle returns the outline of so many pairs on a board with so many rows, and as few
// columns as will do. The cells that are left over are in the middle.
func Rectangle(rows, pairs int) Outline {
	cols := (2*pairs + rows - 1) / rows
	return rectangle(rows, cols, rows*cols-2*pairs)
}

func rectangle(rows, cols, gaps int) Outline {
	o := slices.Repeat(Outline{strings.Repeat("#", cols)}, rows)
	for i := range gaps {
		row := (rows-gaps)/2 + i
		o[row] = o[row][:cols/2] + "." + o[row][cols/2+1:]
	}
	return o
}

// ParseOutline reads an outline in any form that [ParseLayout] takes, where every kind is a
// tile. It may also be drawn with no spaces: # or 1 for a tile, and ., -, _ or 0 for none. An
// error is a [*Fault]. If that is only an odd number of tiles, the outline comes with it.
func ParseOutline(text string, maxSide int) (Outline, error) {
	lines, err := readLines(text)
	if err != nil {
		return nil, err
	}
	if lines, err = spelledOut(lines, min(maxSide, largestSide)); err != nil {
		return nil, err
	}
	l, _, err := parseLines(lines, maxSide)
	if err != nil {
		return nil, err
	}
	cells := bytes.Repeat([]byte{'.'}, l.Rows*l.Cols)
	for _, t := range l.Tiles {
		cells[(t.Row-1)*l.Cols+t.Col-1] = '#'
	}
	var o Outline
	for row := range slices.Chunk(cells, l.Cols) {
		o = append(o, string(row))
	}
	return o, o.check()
}
