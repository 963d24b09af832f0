package engine

import (
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"testing"
	"time"
)

func sized(rows, cols int, ring bool) DealSpec { return DealSpec{Rows: rows, Cols: cols, Ring: ring} }

func mustDeal(tb testing.TB, spec DealSpec, seed uint64) *Board {
	tb.Helper()
	b, err := Deal(spec, seed)
	if err != nil {
		tb.Fatal(err)
	}
	return b
}

func kindCounts(l Layout) map[Kind]int {
	counts := make(map[Kind]int)
	for _, t := range l.Tiles {
		counts[t.Kind]++
	}
	return counts
}

// People share seeds. If this fails, theirs no longer deal the boards they did.
func TestASeedDealsTheSameBoardForEver(t *testing.T) {
	want := mustParse(t, `
		25 25  8  8  7 25
		10 20  7  8 20 17
		17 20 10  8 17 17
		10 10 20  7  7 25`, true)
	if got := textOf(mustDeal(t, sized(4, 6, true), 2024).Layout()); got != textOf(want.Layout()) {
		t.Errorf("got\n%s", got)
	}

	// One deal is one lucky shuffle. These also go through retries, the solver's
	// limit and construction.
	digest := fnv.New64a()
	for _, spec := range []DealSpec{sized(8, 14, true), sized(8, 18, true), sized(8, 14, false), sized(2, 30, false), sized(12, 24, false)} {
		for seed := range uint64(20) {
			fmt.Fprintln(digest, textOf(mustDeal(t, spec, seed).Layout()))
		}
	}
	if got := digest.Sum64(); got != 0x8079680c87f40665 {
		t.Errorf("the digest of 100 deals is %#x", got)
	}
}

func TestDealRefusesOtherSizes(t *testing.T) {
	for _, spec := range []DealSpec{{}, {Rows: 1, Cols: 8}, {Rows: 8, Cols: 31}, {Rows: -2, Cols: -2}} {
		if _, err := Deal(spec, 1); err == nil {
			t.Errorf("dealt %v", spec)
		}
	}
}

func TestDealsAreFullEvenAndClearable(t *testing.T) {
	sides := []int{2, 3, 9, 30}
	for _, rows := range sides {
		for _, cols := range sides {
			for _, ring := range []bool{true, false} {
				t.Run(fmt.Sprintf("%dx%d ring=%v", rows, cols, ring), func(t *testing.T) {
					b := mustDeal(t, sized(rows, cols, ring), uint64(rows*100+cols))
					checkCells(t, b.Layout())
					checkKinds(t, b.Layout())
					mustClear(t, b, ring)
				})
			}
		}
	}
}

func checkCells(t *testing.T, l Layout) {
	t.Helper()
	size := l.Rows * l.Cols
	if len(l.Tiles) != size&^1 {
		t.Errorf("%d tiles", len(l.Tiles))
	}
	for i, tile := range l.Tiles {
		if tile.ID != TileID(i+1) {
			t.Fatalf("%v is not numbered in reading order", tile)
		}
		if size%2 == 1 && tile.Cell == (Cell{(l.Rows + 1) / 2, (l.Cols + 1) / 2}) {
			t.Errorf("%v is in the middle", tile)
		}
	}
}

func checkKinds(t *testing.T, l Layout) {
	t.Helper()
	counts := kindCounts(l)
	if want := min(36, (len(l.Tiles)+2)/4); len(counts) != want {
		t.Errorf("%d kinds, want %d", len(counts), want)
	}
	most := slices.Max(slices.Collect(maps.Values(counts)))
	for kind, n := range counts {
		if kind < 1 || kind > 36 || n%2 != 0 || n < most-2 {
			t.Errorf("%d tiles of kind %d, where the most is %d", n, kind, most)
		}
	}
}

func TestSmallDealsUseEveryFaceInTime(t *testing.T) {
	seen := make(map[Kind]int)
	for seed := range uint64(100) {
		maps.Copy(seen, kindCounts(mustDeal(t, sized(4, 4, true), seed).Layout()))
	}
	if len(seen) != faces {
		t.Errorf("saw %d faces", len(seen))
	}
}

func BenchmarkDeal(b *testing.B) {
	for _, spec := range []DealSpec{sized(8, 14, true), sized(8, 14, false), sized(16, 30, true), sized(16, 30, false)} {
		b.Run(fmt.Sprintf("%dx%d/ring=%v", spec.Rows, spec.Cols, spec.Ring), func(b *testing.B) {
			var took []time.Duration
			for seed := uint64(0); b.Loop(); seed++ {
				start := time.Now()
				mustDeal(b, spec, seed)
				took = append(took, time.Since(start))
			}
			slices.Sort(took)
			b.ReportMetric(float64(took[len(took)*99/100]), "p99-ns")
		})
	}
}
