package engine

import (
	"errors"
	"reflect"
	"testing"
)

// ample is a budget that none of these tests should reach.
const ample = 50_000_000

// mustClear solves a board, and replays the answer with the plain search.
func mustClear(t *testing.T, b *Board, ring bool) {
	t.Helper()
	l := b.Layout()
	order, err := b.Solve(ample)
	if err != nil || 2*len(order) != len(l.Tiles) {
		t.Fatalf("ring %v: got %d pairs, %v, on\n%s", ring, len(order), err, textOf(l))
	}
	tiles := make(map[TileID]Tile)
	for _, tile := range l.Tiles {
		tiles[tile.ID] = tile
	}
	plain := newPlainBoard(l, ring)
	for i, p := range order {
		a, c := tiles[p.A], tiles[p.B]
		if !plain.isOpen(a, c) {
			t.Fatalf("ring %v: move %d, %v and %v, is not open on\n%s", ring, i, a, c, textOf(l))
		}
		plain.kinds[a.Row][a.Col], plain.kinds[c.Row][c.Col] = 0, 0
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

func TestSolveAgreesWithBruteForce(t *testing.T) {
	rng := newRand(7)
	verdicts := make(map[bool]int)
	for round := range 1500 {
		l, ring := randomLayout(rng, 2+rng.IntN(3), 4+rng.IntN(3), 0.95, 1), round%4 == 0
		l.Tiles = l.Tiles[:len(l.Tiles)&^1]
		kinds := 4 + rng.IntN(6)
		for i, at := range rng.Perm(len(l.Tiles)) {
			l.Tiles[at].Kind = Kind(1 + i/2%kinds)
		}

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

func TestSolveOutOfStepsGivesUpAndChangesNothing(t *testing.T) {
	b := mustDeal(t, sized(6, 10, false), 1)
	before := b.Layout()
	for budget := -1; ; budget += 7 {
		_, err := b.Solve(budget)
		if err == nil && budget > 0 {
			break
		}
		if !errors.Is(err, ErrGaveUp) {
			t.Fatalf("with %d steps: got %v", budget, err)
		}
	}
	if !reflect.DeepEqual(b.Layout(), before) {
		t.Error("the board changed")
	}
}
