package tournament

import (
	"cmp"
	"slices"
	"strings"

	"lianlian/room/internal/game"
)

// A group is a team that players name for themselves, such as a class or a table. It has a second
// ranking, and is no side: its players are still rivals.
var group = game.Declare[string](modeName, "group", game.OnPlayer|game.Lasting)

var errGroupFixed = game.Refuse("in_progress", "A team can't be changed once its player has points for it.")

type groupArgs struct {
	Group  *string       `json:"group"`
	Player game.PlayerID `json:"player,omitzero"`
}

// setGroup is a player naming their group, or the host naming anyone's. An empty name is none.
type setGroup struct {
	groupArgs
	by game.Sender
}

func (c setGroup) Decide(s *game.State, _ game.Moment) ([]game.Fact, error) {
	p, err := s.Seated(cmp.Or(c.Player, c.by.Player))
	switch {
	case s.Settings.Mode != modeName:
		return nil, errNoTournament
	case err != nil:
		return nil, err
	case c.by.Player == s.Host:
	case p.ID != c.by.Player:
		return nil, game.ErrNotHost
	case heatsPlayed.Of(p.Fields) != nil && (group.Of(p.Fields) != "" || stageOf(s).Over):
		return nil, errGroupFixed // or a team could raise its average by shedding players
	}
	name := strings.TrimSpace(*c.Group)
	if name != "" {
		if name, err = s.CheckName(name, c.by); err != nil {
			return nil, err
		}
	}
	for _, other := range s.Players {
		if theirs := group.Of(other.Fields); other != p && strings.EqualFold(squeezed(theirs), squeezed(name)) {
			name = theirs
		}
	}
	if name == group.Of(p.Fields) {
		return nil, nil
	}
	return []game.Fact{grouped{p.ID, name}}, nil
}

// squeezed lets "7B" and "7 b" be one class.
func squeezed(name string) string { return strings.Join(strings.Fields(name), "") }

type grouped struct {
	Player game.PlayerID `json:"player"`
	Group  string        `json:"group"`
}

func (grouped) Type() string { return "grouped" }

func (f grouped) Apply(s *game.State, _ game.Time) error {
	return s.Update(f.Player, func(p *game.Player) { group.Set(&p.Fields, f.Group) })
}

// A GroupLine is one group's place.
type GroupLine struct {
	Name    string `json:"name"`
	Place   int    `json:"place"`
	Players int    `json:"players"`
	Average int    `json:"average"` // of their points
}

// rankGroups counts only those who have played a heat. Equal averages share a place.
func rankGroups(all []entrant) (lines []GroupLine) {
	members := map[string][]entrant{}
	for _, e := range all {
		if name := group.Of(e.Fields); name != "" && e.heats != nil {
			members[name] = append(members[name], e)
		}
	}
	for name, entrants := range members {
		sum := 0
		for _, e := range entrants {
			sum += e.total.Points
		}
		lines = append(lines, GroupLine{Name: name, Players: len(entrants), Average: (sum + len(entrants)/2) / len(entrants)})
	}
	slices.SortFunc(lines, func(a, b GroupLine) int { return cmp.Or(b.Average-a.Average, strings.Compare(a.Name, b.Name)) })
	for i := range lines {
		lines[i].Place = i + 1
		if i > 0 && lines[i].Average == lines[i-1].Average {
			lines[i].Place = lines[i-1].Place
		}
	}
	return lines
}
