package engine

import "strings"

// A Shape is a picture that a deal fills with tiles. The zero value acts as NoShape.
type Shape string

// NoShape fills the whole board.
const NoShape Shape = "none"

// Every drawing is square, so that a phone need not turn it, and has an even
// number of tiles. To change one changes what its seeds deal.
var drawings = []struct {
	name Shape
	rows string
}{
	{"heart", `
		.##....##.
		####..####
		##########
		##########
		##########
		##########
		.########.
		..######..
		...####...
		....##....`},
	{"ring", `
		...####...
		.########.
		.########.
		####..####
		###....###
		###....###
		####..####
		.########.
		.########.
		...####...`},
	{"diamond", `
		....##....
		...####...
		..######..
		.########.
		##########
		##########
		.########.
		..######..
		...####...
		....##....`},
	{"cross", `
		...####...
		...####...
		...####...
		##########
		##########
		##########
		##########
		...####...
		...####...
		...####...`},
	{"hourglass", `
		##########
		.########.
		.########.
		..######..
		....##....
		....##....
		..######..
		.########.
		.########.
		##########`},
	{"butterfly", `
		##......##
		###....###
		####..####
		##########
		.########.
		...####...
		.########.
		####..####
		####..####
		.##....##.`},
}

// Shapes returns every shape but NoShape.
func Shapes() []Shape {
	all := make([]Shape, len(drawings))
	for i, d := range drawings {
		all[i] = d.name
	}
	return all
}

// Outline returns a string for each row, with '#' for a tile and '.' for none.
// It returns nil if s is not one of Shapes.
func (s Shape) Outline() []string {
	for _, d := range drawings {
		if d.name == s {
			return strings.Fields(d.rows)
		}
	}
	return nil
}
