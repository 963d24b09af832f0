package room

import "slices"

const minTeams, maxTeams = 2, 4

// teams is a race in which a team's pairs are added up.
type teams struct{ race }

func (teams) merit(s *state, p *player) (total int64) {
	for mate := range s.listed() {
		if mate.Team == p.Team {
			total += int64(mate.Score)
		}
	}
	return total
}

// teamOf returns 0 unless this round is played in teams.
func (s *state) teamOf(p *player) int {
	if s.Round.Mode != teamsMode {
		return 0
	}
	return p.Team
}

// teamChanges puts whoever has no team in the smallest. Between rounds it also
// evens the teams out, with the latest arrivals who haven't chosen theirs.
func (s *state) teamChanges() map[PlayerID]int {
	if s.Settings.Mode != teamsMode {
		return nil
	}
	changes, sizes := map[PlayerID]int{}, make([]int, s.Settings.Teams)
	hasTeam := func(p *player) bool { return 1 <= p.Team && p.Team <= len(sizes) }
	place := func(p *player) {
		smallest := slices.Index(sizes, slices.Min(sizes))
		if changes[p.ID] = smallest + 1; p.Connected {
			sizes[smallest]++
		}
	}

	for p := range s.present() {
		if hasTeam(p) {
			sizes[p.Team-1]++
		}
	}
	for p := range s.listed() {
		if !hasTeam(p) {
			place(p)
		}
	}
	if s.betweenRounds() {
		for _, p := range slices.Backward(slices.Collect(s.present())) {
			if hasTeam(p) && !p.Pinned && sizes[p.Team-1] > slices.Min(sizes)+1 {
				sizes[p.Team-1]--
				place(p)
			}
		}
	}
	return changes
}

// balanceDue is a timer that is overdue whenever the teams are wrong.
func (s *state) balanceDue() (Time, bool) { return 0, len(s.teamChanges()) > 0 }

func (s *state) balance(moment) ([]fact, error) {
	return []fact{teamed{Teams: s.teamChanges()}}, nil
}

// ChooseTeam puts Target in a team, to stay. Only the host may choose for another.
type ChooseTeam struct {
	Player, Target PlayerID
	Team           int
}

func (c ChooseTeam) decide(s *state, _ moment) ([]fact, error) {
	p, err := s.seated(c.Target)
	switch {
	case c.Player != c.Target && c.Player != s.Host:
		return nil, errNotHost
	case err != nil:
		return nil, err
	case !s.betweenRounds():
		return nil, errInProgress
	case s.Settings.Mode != teamsMode:
		return nil, BadRequest("This room isn't playing in teams.")
	case c.Team < 1 || c.Team > s.Settings.Teams:
		return nil, BadRequest("A team is a number from 1 to %d.", s.Settings.Teams)
	case p.Team == c.Team && p.Pinned:
		return nil, nil
	}
	return []fact{teamed{map[PlayerID]int{p.ID: c.Team}, true}}, nil
}

type teamed struct {
	Teams  map[PlayerID]int `json:"teams"`
	Chosen bool             `json:"chosen,omitzero"`
}

func (teamed) name() string { return "teamed" }

func (f teamed) public() any { return teamed{Teams: f.Teams} }

func (f teamed) apply(s *state, _ Time) error {
	for id, team := range f.Teams {
		if err := s.update(id, func(p *player) { p.Team, p.Pinned = team, f.Chosen }); err != nil {
			return err
		}
	}
	return nil
}
