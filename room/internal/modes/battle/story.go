package battle

import (
	"maps"
	"slices"

	"lianlian/room/internal/game"
)

var told = game.Declare[story](modeName, "story", game.OnOutcome)

// A story is what was worth telling of a round. It names only players of the result.
type story struct {
	Comeback feat    `json:"comeback,omitzero"` // a winner, and the most pairs that they trailed by
	Block    landing `json:"block,omitzero"`    // the strongest attack that was stopped, and of those the last
	Battered feat    `json:"battered,omitzero"` // who was hit most, and how often
}

type feat struct {
	Player game.PlayerID `json:"player"`
	Count  int           `json:"count"`
}

// Less than these is not worth a mention.
const leastComeback, fewestHits = 3, 2

func storyOf(r *game.Round, o game.Outcome) (s story) {
	ranked := func(id game.PlayerID) bool {
		return slices.ContainsFunc(o.Standings, func(st game.Standing) bool { return st.Player == id })
	}
	hits := map[game.PlayerID]int{}
	for _, m := range r.Moves {
		switch f := m.Fact.(type) {
		case hit:
			if hits[f.Target]++; hits[f.Target] >= max(s.Battered.Count+1, fewestHits) && ranked(f.Target) {
				s.Battered = feat{f.Target, hits[f.Target]}
			}
		case shielded:
			if slices.Index(attacks, f.Item) >= slices.Index(attacks, s.Block.Item) && ranked(f.Player) && ranked(f.Target) {
				s.Block = f.landing
			}
		}
	}
	for _, winner := range o.Winners {
		if behind := worstDeficit(r, winner); behind >= max(s.Comeback.Count+1, leastComeback) {
			s.Comeback = feat{winner, behind}
		}
	}
	return s
}

// worstDeficit returns the most pairs by which a player was ever behind the leader.
func worstDeficit(r *game.Round, id game.PlayerID) (worst int) {
	gone := map[game.PlayerID]int{id: 0}
	for _, m := range r.Moves {
		if changed, ok := m.Fact.(game.Changed); ok {
			gone[m.Player] = r.Pairs() - changed.Left
		} else if m.IsPair() {
			gone[m.Player]++
		}
		worst = max(worst, slices.Max(slices.Collect(maps.Values(gone)))-gone[id])
	}
	return worst
}
