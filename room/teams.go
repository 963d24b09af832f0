package room

import (
	"iter"
	"slices"
)

const minTeams, maxTeams = 2, 4

// teamOf returns 0 unless this round is played in teams, and p is in one of them.
func (s *state) teamOf(p *profile) int {
	if !s.Round.mode().inTeams || p.Team > s.Settings.Teams {
		return 0
	}
	return p.Team
}

// teamChanges puts each of some players who has no team in the smallest. To even the
// teams out as well, it moves the latest arrivals who haven't chosen theirs.
func (s *state) teamChanges(among iter.Seq[*player], even bool) map[PlayerID]int {
	if !s.Settings.mode().inTeams {
		return nil
	}
	changes, sizes := map[PlayerID]int{}, make([]int, s.Settings.Teams)
	hasTeam := func(p *player) bool { return 1 <= p.Team && p.Team <= len(sizes) }
	place := func(p *player) {
		smallest := slices.Index(sizes, slices.Min(sizes))
		changes[p.ID] = smallest + 1
		sizes[smallest]++
	}

	players := slices.Collect(among)
	for _, p := range players {
		if hasTeam(p) {
			sizes[p.Team-1]++
		}
	}
	for _, p := range players {
		if !hasTeam(p) {
			place(p)
		}
	}
	for _, p := range slices.Backward(players) {
		if even && hasTeam(p) && !p.Pinned && sizes[p.Team-1] > slices.Min(sizes)+1 {
			sizes[p.Team-1]--
			place(p)
		}
	}
	return changes
}

// teamsNeeded counts those who are away, so that a reload moves nobody else.
func (s *state) teamsNeeded() map[PlayerID]int {
	return s.teamChanges(s.listed(), s.betweenRounds() && !s.inSeries())
}

// balanceDue is a timer that is overdue whenever the teams are wrong.
func (s *state) balanceDue() (Time, bool) { return 0, len(s.teamsNeeded()) > 0 }

func (s *state) balance(moment) ([]fact, error) { return []fact{teamed{Teams: s.teamsNeeded()}}, nil }

// balanceAtDeal makes up for those who haven't come back.
func (s *state) balanceAtDeal() []fact {
	if changes := s.teamChanges(s.present(), !s.inSeries()); len(changes) > 0 {
		return []fact{teamed{Teams: changes}}
	}
	return nil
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
	case !s.Settings.mode().inTeams:
		return nil, BadRequest("This room isn't playing in teams.")
	case c.Team < 1 || c.Team > s.Settings.Teams:
		return nil, BadRequest("A team is a number from 1 to %d.", s.Settings.Teams)
	case p.Team == c.Team && p.Pinned:
		return nil, nil
	}
	return []fact{teamed{map[PlayerID]int{p.ID: c.Team}, true, c.Player}}, nil
}

type teamed struct {
	Teams  map[PlayerID]int `json:"teams"`
	Chosen bool             `json:"chosen,omitzero"`
	By     PlayerID         `json:"by,omitzero"` // who chose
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
