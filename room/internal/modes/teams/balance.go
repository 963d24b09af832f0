package teams

import (
	"cmp"
	"iter"
	"slices"

	"lianlian/room/internal/game"
)

// teamChanges puts each of some players who has no team in the smallest. To even the
// teams out as well, it moves the latest arrivals who haven't chosen theirs.
func teamChanges(s *game.State, among iter.Seq[*game.Player], even bool) map[game.PlayerID]int {
	changes, sizes := map[game.PlayerID]int{}, make([]int, teamCount.Of(s.Settings.Fields))
	hasTeam := func(p *game.Player) bool { return rules{}.TeamOf(s, &p.Profile) != 0 }
	place := func(p *game.Player) {
		smallest := slices.Index(sizes, slices.Min(sizes))
		changes[p.ID] = smallest + 1
		sizes[smallest]++
	}

	players := slices.Collect(among)
	for _, p := range players {
		if hasTeam(p) {
			sizes[team.Of(p.Fields)-1]++
		}
	}
	for _, p := range players {
		if !hasTeam(p) {
			place(p)
		}
	}
	for _, p := range slices.Backward(players) {
		if even && hasTeam(p) && !pinned.Of(p.Fields) && sizes[team.Of(p.Fields)-1] > slices.Min(sizes)+1 {
			sizes[team.Of(p.Fields)-1]--
			place(p)
		}
	}
	return changes
}

// teamsNeeded counts those who are away, so that a reload moves nobody else.
func teamsNeeded(s *game.State) map[game.PlayerID]int {
	return teamChanges(s, s.Listed(), s.BetweenRounds() && !s.InSeries())
}

// balanceDue is a timer that is overdue whenever the teams are wrong.
func balanceDue(s *game.State) (game.Time, bool) { return 0, len(teamsNeeded(s)) > 0 }

func balance(s *game.State, _ game.Moment) ([]game.Fact, error) {
	return []game.Fact{teamed{Teams: teamsNeeded(s)}}, nil
}

func changesAtDeal(s *game.State) map[game.PlayerID]int {
	return teamChanges(s, s.Present(), !s.InSeries())
}

// teamsAtDeal returns those that will have players.
func teamsAtDeal(s *game.State) (teams []int) {
	changes := changesAtDeal(s)
	for p := range s.Present() {
		if n := cmp.Or(changes[p.ID], team.Of(p.Fields)); !slices.Contains(teams, n) {
			teams = append(teams, n)
		}
	}
	return teams
}

// AfterDeal makes up for those who haven't come back.
func (rules) AfterDeal(s *game.State) []game.Fact {
	if changes := changesAtDeal(s); len(changes) > 0 {
		return []game.Fact{teamed{Teams: changes}}
	}
	return nil
}
