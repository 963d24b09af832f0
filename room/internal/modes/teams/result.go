package teams

import (
	"slices"

	"lianlian/room/internal/game"
)

var (
	teamStandings = game.Declare[[]teamStanding](modeName, "teamStandings", game.OnOutcome) // the best first

	// In a series the wins are the team's, whoever is on it. They are listed from team 1.
	teamWins = game.Declare[[]int](modeName, "teamWins", game.OnTerms|game.OnOutcome)

	// regrouped says that the number of teams has changed since the round. That moves players,
	// so it ends a series even if it is changed back.
	regrouped = game.Declare[bool](modeName, "regrouped", game.OnRoom)

	// loneTeam is the only one that had players at the deal, if there were no more.
	loneTeam = game.Declare[int](modeName, "loneTeam", game.Secret)
)

type teamStanding struct {
	Team  int `json:"team"`
	Score int `json:"score"`
	Rank  int `json:"rank"`
}

// Conclude gives no win to a team that had no rival. One that came after the deal is a
// rival only once it has taken a pair.
func (rules) Conclude(s *game.State, why game.Ending) game.Ended {
	var ranked []teamStanding
	for _, this := range s.Sides() {
		if this.Team != 0 {
			ranked = append(ranked, teamStanding{this.Team, int(this.Merit), this.Rank})
		}
	}
	lone := loneTeam.Of(s.Round.Fields)
	isRival := func(this teamStanding) bool { return lone == 0 || this.Team != lone && this.Score > 0 }
	result := s.Result(why, why != game.Stopped && len(ranked) > 1 && slices.ContainsFunc(ranked, isRival))
	teamStandings.Set(&result.Fields, ranked)

	wins := winsSoFar(s)
	if wins == nil {
		return result
	}
	for _, this := range ranked {
		if this.Rank == 1 && len(result.Winners) > 0 {
			wins[this.Team-1]++
		}
		for i, st := range result.Standings {
			if team.Of(st.Fields) == this.Team {
				result.Standings[i].Wins = wins[this.Team-1]
			}
		}
	}
	teamWins.Set(&result.Fields, wins)
	result.Crown(s.Round.Series)
	return result
}

func (rules) KeepsSides(s *game.State) bool {
	return s.Settings.Mode == modeName && len(winsSoFar(s)) == teamCount.Of(s.Settings.Fields) && !regrouped.Of(s.Round.Fields)
}

func (rules) Prepare(s *game.State, t *game.Terms, _ game.Time) {
	if playing := teamsAtDeal(s); len(playing) == 1 {
		loneTeam.Set(&t.Fields, playing[0])
	}
	if s.InSeries() {
		teamWins.Set(&t.Fields, winsSoFar(s))
	} else if t.Series > 0 {
		teamWins.Set(&t.Fields, make([]int, teamCount.Of(s.Settings.Fields)))
	}
}

func (rules) Show(s *game.State, _ game.PlayerID, v *game.View) {
	teamWins.Set(&v.Fields, winsSoFar(s))
}

// winsSoFar returns a copy of each team's wins, or nil unless the round is in a series of teams.
func winsSoFar(s *game.State) []int {
	if s.Round.Mode != modeName || s.Round.Series == 0 {
		return nil
	}
	if wins := teamWins.Of(s.Round.Fields.With(s.Round.Outcome.Fields)); wins != nil {
		return slices.Clone(wins)
	}
	return inferWins(s)
}

// inferWins is for a series that the first release began, which kept only the players' wins.
// A team has the median of its members', which a latecomer or a change of team seldom moves.
func inferWins(s *game.State) []int {
	members := map[int][]int{}
	count := func(fields game.Fields, wins int) { members[team.Of(fields)] = append(members[team.Of(fields)], wins) }
	for _, st := range s.Round.Outcome.Standings {
		count(st.Fields, st.Wins)
	}
	if s.Round.Open() {
		for _, p := range s.Contestants() {
			count(p.Fields, p.Wins)
		}
	}
	wins := make([]int, teamCount.Of(s.Settings.Fields))
	for i := range wins {
		if sorted := slices.Sorted(slices.Values(members[i+1])); len(sorted) > 0 {
			wins[i] = sorted[len(sorted)/2]
		}
	}
	return wins
}
