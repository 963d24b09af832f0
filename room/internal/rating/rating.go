// Package rating estimates skill from ranked games of several sides. It knows nothing of the game.
//
// The method is the Plackett–Luce update of Weng and Lin, "A Bayesian Approximation Method for
// Online Ranking" (JMLR 12, 2011), with their constants.
package rating

import "math"

// A Skill is a belief about a player: a normal distribution.
type Skill struct {
	Mean      float64 `json:"mean"`
	Deviation float64 `json:"deviation"`
}

// Newcomer is the skill of someone who has yet to play.
var Newcomer = Skill{25, 25.0 / 3}

const (
	luck  = 25.0 / 6 // β: how much a side's play varies from game to game
	floor = 0.0001   // κ: the least that one game can scale a variance by

	// drift is added to a deviation before each game, since people get better and worse.
	// Without it a regular's rating would come to a stand.
	drift = 25.0 / 300
)

// Points returns the number that players see. It is a cautious estimate, so that
// one lucky game doesn't top a table. A newcomer has 1000.
func (s Skill) Points() int { return int(math.Round(1000 + 20*(s.Mean-3*s.Deviation))) }

// A Side plays as one. A lower rank is better, and equal ranks are a tie.
type Side struct {
	Players []Skill
	Rank    int
}

// Rate returns the skills after a game, in the order of the sides and of their players.
func Rate(sides []Side) [][]Skill { return rate(sides, drift) }

// A total is a side taken as one player.
type total struct {
	mean, variance float64
	weight         float64 // its chance of coming first is in proportion to this

	// These are of its rank.
	field float64 // the weights of all who did no better
	ties  float64 // how many sides share it
}

func rate(sides []Side, drift float64) [][]Skill {
	varianceOf := func(s Skill) float64 { return s.Deviation*s.Deviation + drift*drift }
	totals, spread := totalsOf(sides, varianceOf)

	after := make([][]Skill, len(sides))
	for i, own := range totals {
		// A ranking is read as a winner being picked for each place, from those who are left.
		var surprise, information float64
		for j, picked := range totals {
			if sides[j].Rank > sides[i].Rank {
				continue
			}
			chance := own.weight / picked.field
			if i == j {
				surprise += 1 / picked.ties
			}
			surprise -= chance / picked.ties
			information += chance * (1 - chance) / picked.ties
		}
		damping := math.Sqrt(own.variance) / spread // γ
		for _, s := range sides[i].Players {
			variance := varianceOf(s)
			after[i] = append(after[i], Skill{
				Mean:      s.Mean + surprise*variance/spread,
				Deviation: math.Sqrt(variance * max(1-damping*information*variance/(spread*spread), floor)),
			})
		}
	}
	return after
}

// totalsOf also returns the deviation of the whole game.
func totalsOf(sides []Side, varianceOf func(Skill) float64) (totals []total, spread float64) {
	totals = make([]total, len(sides))
	for i, side := range sides {
		for _, s := range side.Players {
			totals[i].mean += s.Mean
			totals[i].variance += varianceOf(s)
		}
		spread += totals[i].variance + luck*luck
	}
	spread = math.Sqrt(spread)
	for i := range totals {
		totals[i].weight = math.Exp(totals[i].mean / spread)
	}
	for i := range totals {
		for j, other := range sides {
			if other.Rank >= sides[i].Rank {
				totals[i].field += totals[j].weight
			}
			if other.Rank == sides[i].Rank {
				totals[i].ties++
			}
		}
	}
	return totals, spread
}
