package engine

import (
	"cmp"
	"fmt"
	"iter"
	"reflect"
	"slices"
	"testing"
)

// fullLayout fills a board of even size with pairs of the given number of kinds.
func fullLayout(rows, cols, kinds int) Layout {
	l := randomLayout(newRand(0), rows, cols, 1, 1)
	for i := range l.Tiles {
		l.Tiles[i].Kind = Kind(1 + i/2%kinds)
	}
	return l
}

// thinned removes pairs of a fullLayout, and scatters the rest over the board.
func thinned(l Layout, tiles int, seed uint64) Layout {
	places := newRand(seed).Perm(len(l.Tiles))
	thin := Layout{l.Rows, l.Cols, slices.Clone(l.Tiles[:tiles])}
	for i := range thin.Tiles {
		thin.Tiles[i].Cell = l.Tiles[places[i]].Cell
	}
	return thin
}

var reshuffleTests = []struct {
	name   string
	layout Layout
	tries  int // for each gravity, when counting neighbours; the slowest boards wait for -thorough
}{
	{"8x14 half played", thinned(fullLayout(8, 14, 28), 56, 1), 10},
	{"8x14 nearly over", thinned(fullLayout(8, 14, 28), 24, 2), 60},
	{"4x4 in twos", fullLayout(4, 4, 8), 50},
	{"2x8 in twos", fullLayout(2, 8, 8), 50},
	{"2x30 in twos", fullLayout(2, 30, 30), 15},
	{"30x2 in fours", fullLayout(30, 2, 15), 5},
	{"30x30 in twos", fullLayout(30, 30, 450), 0},
	{"30x30 in fours", fullLayout(30, 30, 225), 0},
	{"30x30 of one kind", fullLayout(30, 30, 1), 0},
}

func TestReshuffledKeepsTilesAndCellsAndCanBeCleared(t *testing.T) {
	for _, tt := range reshuffleTests {
		for _, ring := range []bool{true, false} {
			t.Run(fmt.Sprintf("%s ring=%v", tt.name, ring), func(t *testing.T) {
				b := mustBoard(t, tt.layout, ring)
				before := b.Layout()
				after := b.Reshuffled(1)
				if !reflect.DeepEqual(b.Layout(), before) {
					t.Error("the original changed")
				}
				checkSameTilesAndCells(t, before, after.Layout())
				mustClear(t, after, ring)
			})
		}
	}
}

func TestReshufflesCanBeClearedUnderGravity(t *testing.T) {
	t.Parallel()
	for n, tt := range reshuffleTests {
		for i, g := range Gravities()[1:] {
			for j, ring := range []bool{true, false} {
				if len(tt.layout.Tiles) > 200 && (i+n)%4 != 2*j { // the oracle is slow on these
					continue
				}
				t.Run(fmt.Sprintf("%s %s ring=%v", tt.name, g, ring), func(t *testing.T) {
					b := mustBoard(t, tt.layout, ring).WithGravity(g)
					after, solution := b.shuffled(newRand(1))
					checkSameTilesAndCells(t, b.Layout(), after.Layout())
					checkSolution(t, after.Layout(), ring, g, solution)
				})
			}
		}
	}
}

// Play leaves cells that no test would think of, and the tiles at rest on them.
func TestAReshuffleInMidGameCanBeClearedWithEveryOption(t *testing.T) {
	t.Parallel()
	rng := newRand(12)
	for _, spec := range everySpec(append(shaped(), rectangles([2]int{5, 7}, [2]int{2, 15})...)) {
		b, proof, err := spec.Outline().deal(spec, rng.Uint64())
		if err != nil {
			t.Fatal(err)
		}
		for _, p := range proof[:1+rng.IntN(len(proof))] {
			if err := b.Remove(p.A, p.B); err != nil {
				t.Fatal(err)
			}
			mustFall(t, b)
		}
		after, solution := b.shuffled(rng)
		checkSameTilesAndCells(t, b.Layout(), after.Layout())
		checkSolution(t, after.Layout(), spec.Ring, spec.Gravity, solution)
	}
}

func checkSameTilesAndCells(t *testing.T, before, after Layout) {
	t.Helper()
	if !slices.EqualFunc(before.Tiles, after.Tiles, func(a, b Tile) bool { return a.Cell == b.Cell }) {
		t.Error("other cells are occupied")
	}
	byID := func(l Layout) []Tile {
		return slices.SortedFunc(slices.Values(l.Tiles), func(a, b Tile) int { return cmp.Compare(a.ID, b.ID) })
	}
	if !slices.EqualFunc(byID(before), byID(after), func(a, b Tile) bool { return a.ID == b.ID && a.Kind == b.Kind }) {
		t.Error("the tiles are not the same")
	}
}

func TestAnySetOfCellsCanBeMadeSolvable(t *testing.T) {
	rng := newRand(8)
	for round := range 1800 {
		rows, cols, ring := 1+rng.IntN(7), 2+2*rng.IntN(4), round%2 == 0
		l := thinned(fullLayout(rows, cols, 1+rng.IntN(20)), 2*rng.IntN(rows*cols/2+1), rng.Uint64())
		g := Gravities()[round%len(Gravities())]
		b := mustBoard(t, l, ring).WithGravity(g)
		solvable := b.Clone()
		order, _ := makeSolvable(solvable)
		checkSameTilesAndCells(t, b.Layout(), solvable.Layout())
		checkSolution(t, solvable.Layout(), ring, g, order)
	}
}

func TestReshuffledSurvivesAnOddCount(t *testing.T) {
	b := mustParse(t, `1 2 1 1 2`, false)
	checkSameTilesAndCells(t, b.Layout(), b.Reshuffled(1).Layout())
}

// A replica that was restored from a checkpoint must decide as its peers do.
func TestARestoredBoardReshufflesLikeThePlayedOne(t *testing.T) {
	for _, g := range Gravities() {
		played := mustDeal(t, DealSpec{Rows: 6, Cols: 10, Ring: true, Gravity: g}, 1)
		order, err := played.Solve(ample)
		if err != nil {
			t.Fatal(err)
		}
		for _, p := range order {
			if err := played.Remove(p.A, p.B); err != nil {
				t.Fatal(err)
			}
			mustFall(t, played)
			restored := mustBoard(t, played.Layout(), true).WithGravity(g)
			if !reflect.DeepEqual(played.Reshuffled(9).Layout(), restored.Reshuffled(9).Layout()) {
				t.Fatalf("gravity %s: they differ with %d tiles left", g, played.Len())
			}
		}
	}
}

// holed empties the cells of a 30x30 board that the pattern picks.
func holed(kinds int, hole func(Cell) bool) Layout {
	l := fullLayout(30, 30, 1)
	l.Tiles = slices.DeleteFunc(l.Tiles, func(t Tile) bool { return hole(t.Cell) })
	return inPairs(l, kinds, newRand(1))
}

// hardBoards are the costliest that a room's settings can ask for: the largest,
// with few kinds, many, or so many that the solver spends its whole budget.
func hardBoards(tb testing.TB, gravities ...Gravity) iter.Seq2[string, *Board] {
	patterns := []struct {
		name string
		hole func(Cell) bool
	}{
		{"full", func(Cell) bool { return false }},
		{"chequered", func(c Cell) bool { return (c.Row+c.Col)%2 == 0 }},
		{"pitted", func(c Cell) bool { return (c.Row+2*c.Col)%5 == 0 }},
	}
	return func(yield func(string, *Board) bool) {
		for _, p := range patterns {
			for _, kinds := range []int{1, 36, 112, 450} {
				for _, g := range gravities {
					if !yield(fmt.Sprintf("%s/kinds=%d/%s", p.name, kinds, g), mustBoard(tb, holed(kinds, p.hole), false).WithGravity(g)) {
						return
					}
				}
			}
		}
	}
}

// Nothing can stop makeSolvable once it has begun, so it has to be cheap.
func TestTheHardestReshufflesTakeFewSteps(t *testing.T) {
	t.Parallel()
	for name, b := range hardBoards(t, NoGravity, "in-horizontal") {
		s := newShuffler(b, newRand(1))
		if _, proof := s.rearrange(); s.spent > 1_200_000 || 2*len(proof) != b.Len() {
			t.Errorf("%s: %d steps, and a proof of %d pairs", name, s.spent, len(proof))
		}
	}
}

func BenchmarkHardestReshuffles(b *testing.B) {
	for name, board := range hardBoards(b, Gravities()...) {
		b.Run(name, func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				board.Reshuffled(seed)
			}
		})
	}
}
