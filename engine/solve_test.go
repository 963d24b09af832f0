package engine

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// ample is a budget that none of these tests should reach.
const ample = 50_000_000

// mustClear solves a board without gravity, and checks the answer.
func mustClear(t *testing.T, b *Board, ring bool) {
	t.Helper()
	order, err := b.Solve(ample)
	if err != nil {
		t.Fatalf("ring %v: got %v on\n%s", ring, err, textOf(b.Layout()))
	}
	checkSolution(t, b.Layout(), ring, NoGravity, order)
}

// checkSolution replays an order with the plain search and the plain gravity.
func checkSolution(t *testing.T, l Layout, ring bool, g Gravity, order []Pair) {
	t.Helper()
	if 2*len(order) != len(l.Tiles) {
		t.Fatalf("ring %v, gravity %s: got %d pairs on\n%s", ring, g, len(order), textOf(l))
	}
	kinds := make(map[TileID]Kind)
	for _, tile := range l.Tiles {
		kinds[tile.ID] = tile.Kind
	}
	plain := newPlainBoard(numbered(l), ring)
	for i, p := range order {
		a, c := plain.find(Kind(p.A)), plain.find(Kind(p.B))
		_, joined := plain.queueBFS(a, c)
		if !joined || a == c || a == (Cell{}) || c == (Cell{}) || kinds[p.A] != kinds[p.B] {
			t.Fatalf("ring %v, gravity %s: move %d, %v, is not open on\n%s", ring, g, i, p, textOf(l))
		}
		plain.kinds[a.Row][a.Col], plain.kinds[c.Row][c.Col] = 0, 0
		plain.fall(g)
	}
}

func TestSolve(t *testing.T) {
	tests := []struct {
		name  string
		board string
		ring  bool
		want  error
	}{
		{name: "an empty board is already clear", board: `0 0`},
		{name: "pairs nest", board: `1 2 3 3 2 1`},
		{name: "interleaved pairs go round the outside", board: `1 2 1 2`, ring: true},
		{name: "and cannot without the ring", board: `1 2 1 2`, want: ErrUnsolvable},
		{name: "an odd tile is left over", board: `1 1 1`, want: ErrUnsolvable},
		{
			name: "the obvious pair is a trap",
			board: `
				1 1 1 2
				0 0 2 1`,
		},
		{
			name: "a knot is found without trying every pairing elsewhere",
			board: `
				1 2 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 5 5 5
				2 1 6 6 6 6 6 6 7 7 7 7 7 7 8 8 8 8 8 8`,
			ring: true,
			want: ErrUnsolvable,
		},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			b := mustParse(t, tt.board, tt.ring)
			if _, err := b.Solve(5000); !errors.Is(err, tt.want) {
				t.Fatalf("got %v, want %v", err, tt.want)
			}
			if tt.want == nil {
				mustClear(t, b, tt.ring)
			}
		})
	}
}

// inPairs drops an odd tile, and shares the rest out among the kinds, in twos.
func inPairs(l Layout, kinds int, rng *rand.Rand) Layout {
	l.Tiles = l.Tiles[:len(l.Tiles)&^1]
	for i, at := range rng.Perm(len(l.Tiles)) {
		l.Tiles[at].Kind = Kind(1 + i/2%kinds)
	}
	return l
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	rng := newRand(7)
	verdicts := make(map[bool]int)
	for round := range 1500 {
		l, ring := randomLayout(rng, 2+rng.IntN(3), 4+rng.IntN(3), 0.95, 1), round%4 == 0
		l = inPairs(l, 4+rng.IntN(6), rng)
		b, clearable := mustBoard(t, l, ring), newPlainBoard(l, ring).clearable(l.Tiles)
		verdicts[clearable]++
		if clearable {
			mustClear(t, b, ring)
		} else if _, err := b.Solve(ample); !errors.Is(err, ErrUnsolvable) {
			t.Fatalf("ring %v: got %v, want ErrUnsolvable, on\n%s", ring, err, textOf(l))
		}
	}
	if verdicts[true] < 300 || verdicts[false] < 300 {
		t.Errorf("too one-sided to prove much: %v", verdicts)
	}
}

func TestSolveUnderGravityAgreesWithBruteForce(t *testing.T) {
	rng := newRand(11)
	verdicts := make(map[[2]bool]int) // under gravity, and without
	for round := range 2400 {
		l := inPairs(randomLayout(rng, 3+rng.IntN(2), 3+rng.IntN(3), 0.9, 1), 4+rng.IntN(6), rng)
		g, ring := Gravities()[1+round%len(pulls)], rng.IntN(4) == 0

		clearable := clearableUnder(g, l, ring, make(map[string]bool))
		verdicts[[2]bool{clearable, newPlainBoard(l, ring).clearable(l.Tiles)}]++
		switch order, err := mustBoard(t, l, ring).WithGravity(g).Solve(ample); {
		case clearable:
			checkSolution(t, l, ring, g, order)
		case !errors.Is(err, ErrUnsolvable):
			t.Fatalf("ring %v, gravity %s: got %v, want ErrUnsolvable, on\n%s", ring, g, err, textOf(l))
		}
	}
	if len(verdicts) < 4 || slices.Min(slices.Collect(maps.Values(verdicts))) < 50 {
		t.Errorf("too one-sided to prove much: %v", verdicts)
	}
}

// Positions that one allowance left half searched must not count as lost in the next.
func TestASearchThatWasCutShortProvesNothing(t *testing.T) {
	for round := range 450 {
		g := Gravities()[round%len(Gravities())]
		b := mustDeal(t, DealSpec{Rows: 2 + round%2, Cols: 4, Gravity: g, Difficulty: "hard"}, uint64(round))
		for steps := 0; ; steps++ {
			a := &attempt{groups: b.groupsLeft(), steps: steps}
			s := newSolver(b, a)
			if s.search(0) {
				break
			}
			if !a.exhausted {
				t.Fatalf("gravity %s: %d steps proved that a deal cannot be cleared", g, steps)
			}
			if a.steps, a.exhausted = ample, false; !s.search(0) {
				t.Fatalf("gravity %s: no solution after a try of %d steps", g, steps)
			}
			checkSolution(t, b.Layout(), false, g, a.order())
		}
	}
}

func TestSolveOutOfStepsGivesUpAndChangesNothing(t *testing.T) {
	for _, g := range []Gravity{NoGravity, "down"} {
		b := mustDeal(t, DealSpec{Rows: 6, Cols: 10, Gravity: g}, 1)
		before := b.Layout()
		for budget := -1; ; budget += 37 {
			_, err := b.Solve(budget)
			if err == nil && budget > 0 {
				break
			}
			if !errors.Is(err, ErrGaveUp) {
				t.Fatalf("gravity %s, with %d steps: got %v", g, budget, err)
			}
		}
		if !reflect.DeepEqual(b.Layout(), before) {
			t.Errorf("gravity %s: the board changed", g)
		}
	}
}

func TestASearchOverdrawsItsStepsByAtMostOneMove(t *testing.T) {
	const steps = 20_000
	for name, b := range hardBoards(t, NoGravity, "down", "in-horizontal") {
		a := &attempt{groups: b.groupsLeft(), steps: steps}
		if newSolver(b, a).search(0); a.steps < -b.Len() {
			t.Errorf("%s: took %d steps of %d", name, steps-a.steps, steps)
		}
	}
}

// The budget is the one that a room gives to a hint or a preview.
func BenchmarkHardestSolves(b *testing.B) {
	run := func(name string, board *Board) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			gaveUp := 0
			for b.Loop() {
				if _, err := board.Solve(400_000); errors.Is(err, ErrGaveUp) {
					gaveUp++
				}
			}
			b.ReportMetric(float64(gaveUp)/float64(b.N), "gave-up/op")
		})
	}
	for _, g := range Gravities() {
		run(fmt.Sprint("dealt/", g), mustDeal(b, DealSpec{Rows: 30, Cols: 30, Ring: true, Gravity: g, Difficulty: "hard"}, 1))
	}
	for name, board := range hardBoards(b, Gravities()...) {
		run(name, board)
	}
}
