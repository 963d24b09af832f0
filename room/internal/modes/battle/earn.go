package battle

import (
	"slices"

	"lianlian/room/internal/game"
)

// meter is how near a player is to their next item, in percent. While their hand is full it
// stays full.
var meter = game.Declare[int](modeName, "meter", game.OnPlayer|game.OnMove)

const (
	fullMeter = 100

	perPair    = 9
	perStreak  = 3 // more for each pair of a streak, from its third
	perTier    = 5 // and more for those who trail
	fromStreak = 3
)

func meterAfterPair(s *game.State, p *game.Player, sent game.Time) int {
	filled := meter.Of(p.Fields) + perPair + perTier*tierOf(s, p)
	if s.Round.Moves.StreakAt(p.ID, sent)+1 >= fromStreak {
		filled += perStreak
	}
	if !hasFreeHand(p) {
		return min(filled, fullMeter)
	}
	return filled
}

// odds are each item's weight in a draw, by tier. TestBalance holds them to their purpose.
var odds = map[item][3]int{
	compass: {1, 8, 8},
	bomb:    {2, 4, 2},
	shield:  {3, 1, 0},
	mirror:  {10, 1, 0},
	freeze:  {9, 1, 1},
	fog:     {5, 2, 1},
	junk:    {1, 10, 14},
}

// tierOf returns 0 for a player who is ahead or level, 1 for one who is behind, and 2 for far behind.
func tierOf(s *game.State, p *game.Player) int {
	const behind, farBehind = 0.01, 0.05 // of the deal
	gap := 0
	for rival := range s.Listed() {
		gap = max(gap, progress(&rival.Profile)-progress(&p.Profile))
	}
	switch share := float64(gap) / float64(s.Round.Pairs()); {
	case share >= farBehind:
		return 2
	case share >= behind:
		return 1
	}
	return 0
}

// wanted reports whether an item would add something to a player's hand.
func wanted(s *game.State, p *game.Player, it item) bool {
	rivals := targetsOf(s, p)
	switch {
	case holds(p, it):
		return false
	case it == shield:
		return len(rivals) > 0 && !shieldUp.Of(p.Fields)
	case it == junk:
		return slices.ContainsFunc(rivals, func(rival *game.Player) bool { return junkAllowed(s, rival) > 0 })
	}
	return !it.isAttack() || len(rivals) > 0
}

func earnDue(_ *game.State, p *game.Player) (game.Time, bool) {
	return atOnce, meter.Of(p.Fields) >= fullMeter && hasFreeHand(p) && p.ClearedAt == 0
}

func earn(s *game.State, p *game.Player, m game.Moment) ([]game.Fact, error) {
	var lots []item
	for _, it := range items {
		if wanted(s, p, it) {
			lots = append(lots, slices.Repeat([]item{it}, odds[it][tierOf(s, p)])...)
		}
	}
	drawn := bomb // which is always of use
	if len(lots) > 0 {
		drawn = lots[randomFrom(m).IntN(len(lots))]
	}
	return []game.Fact{earned{p.ID, drawn, meter.Of(p.Fields) - fullMeter}}, nil
}

// earned turns a full meter into an item.
type earned struct {
	Player game.PlayerID `json:"player"`
	Item   item          `json:"item"`
	Meter  int           `json:"meter,omitzero"` // what is left over
}

func (earned) Type() string { return "earned" }

func (f earned) Apply(s *game.State, at game.Time) error {
	s.Round.Record(at, f)
	return s.Update(f.Player, func(p *game.Player) {
		give(p, f.Item, at)
		meter.Set(&p.Fields, f.Meter)
	})
}
