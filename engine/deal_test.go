package engine

import (
	"fmt"
	"hash/fnv"
	"maps"
	"reflect"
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

func rectangles(sizes ...[2]int) (boards []DealSpec) {
	for _, size := range sizes {
		boards = append(boards, DealSpec{Rows: size[0], Cols: size[1]})
	}
	return boards
}

func shaped() (boards []DealSpec) {
	for _, shape := range Shapes() {
		boards = append(boards, DealSpec{Shape: shape})
	}
	return boards
}

// everySpec returns each board with every gravity and difficulty, ring on and off.
func everySpec(boards []DealSpec) []DealSpec {
	var specs []DealSpec
	for _, b := range boards {
		for _, g := range Gravities() {
			for _, d := range Difficulties() {
				b.Gravity, b.Difficulty = g, d
				for _, b.Ring = range []bool{true, false} {
					specs = append(specs, b)
				}
			}
		}
	}
	return specs
}

func kindCounts(l Layout) map[Kind]int {
	counts := make(map[Kind]int)
	for _, t := range l.Tiles {
		counts[t.Kind]++
	}
	return counts
}

// People share seeds, so every machine must deal alike. A change to the dealer
// may change these boards, but should know that it does.
func TestASeedDealsTheSameBoardOnEveryMachine(t *testing.T) {
	want := mustParse(t, `
		25 25  8  8  7 25
		10 20  7  8 20 17
		17 20 10  8 17 17
		10 10 20  7  7 25`, true)
	if got := textOf(mustDeal(t, sized(4, 6, true), 2024).Layout()); got != textOf(want.Layout()) {
		t.Errorf("got\n%s", got)
	}

	// One deal is one lucky shuffle. These also go through retries and swaps.
	digest := fnv.New64a()
	for seed, spec := range everySpec(rectangles([2]int{2, 30}, [2]int{8, 14})) {
		fmt.Fprintln(digest, textOf(mustDeal(t, spec, uint64(seed)).Layout()))
	}
	if got := digest.Sum64(); got != 0xa0236e671345e265 {
		t.Errorf("the digest is %#x", got)
	}
}

func TestTheDefaultsByNameDealAsTheZeroValuesDo(t *testing.T) {
	named := DealSpec{8, 14, true, NoGravity, NoShape, "normal"}
	if !reflect.DeepEqual(mustDeal(t, named, 1), mustDeal(t, sized(8, 14, true), 1)) {
		t.Error("the boards differ")
	}
}

func TestDealRefusesOtherSizesAndNames(t *testing.T) {
	for _, spec := range []DealSpec{
		{}, {Rows: 1, Cols: 8}, {Rows: 8, Cols: 31}, {Rows: -2, Cols: -2}, {Shape: NoShape},
		{Rows: 4, Cols: 4, Gravity: "sideways"},
		{Rows: 4, Cols: 4, Shape: "square"},
		{Rows: 4, Cols: 4, Difficulty: "Hard"},
	} {
		if _, err := Deal(spec, 1); err == nil {
			t.Errorf("dealt %v", spec)
		}
	}
}

func TestDifficultySetsTheKinds(t *testing.T) {
	for size, want := range map[[2]int][3]int{
		{2, 2}:   {1, 1, 1},
		{3, 3}:   {1, 2, 3},
		{6, 10}:  {8, 15, 22},
		{8, 14}:  {14, 28, 36},
		{16, 30}: {18, 36, 36},
	} {
		for i, d := range Difficulties() {
			if got := (DealSpec{Rows: size[0], Cols: size[1], Difficulty: d}).Kinds(); got != want[i] {
				t.Errorf("%v, %s: %d kinds, want %d", size, d, got, want[i])
			}
		}
	}
}

func TestDealsWithEveryOptionAreAsPromisedAndClearable(t *testing.T) {
	t.Parallel()
	boards := append(shaped(), rectangles([2]int{2, 2}, [2]int{2, 3}, [2]int{5, 7}, [2]int{30, 2}, [2]int{3, 29}, [2]int{8, 14})...)
	specs := everySpec(boards)
	for i, g := range Gravities() { // the oracle is slow on these, so each gravity gets one
		specs = append(specs, DealSpec{Rows: 29, Cols: 29 + i%2, Ring: i/2%2 == 0, Gravity: g, Difficulty: Difficulties()[i%3]})
	}
	for seed, spec := range specs {
		dealt, solution, err := spec.Outline().deal(spec, uint64(seed))
		if err != nil {
			t.Fatal(err)
		}
		l := dealt.Layout()
		if len(l.Tiles) != 2*spec.Pairs() || len(kindCounts(l)) != spec.Kinds() || dealt.pull != spec.Gravity.pull() {
			t.Fatalf("%v dealt, under %v,\n%s", spec, dealt.pull, textOf(l))
		}
		checkSolution(t, l, spec.Ring, spec.Gravity, solution)
	}
}

// The test above replays the dealer's proof, which names tiles by their first ids.
func TestDealOnlyRenumbersTheBoardThatWasProved(t *testing.T) {
	for _, g := range Gravities() {
		spec := DealSpec{Rows: 5, Cols: 7, Gravity: g}
		proved, _, _ := spec.Outline().deal(spec, 1)
		want := mustParse(t, textOf(proved.Layout()), spec.Ring).WithGravity(g)
		if !reflect.DeepEqual(mustDeal(t, spec, 1), want) {
			t.Errorf("gravity %s: the boards differ", g)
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
	for _, spec := range everySpec(rectangles([2]int{8, 14}, [2]int{16, 30})) {
		b.Run(fmt.Sprintf("%dx%d/%s/ring=%v/%s", spec.Rows, spec.Cols, spec.Difficulty, spec.Ring, spec.Gravity), func(b *testing.B) {
			var took []time.Duration
			for seed := uint64(0); b.Loop(); seed++ {
				start := time.Now()
				mustDeal(b, spec, seed)
				took = append(took, time.Since(start))
			}
			slices.Sort(took)
			b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}
