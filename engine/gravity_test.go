package engine

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestTilesFallAsFarAsTheyCan(t *testing.T) {
	const row = "1 0 0 2 0 3 0" // its halves are three cells and four
	tests := []struct {
		alongRow, alongColumn Gravity
		want                  string
	}{
		{"", NoGravity, row},
		{"left", "up", "1 2 3 0 0 0 0"},
		{"right", "down", "0 0 0 0 1 2 3"},
		{"in-horizontal", "in-vertical", "0 0 1 2 3 0 0"},
		{"out-horizontal", "out-vertical", "1 0 0 0 0 2 3"},
	}
	for _, tt := range tests {
		for g, separator := range map[Gravity]string{tt.alongRow: " ", tt.alongColumn: "\n"} {
			b := mustParse(t, strings.ReplaceAll(row, " ", separator), false).WithGravity(g)
			mustFall(t, b)
			if got := strings.ReplaceAll(textOf(b.Layout()), separator, " "); got != tt.want {
				t.Errorf("%s: got %s, want %s", g, got, tt.want)
			}
		}
	}
}

func TestFallsAgreeWithThePlainGravity(t *testing.T) {
	rng := newRand(10)
	for range 100 {
		l := numbered(randomLayout(rng, 1+rng.IntN(9), 1+rng.IntN(9), rng.Float64(), 1))
		for _, g := range Gravities() {
			b, plain := mustBoard(t, l, true).WithGravity(g), newPlainBoard(l, true)
			falls := b.Falls()
			if textOf(b.Layout()) != textOf(l) || slices.ContainsFunc(falls, func(f Fall) bool { return b.cell(f.ID) == f.Cell }) {
				t.Fatalf("%s: Falls moved a tile, or listed one at rest, on\n%s", g, textOf(l))
			}
			mustFall(t, b)
			plain.fall(g)
			if !reflect.DeepEqual(newPlainBoard(b.Layout(), true).kinds, plain.kinds) || b.Falls() != nil {
				t.Fatalf("%s: got\n%s\nfrom\n%s", g, textOf(b.Layout()), textOf(l))
			}
			if !reflect.DeepEqual(b.grid, mustBoard(t, b.Layout(), true).grid) {
				t.Fatalf("%s: lines don't see the tiles where they fell, from\n%s", g, textOf(l))
			}
		}
	}
}

func TestOnlyMoveMakesTilesFallAndCopiesKeepTheirGravity(t *testing.T) {
	still := mustParse(t, `1 1 2 2`, false)
	b := still.WithGravity("left")
	if err := b.Remove(1, 2); err != nil {
		t.Fatal(err)
	}
	if got := textOf(b.Layout()); got != "0 0 2 2" || still.Len() != 4 || still.pull != nil {
		t.Errorf("got %s, and the original is %s", got, textOf(still.Layout()))
	}
	for name, c := range map[string]*Board{"the board": b, "a clone": b.Clone(), "a reshuffle": b.Reshuffled(1)} {
		if falls := c.Falls(); len(falls) != 2 {
			t.Errorf("%s has falls %v", name, falls)
		}
	}
}

func TestMoveChecksOnlyTilesAndCells(t *testing.T) {
	const before = "1 2 3 0"
	tests := []struct {
		name  string
		falls []Fall
		want  string // empty for an error
	}{
		{"no falls", nil, before},
		{"a tile may jump", []Fall{{1, Cell{1, 4}}}, "0 2 3 1"},
		{"two may swap", []Fall{{1, Cell{1, 2}}, {2, Cell{1, 1}}}, "2 1 3 0"},
		{"onto a tile that stays", []Fall{{3, Cell{1, 4}}, {1, Cell{1, 2}}}, ""},
		{"two onto one cell", []Fall{{1, Cell{1, 4}}, {2, Cell{1, 4}}}, ""},
		{"one tile twice", []Fall{{1, Cell{1, 4}}, {1, Cell{1, 1}}}, ""},
		{"onto the ring", []Fall{{1, Cell{0, 1}}}, ""},
		{"far off the board", []Fall{{1, Cell{1, 1<<16 + 4}}}, ""},
		{"a tile that is not there", []Fall{{4, Cell{1, 4}}}, ""},
		{"a negative id", []Fall{{-1, Cell{1, 4}}}, ""},
	}
	for _, tt := range tests {
		b := mustParse(t, before, true)
		err := b.Move(tt.falls)
		if tt.want == "" && (err == nil || !reflect.DeepEqual(b, mustParse(t, before, true))) ||
			tt.want != "" && (err != nil || textOf(b.Layout()) != tt.want) {
			t.Errorf("%s: got %s, %v", tt.name, textOf(b.Layout()), err)
		}
	}
}

func TestForeseeSaysWhatPlayWouldAndChangesNothing(t *testing.T) {
	rng, everStuck := newRand(16), false
	for round := range 900 {
		l := randomLayout(rng, 3+rng.IntN(4), 3+rng.IntN(4), 0.9, 12)
		b := mustBoard(t, l, round%2 == 0).WithGravity(Gravities()[round%9])
		one, other := twoTiles(rng, l)
		before, played := b.Clone(), b.Clone()
		falls, stuck := b.Foresee(Pair{one.ID, other.ID})

		if err := played.Remove(one.ID, other.ID); err != nil {
			t.Fatal(err)
		}
		want := played.Falls()
		mustFall(t, played)
		if !slices.Equal(falls, want) || stuck != played.Stuck() || !reflect.DeepEqual(b, before) {
			t.Fatalf("without %v and %v it foresees %v and %v, on\n%s", one, other, falls, stuck, textOf(l))
		}
		everStuck = everStuck || stuck
	}
	if !everStuck {
		t.Error("no board was stuck")
	}
}
