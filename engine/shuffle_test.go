package engine

import (
	"cmp"
	"fmt"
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
	tries  int // enough for a steady average
}{
	{"8x14 half played", thinned(fullLayout(8, 14, 28), 56, 1), 80},
	{"8x14 nearly over", thinned(fullLayout(8, 14, 28), 24, 2), 600},
	{"4x4 in twos", fullLayout(4, 4, 8), 400},
	{"2x8 in twos", fullLayout(2, 8, 8), 400},
	{"2x30 in twos", fullLayout(2, 30, 30), 20},
	{"30x2 in fours", fullLayout(30, 2, 15), 15},
	{"30x30 in twos", fullLayout(30, 30, 450), 2},
	{"30x30 in fours", fullLayout(30, 30, 225), 1},
	{"30x30 of one kind", fullLayout(30, 30, 1), 2},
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

func TestConstructionWorksOnAnySetOfCells(t *testing.T) {
	rng := newRand(8)
	for round := range 400 {
		rows, cols, ring := 1+rng.IntN(7), 2+2*rng.IntN(4), round%2 == 0
		l := thinned(fullLayout(rows, cols, 1+rng.IntN(20)), 2*rng.IntN(rows*cols/2+1), rng.Uint64())
		b := mustBoard(t, l, ring)
		s := newShuffler(b, rng)
		s.construct()
		checkSameTilesAndCells(t, b.Layout(), s.board.Layout())
		mustClear(t, s.board, ring)
	}
}

func TestReshuffledSurvivesAnOddCount(t *testing.T) {
	b := mustParse(t, `1 2 1 1 2`, false)
	checkSameTilesAndCells(t, b.Layout(), b.Reshuffled(1).Layout())
}

// A replica that was restored from a checkpoint must decide as its peers do.
func TestARestoredBoardReshufflesLikeThePlayedOne(t *testing.T) {
	played := mustDeal(t, sized(6, 10, true), 1)
	order, err := played.Solve(ample)
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range order {
		if err := played.Remove(p.A, p.B); err != nil {
			t.Fatal(err)
		}
		restored := mustBoard(t, played.Layout(), true)
		if !reflect.DeepEqual(played.Reshuffled(9).Layout(), restored.Reshuffled(9).Layout()) {
			t.Fatalf("they differ with %d tiles left", played.Len())
		}
	}
}

// neighbours returns how many neighbours match, and how many would on average
// after a uniform shuffle.
func neighbours(l Layout) (matching, byChance float64) {
	chance, n := 0.0, len(l.Tiles)
	for _, count := range kindCounts(l) {
		chance += float64(count*(count-1)) / float64(n*(n-1))
	}
	kinds := newPlainBoard(l, false).kinds
	for _, t := range l.Tiles {
		for _, next := range []Kind{kinds[t.Row+1][t.Col], kinds[t.Row][t.Col+1]} {
			if next != 0 {
				byChance += chance
			}
			if next == t.Kind {
				matching++
			}
		}
	}
	return matching, byChance
}

func checkLooksRandom(t *testing.T, name string, tries int, board func(seed uint64) *Board) {
	t.Helper()
	var matching, byChance float64
	for seed := range uint64(tries) {
		m, c := neighbours(board(seed).Layout())
		matching, byChance = matching+m, byChance+c
	}
	ratio := matching / byChance
	t.Logf("%s: %.2f times the matching neighbours of a uniform shuffle", name, ratio)
	if ratio > 1.25 {
		t.Errorf("%s: that is too many", name)
	}
}

func TestDealsLookRandom(t *testing.T) {
	for _, size := range [][2]int{{2, 3}, {3, 3}, {4, 4}, {2, 30}, {6, 10}, {8, 14}, {8, 18}, {16, 30}, {30, 30}} {
		for _, ring := range []bool{true, false} {
			spec := sized(size[0], size[1], ring)
			checkLooksRandom(t, fmt.Sprint(spec), 2+1500/(size[0]*size[1]), func(seed uint64) *Board {
				return mustDeal(t, spec, seed)
			})
		}
	}
}

func TestReshufflesLookRandom(t *testing.T) {
	for _, tt := range reshuffleTests {
		for _, ring := range []bool{true, false} {
			checkLooksRandom(t, fmt.Sprintf("%s ring=%v", tt.name, ring), tt.tries, mustBoard(t, tt.layout, ring).Reshuffled)
		}
	}
}

// The costliest boards that a room's settings can ask for: the largest, with few
// kinds, many, or so many that the solver spends its whole budget.
func BenchmarkHardestReshuffles(b *testing.B) {
	for _, kinds := range []int{1, 36, 112, 225, 450} {
		for _, ring := range []bool{true, false} {
			board := mustBoard(b, fullLayout(30, 30, kinds), ring)
			b.Run(fmt.Sprintf("kinds=%d/ring=%v", kinds, ring), func(b *testing.B) {
				for seed := uint64(0); b.Loop(); seed++ {
					board.Reshuffled(seed)
				}
			})
		}
	}
}
