package rating

import (
	"math"
	"slices"
	"testing"
)

func newcomersRanked(ranks ...int) (sides []Side) {
	for _, rank := range ranks {
		sides = append(sides, Side{[]Skill{Newcomer}, rank})
	}
	return sides
}

// The values are those that the README of openskill.js publishes, to the places that it gives.
func TestTheRatingsAreThePublishedOnes(t *testing.T) {
	for _, c := range []struct {
		name   string
		sides  []Side
		want   []Skill
		within float64
	}{
		{
			"two against two",
			[]Side{{[]Skill{Newcomer, {32.444, 5.123}}, 1}, {[]Skill{{43.381, 2.421}, {25.188, 6.211}}, 2}},
			[]Skill{{28.67, 8.07}, {33.83, 5.06}, {43.07, 2.42}, {23.15, 6.14}}, 0.01,
		},
		{
			"four, each for themselves", newcomersRanked(4, 1, 3, 2),
			[]Skill{{20.963, 8.084}, {27.795, 8.263}, {24.689, 8.084}, {26.553, 8.179}}, 0.001,
		},
		{
			"a tie for second", newcomersRanked(2, 4, 2, 1),
			[]Skill{{24.689, 8.179}, {22.826, 8.179}, {24.689, 8.179}, {27.795, 8.263}}, 0.001,
		},
	} {
		near := func(a, b Skill) bool {
			return math.Abs(a.Mean-b.Mean) < c.within && math.Abs(a.Deviation-b.Deviation) < c.within
		}
		if got := slices.Concat(rate(c.sides, 0)...); !slices.EqualFunc(got, c.want, near) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestARegularsRatingStillMoves(t *testing.T) {
	duel := newcomersRanked(1, 2)
	var last int
	for range 10_000 {
		last = duel[0].Players[0].Points()
		after := Rate(duel)
		duel = []Side{{after[0], duel[1].Rank}, {after[1], duel[0].Rank}}
	}
	if change := duel[0].Players[0].Points() - last; change > -3 {
		t.Errorf("a loss after 10,000 games changed the rating by %d", change)
	}
}
