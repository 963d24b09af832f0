package engine

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"testing"
)

var thorough = flag.Bool("thorough", false, "count matching neighbours for each combination of options by itself")

// A tally counts matching neighbours, and how many uniform shuffles of the same
// tiles would have on average.
type tally struct{ matching, byChance float64 }

func tallyOf(l Layout) (sum tally) {
	chance, n := 0.0, len(l.Tiles)
	for _, count := range kindCounts(l) {
		chance += float64(count*(count-1)) / float64(n*(n-1))
	}
	kinds := newPlainBoard(l, false).kinds
	for _, t := range l.Tiles {
		for _, next := range []Kind{kinds[t.Row+1][t.Col], kinds[t.Row][t.Col+1]} {
			if next != 0 {
				sum.byChance += chance
			}
			if next == t.Kind {
				sum.matching++
			}
		}
	}
	return sum
}

// A survey keeps a tally for each group of boards. A steady average takes dozens
// of boards, too many for each combination of options, so a board counts toward
// several groups that each have some options in common.
type survey map[string]tally

func (s survey) add(b *Board, groups ...string) {
	t := tallyOf(b.Layout())
	for _, g := range groups {
		s[g] = tally{s[g].matching + t.matching, s[g].byChance + t.byChance}
	}
}

func (s survey) check(t *testing.T) {
	t.Helper()
	for _, group := range slices.Sorted(maps.Keys(s)) {
		ratio, report := s[group].matching/s[group].byChance, t.Logf
		if ratio > 1.25 {
			report = t.Errorf
		}
		report("%s: %.2f times the matching neighbours of a uniform shuffle", group, ratio)
	}
}

func TestDealsLookRandom(t *testing.T) {
	t.Parallel()
	s, rng := make(survey), newRand(13)
	boards := rectangles([2]int{2, 3}, [2]int{3, 3}, [2]int{4, 4}, [2]int{2, 30}, [2]int{8, 14})
	for _, spec := range everySpec(append(boards, shaped()...)) {
		rows, cols := spec.size()
		board := fmt.Sprintf("%dx%d%s", rows, cols, spec.Shape)
		tries, groups := 1+100/spec.Pairs(), []string{
			fmt.Sprintf("%s ring=%v", board, spec.Ring),
			fmt.Sprintf("%s ring=%v", spec.Gravity, spec.Ring),
			fmt.Sprintf("%s %s", spec.Gravity, spec.Difficulty),
		}
		if *thorough {
			tries, groups = 100+3000/spec.Pairs(), []string{fmt.Sprintf("%s %s %s ring=%v", board, spec.Gravity, spec.Difficulty, spec.Ring)}
		}
		for range tries {
			s.add(mustDeal(t, spec, rng.Uint64()), groups...)
		}
	}
	s.check(t)
}

func TestLargeDealsLookRandom(t *testing.T) {
	t.Parallel()
	s, rng := make(survey), newRand(14)
	for _, spec := range rectangles([2]int{16, 30}, [2]int{30, 30}) {
		for _, spec.Gravity = range Gravities() {
			for _, spec.Ring = range []bool{true, false} {
				s.add(mustDeal(t, spec, rng.Uint64()), fmt.Sprintf("%dx%d ring=%v", spec.Rows, spec.Cols, spec.Ring))
			}
		}
	}
	s.check(t)
}

func TestReshufflesLookRandom(t *testing.T) {
	t.Parallel()
	s, rng := make(survey), newRand(15)
	for _, tt := range reshuffleTests {
		for _, g := range Gravities() {
			for _, ring := range []bool{true, false} {
				b := mustBoard(t, tt.layout, ring).WithGravity(g)
				mustFall(t, b)
				tries, groups := tt.tries, []string{fmt.Sprintf("%s ring=%v", tt.name, ring), fmt.Sprintf("%s ring=%v", g, ring)}
				if *thorough {
					tries, groups = 30+20*tries, []string{fmt.Sprintf("%s %s ring=%v", tt.name, g, ring)}
				}
				for range tries {
					s.add(b.Reshuffled(rng.Uint64()), groups...)
				}
			}
		}
	}
	s.check(t)
}
