package room

import "slices"

// A series counts the wins of its sides: the teams, whoever is on them, or else the players.

// inSeries reports whether the next round carries a series on. With other sides it can't.
func (s *state) inSeries() bool {
	last, next := &s.Round, &s.Settings
	if last.Series == 0 || last.Series != next.Series || len(last.Outcome.Champions) > 0 {
		return false
	}
	return last.mode().inTeams == next.mode().inTeams && (last.TeamWins == nil || len(last.TeamWins) == next.Teams)
}

// enterInSeries gives the terms of a new round the teams' wins so far, and reports
// whether the round begins a series.
func (s *state) enterInSeries(t *terms) (begins bool) {
	if t.Series == 0 {
		return false
	}
	if s.inSeries() {
		t.TeamWins = s.teamWins()
		return false
	}
	if modes[t.Mode].inTeams {
		t.TeamWins = make([]int, s.Settings.Teams)
	}
	return true
}

// teamWins returns a copy of each team's wins, or nil unless the round is in a series of teams.
func (s *state) teamWins() []int {
	if s.Round.TeamWins == nil && s.Round.Series > 0 && s.Round.mode().inTeams {
		return s.inferTeamWins()
	}
	return slices.Clone(s.Round.TeamWins)
}

// inferTeamWins is for a series that format 1 began, which kept only the players' wins.
// A team has the median of its members', which a latecomer or a change of team seldom moves.
func (s *state) inferTeamWins() []int {
	standings := s.Round.Outcome.Standings
	if standings == nil {
		for _, p := range s.contestants() {
			standings = append(standings, standing{Team: p.Team, Wins: p.Wins})
		}
	}
	members := map[int][]int{}
	for _, st := range standings {
		members[st.Team] = append(members[st.Team], st.Wins)
	}
	teamWins := make([]int, s.Settings.Teams)
	for i := range teamWins {
		if wins := slices.Sorted(slices.Values(members[i+1])); len(wins) > 0 {
			teamWins[i] = wins[len(wins)/2]
		}
	}
	return teamWins
}
