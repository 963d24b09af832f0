package engine

import (
	"slices"
	"strings"
	"testing"
)

func TestShapesAreTenByTenWithAnEvenCount(t *testing.T) {
	for _, shape := range Shapes() {
		outline := shape.Outline()
		misdrawn := func(row string) bool { return len(row) != 10 || strings.Trim(row, "#.") != "" }
		if len(outline) != 10 || slices.ContainsFunc(outline, misdrawn) {
			t.Errorf("%s is %q", shape, outline)
		}
		if n := strings.Count(strings.Join(outline, ""), "#"); n%2 != 0 || n < 56 || n > 80 {
			t.Errorf("%s has %d tiles", shape, n)
		}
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
