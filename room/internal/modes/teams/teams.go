// Package teams is a race in which a team's pairs are added up.
package teams

import (
	"cmp"

	"lianlian/room/internal/game"
)

const minTeams, maxTeams = 2, 4

const modeName = "teams"

// Mode is what the list of modes takes.
var Mode = &game.Mode{
	Name: modeName, Contested: true, Rules: rules{},
	Settings: []game.Setting{game.NumberSetting(teamCount, minTeams, minTeams, maxTeams)},
	Feature: game.Feature{
		Verbs: []game.Verb{game.NewVerb("team", func(a chooseArgs, by game.Sender) game.Command {
			return Choose{by.Player, cmp.Or(a.Player, by.Player), a.Team}
		})},
		Events: []game.Fact{teamed{}},
		Timers: []game.Timer{{Due: balanceDue, Fire: balance}},
	},
}

var (
	teamCount = game.Declare[int](modeName, "teams", game.OnSettings)
	team      = game.Declare[int](modeName, "team", game.OnPlayer|game.OnStanding|game.Lasting) // from 1
	pinned    = game.Declare[bool](modeName, "pinned", game.OnPlayer|game.Lasting)              // to their team, which was chosen
)

type rules struct{ game.Standard }

// TeamOf returns 0 for someone who is still to be put in one of the teams.
func (rules) TeamOf(s *game.State, p *game.Profile) int {
	if n := team.Of(p.Fields); n <= teamCount.Of(s.Settings.Fields) {
		return n
	}
	return 0
}

// React takes whoever stops playing out of their team, to be put where they are needed
// when they return. In a series they keep it.
func (rules) React(s *game.State, f game.Fact) {
	switch f := f.(type) {
	case game.Started:
		for _, p := range s.Players {
			if midSeries := f.Series > 0 && !f.NewSeries; p.Benched && !pinned.Of(p.Fields) && !midSeries {
				assign(p, 0, false)
			}
		}
	case game.Configured:
		if wins := winsSoFar(s); wins != nil && len(wins) != teamCount.Of(s.Settings.Fields) {
			regrouped.Set(&s.Round.Fields, true)
		}
	case game.Watching:
		if !s.InSeries() {
			assign(s.Player(f.Watcher.ID), 0, false)
		}
	}
}

func assign(p *game.Player, n int, chosen bool) {
	team.Set(&p.Fields, n)
	pinned.Set(&p.Fields, chosen)
}

type chooseArgs struct {
	Team   int           `json:"team"`
	Player game.PlayerID `json:"player,omitzero"`
}

// Choose puts Target in a team, to stay. Only the host may choose for another.
type Choose struct {
	Player, Target game.PlayerID
	Team           int
}

func (c Choose) Decide(s *game.State, _ game.Moment) ([]game.Fact, error) {
	p, err := s.Seated(c.Target)
	switch {
	case c.Player != c.Target && c.Player != s.Host:
		return nil, game.ErrNotHost
	case err != nil:
		return nil, err
	case !s.BetweenRounds():
		return nil, game.ErrInProgress
	case s.Settings.Mode != modeName:
		return nil, game.BadRequest("This room isn't playing in teams.")
	case c.Team < 1 || c.Team > teamCount.Of(s.Settings.Fields):
		return nil, game.BadRequest("A team is a number from 1 to %d.", teamCount.Of(s.Settings.Fields))
	case team.Of(p.Fields) == c.Team && pinned.Of(p.Fields):
		return nil, nil
	}
	return []game.Fact{teamed{map[game.PlayerID]int{p.ID: c.Team}, true, c.Player}}, nil
}

type teamed struct {
	Teams  map[game.PlayerID]int `json:"teams"`
	Chosen bool                  `json:"chosen,omitzero"`
	By     game.PlayerID         `json:"by,omitzero" secret:"true"` // who chose
}

func (teamed) Type() string { return "teamed" }

func (f teamed) Doer() game.PlayerID { return f.By }

func (f teamed) Apply(s *game.State, _ game.Time) error {
	for id, n := range f.Teams {
		if err := s.Update(id, func(p *game.Player) { assign(p, n, f.Chosen) }); err != nil {
			return err
		}
	}
	return nil
}
