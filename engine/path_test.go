package engine

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"
)

var pathTests = []struct {
	name     string
	board    string
	ring     bool
	from, to Cell
	want     Path // zero if there is none
}{
	{
		name:  "neighbours join",
		board: `1 1`,
		from:  Cell{1, 1}, to: Cell{1, 2},
		want: Path{{1, 1}, {1, 2}},
	},
	{
		name: "a straight line crosses empty cells",
		board: `
			1 2 3 4
			0 0 0 0
			0 0 0 0
			2 4 3 1`,
		from: Cell{4, 3}, to: Cell{1, 3},
		want: Path{{4, 3}, {1, 3}},
	},
	{
		name: "opposite corners join through the first empty row",
		board: `
			1 2 3 4
			0 0 0 0
			0 0 0 0
			2 4 3 1`,
		from: Cell{1, 1}, to: Cell{4, 4},
		want: Path{{1, 1}, {2, 1}, {2, 4}, {4, 4}},
	},
	{
		name: "a line may go round the outside",
		board: `
			1 2 2 1
			3 3 4 4`,
		ring: true,
		from: Cell{1, 1}, to: Cell{1, 4},
		want: Path{{1, 1}, {0, 1}, {0, 4}, {1, 4}},
	},
	{
		name: "without the ring it may not",
		board: `
			1 2 2 1
			3 3 4 4`,
		from: Cell{1, 1}, to: Cell{1, 4},
	},
	{
		name: "the ring runs down the far side too",
		board: `
			2 1
			2 3
			3 1`,
		ring: true,
		from: Cell{3, 2}, to: Cell{1, 2},
		want: Path{{3, 2}, {3, 3}, {1, 3}, {1, 2}},
	},
	{
		name: "crossed pairs block each other even with the ring",
		board: `
			1 2
			2 1`,
		ring: true,
		from: Cell{1, 1}, to: Cell{2, 2},
	},
	{
		name: "three turns are too many",
		board: `
			1 0 2
			2 0 0
			2 2 1`,
		from: Cell{1, 1}, to: Cell{3, 3},
	},
	{
		name:  "a tile of the same kind blocks like any other",
		board: `1 1 1`,
		from:  Cell{1, 1}, to: Cell{1, 3},
	},
	{
		name: "one turn beats two",
		board: `
			1 0 2
			0 0 0
			0 0 1`,
		from: Cell{1, 1}, to: Cell{3, 3},
		want: Path{{1, 1}, {3, 1}, {3, 3}},
	},
	{
		name: "of two single turns the upper wins",
		board: `
			0 1
			1 0`,
		from: Cell{2, 1}, to: Cell{1, 2},
		want: Path{{2, 1}, {1, 1}, {1, 2}},
	},
	{
		name: "the shorter detour wins",
		board: `
			0 2 0
			1 2 1
			0 0 0`,
		ring: true,
		from: Cell{2, 1}, to: Cell{2, 3},
		want: Path{{2, 1}, {3, 1}, {3, 3}, {2, 3}},
	},
	{
		name:  "of two equal detours the upper wins",
		board: `1 2 1`,
		ring:  true,
		from:  Cell{1, 3}, to: Cell{1, 1},
		want: Path{{1, 3}, {0, 3}, {0, 1}, {1, 1}},
	},
	{
		name: "of two equal zigzags the earlier first corner wins",
		board: `
			1 0 2
			0 0 0
			2 0 1`,
		from: Cell{3, 3}, to: Cell{1, 1},
		want: Path{{3, 3}, {2, 3}, {2, 1}, {1, 1}},
	},
}

func TestConnectFindsTheBestPath(t *testing.T) {
	for _, tt := range pathTests {
		t.Run(tt.name, func(t *testing.T) {
			b := mustParse(t, tt.board, tt.ring)
			var wantErr error
			if tt.want == (Path{}) {
				wantErr = ErrNoPath
			}
			got, err := b.Connect(tileAt(b, tt.from), tileAt(b, tt.to))
			if got != tt.want || !errors.Is(err, wantErr) {
				t.Errorf("got %v, %v; want %v, %v", got, err, tt.want, wantErr)
			}
		})
	}
}

func TestConnectAgreesWithPlainSearches(t *testing.T) {
	// The long sides put the board's edge, and the ring, on either side of a
	// word boundary.
	sizes := [][2]int{{1, 9}, {2, 2}, {3, 4}, {6, 6}, {8, 18}, {4, 62}, {4, 63}, {4, 64}, {5, 65}, {3, 127}, {3, 128}, {4, 200}, {12, 70}}
	rng := newRand(1)
	var byTurns [3]int
	for _, size := range sizes {
		for round := range 20 {
			rows, cols, ring := size[round%2], size[1-round%2], round%4 < 2
			l := randomLayout(rng, rows, cols, []float64{0.02, 0.1, 0.25, 0.5, 0.85}[round%5], 1)
			if len(l.Tiles) < 2 {
				continue
			}
			b, plain := mustBoard(t, l, ring), newPlainBoard(l, ring)
			for range 25 {
				from, to := twoTiles(rng, l)
				path, err := b.Connect(from.ID, to.ID)
				turns, ok := plain.queueBFS(from.Cell, to.Cell)
				got, want := path.Cells(), plain.bestPath(from.Cell, to.Cell)
				if ok != (err == nil) || ok && turns != len(got)-2 || !slices.Equal(got, want) {
					t.Fatalf("%v to %v, ring %v: got %v, %v; want %v with %d turns, on\n%s",
						from.Cell, to.Cell, ring, got, err, want, turns, textOf(l))
				}
				if ok {
					byTurns[turns]++
				}
			}
		}
	}
	if slices.Min(byTurns[:]) < 150 {
		t.Errorf("too few paths were found to prove much: %v by turns", byTurns)
	}
}

func TestConnectFindsAnyGapInALongWall(t *testing.T) {
	// Random boards seldom make a detour cross a word, so this does it on purpose.
	const cols = 200
	rng := newRand(2)
	for range 150 {
		l := Layout{3, cols, []Tile{{1, 1, Cell{1, 1 + rng.IntN(cols)}}, {2, 1, Cell{3, 1 + rng.IntN(cols)}}}}
		for col := 1; col <= cols; col++ {
			if rng.IntN(70) > 0 {
				l.Tiles = append(l.Tiles, Tile{TileID(2 + col), 2, Cell{2, col}})
			}
		}
		ring := rng.IntN(2) == 0
		got, _ := mustBoard(t, l, ring).Connect(1, 2)
		if want := newPlainBoard(l, ring).bestPath(l.Tiles[0].Cell, l.Tiles[1].Cell); !slices.Equal(got.Cells(), want) {
			t.Fatalf("ring %v: got %v, want %v, on\n%s", ring, got, want, textOf(l))
		}
	}
}

func TestConnectSpansTheLargestBoard(t *testing.T) {
	l := Layout{largestSide, largestSide, []Tile{{1, 1, Cell{1, 1}}, {2, 1, Cell{largestSide, 2}}}}
	for col := 1; col < largestSide; col++ {
		l.Tiles = append(l.Tiles, Tile{TileID(2 + col), 2, Cell{500, col}})
	}
	want := Path{{1, 1}, {1, largestSide}, {largestSide, largestSide}, {largestSide, 2}}
	if got, err := mustBoard(t, l, false).Connect(1, 2); got != want {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestConnectDoesNotAllocate(t *testing.T) {
	l := randomLayout(newRand(3), 8, 70, 0.2, 2)
	b := mustBoard(t, l, true)
	allocs := testing.AllocsPerRun(3, func() {
		for a := range TileID(len(l.Tiles) + 2) {
			for c := range a + 1 {
				_, _ = b.Connect(a, c)
			}
		}
	})
	if allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}

func BenchmarkPathCheck(b *testing.B) {
	type query struct {
		board    *Board
		plain    *plainBoard
		from, to Tile
	}
	for _, percent := range []int{10, 30, 50, 70, 90} {
		// Enough different queries that the processor can't learn the branches.
		const boards, each = 32, 256
		rng := newRand(4)
		var queries []query
		for range boards {
			l := randomLayout(rng, 8, 18, float64(percent)/100, 1)
			q := query{board: mustBoard(b, l, true), plain: newPlainBoard(l, true)}
			for range each {
				q.from, q.to = twoTiles(rng, l)
				queries = append(queries, q)
			}
		}
		// The two take turns, so that whatever disturbs one disturbs the other.
		b.Run(fmt.Sprintf("fill=%d", percent), func(b *testing.B) {
			var bits, queue time.Duration
			for b.Loop() {
				start := time.Now()
				for i := range queries {
					q := &queries[i]
					_, _ = q.board.Connect(q.from.ID, q.to.ID)
				}
				between := time.Now()
				for i := range queries {
					q := &queries[i]
					q.plain.queueBFS(q.from.Cell, q.to.Cell)
				}
				bits, queue = bits+between.Sub(start), queue+time.Since(between)
			}
			checks := float64(b.N * len(queries))
			b.ReportMetric(float64(bits)/checks, "ns/op")
			b.ReportMetric(float64(queue)/checks, "queue-ns/op")
			b.ReportMetric(float64(queue)/float64(bits), "times-faster")
		})
	}
}
