package engine

import (
	_ "embed"
	"slices"
	"strings"
)

// A Shape is a picture that a deal fills with tiles. The zero value acts as NoShape.
type Shape string

// NoShape fills the whole board.
const NoShape Shape = "none"

// drawings has a paragraph for each shape: its name, and then its rows. Every one is square,
// so that a phone need not turn it, and has an even number of tiles. To change one changes
// what its seeds deal.
//
//go:embed shapes.txt
var drawings string

var shapes, outlines = readDrawings()

func readDrawings() (names []Shape, outlines map[Shape]Outline) {
	outlines = map[Shape]Outline{}
	for paragraph := range strings.SplitSeq(drawings, "\n\n") {
		lines := strings.Fields(paragraph)
		name := Shape(lines[0])
		names, outlines[name] = append(names, name), lines[1:]
	}
	return names, outlines
}

// Shapes returns every shape but NoShape.
func Shapes() []Shape { return slices.Clone(shapes) }

// Outline returns a string for each row, with '#' for a tile and '.' for none.
// It returns nil if s is not one of Shapes.
func (s Shape) Outline() []string { return slices.Clone(outlines[s]) }
