package engine

import (
	"slices"
	"strings"
	"testing"
)

func TestShapesAreSquareWithAnEvenCount(t *testing.T) {
	sizes := map[int]bool{}
	for _, shape := range Shapes() {
		outline := Outline(shape.Outline())
		misdrawn := func(row string) bool { return len(row) != len(outline) || strings.Trim(row, "#.") != "" }
		if err := outline.check(); err != nil || slices.ContainsFunc(outline, misdrawn) {
			t.Errorf("%s is %q: %v", shape, outline, err)
		}
		sizes[len(outline)] = true
	}
	if len(Shapes()) != 30 || len(outlines) != 30 || len(sizes) != 6 {
		t.Errorf("there are %d shapes, of the sizes %v", len(outlines), sizes)
	}
	if NoShape.Outline() != nil || Shape("").Outline() != nil {
		t.Error("no shape has an outline")
	}
}

func TestAShapeIsDealtAsDrawnWhateverTheSizeAndGravity(t *testing.T) {
	for _, shape := range Shapes() {
		l := mustDeal(t, DealSpec{Rows: 3, Cols: 99, Shape: shape, Gravity: "down"}, 1).Layout()
		got := slices.Repeat([]string{strings.Repeat(".", l.Cols)}, l.Rows)
		for _, tile := range l.Tiles {
			row := &got[tile.Row-1]
			*row = (*row)[:tile.Col-1] + "#" + (*row)[tile.Col:]
		}
		if !slices.Equal(got, shape.Outline()) {
			t.Errorf("%s is dealt as\n%s", shape, strings.Join(got, "\n"))
		}
	}
}
