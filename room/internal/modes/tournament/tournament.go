// Package tournament runs a hall of players through some heats, each on a copy of one deal, and
// then the best of them through a final on one board. One start runs it all.
package tournament

import (
	"cmp"
	"slices"
	"time"

	"lianlian/room/internal/game"
)

const (
	modeName = "tournament"

	maxHeats, usualHeats = 5, 3
	usualTimeLimit       = 3 * time.Minute

	// dropGrace lets the last player at a board reload the page.
	dropGrace = 3 * time.Second
)

// Mode is what the list of modes takes. Its traits are those of a heat.
var Mode = &game.Mode{
	Name: modeName, OwnBoards: true, Rules: rules{}, Crowd: rules{},
	Settings: []game.Setting{game.NumberSetting(heatCount, 0, 1, maxHeats)},
	Feature: game.Feature{
		Verbs: []game.Verb{
			game.NewVerb("hold", func(a holdArgs, by game.Sender) game.Command { return hold{by.Player, *a.Held} }),
			game.NewVerb("setGroup", func(a groupArgs, by game.Sender) game.Command { return setGroup{a, by} }),
			game.NewVerb("back", func(a backArgs, by game.Sender) game.Command { return back{by.Player, *a.Player} }),
		},
		Events: []game.Fact{held{}, grouped{}, backed{}},
		Timers: []game.Timer{{Due: nextRoundDue, Fire: beginNextRound}},
	},
}

func init() {
	final := *Mode
	final.OwnBoards, final.Contested = false, true
	Mode.For = func(t game.Terms) *game.Mode {
		if stage.Of(t.Fields).Final {
			return &final
		}
		return Mode
	}
}

var (
	heatCount = game.Declare[int](modeName, "heats", game.OnSettings)
	stage     = game.Declare[Stage](modeName, "stage", game.OnTerms|game.OnOutcome)
)

// A Stage is how far a tournament has got. A round has one at its deal, and another in its result.
type Stage struct {
	Heat     int  `json:"heat"` // the latest to be dealt, from 1
	Heats    int  `json:"heats"`
	LastSeat int  `json:"lastSeat"` // whoever has a later one came after that deal
	Final    bool `json:"final,omitzero"`
	Over     bool `json:"over,omitzero"`

	// Finalists are named by the last heat's result, the best first.
	Finalists []game.PlayerID `json:"finalists,omitempty"`

	// Pause is how long a heat's result is shown, in milliseconds.
	Pause int64 `json:"pause,omitzero"`
}

func (show Stage) isFirst() bool { return show.Heat == 1 && !show.Final }

func stageOf(s *game.State) Stage {
	if s.Round.EndedAt != 0 {
		return stage.Of(s.Round.Outcome.Fields)
	}
	return stage.Of(s.Round.Fields)
}

type rules struct{ game.Standard }

func (rules) Running(s *game.State) bool {
	show := stageOf(s)
	return show.Heat > 0 && !show.Over
}

var errRunning = game.Refuse("in_progress", "That has to wait until the tournament is over.")

func (r rules) Vet(s *game.State, c game.Command, _ game.Time) error {
	if c, changes := c.(game.Configure); changes && c.Player == s.Host && r.Running(s) {
		return errRunning
	}
	return nil
}

func (r rules) Prepare(s *game.State, t *game.Terms, now game.Time) {
	next := Stage{Heat: 1, Heats: cmp.Or(heatCount.Of(s.Settings.Fields), usualHeats), LastSeat: s.LastSeat}
	if last := stageOf(s); r.Running(s) && last.Finalists != nil {
		next.Heat, next.Final, next.Finalists = last.Heat, true, last.Finalists
	} else if r.Running(s) {
		next.Heat = last.Heat + 1
	}
	t.Series, t.Fields = 0, stage.Is(next)
	if t.EndsAt == 0 {
		t.EndsAt = now.Add(usualTimeLimit)
	}
}

// IsNextLevel lets the review of a pack cover the whole tournament.
func (rules) IsNextLevel(_ *game.State, t game.Terms) bool { return !stage.Of(t.Fields).isFirst() }

// CarryOver lets a new tournament begin with no points.
func (rules) CarryOver(p *game.Profile, t game.Terms) game.Fields {
	if stage.Of(t.Fields).isFirst() {
		return nil
	}
	return heatsPlayed.Is(heatsPlayed.Of(p.Fields)).With(backs.Is(backs.Of(p.Fields)))
}

func (rules) Plays(s *game.State, p *game.Profile) bool {
	show := stage.Of(s.Round.Fields)
	if show.Final {
		return slices.Contains(show.Finalists, p.ID)
	}
	return p.Seat <= show.LastSeat
}

func (r rules) DoneAt(s *game.State) (game.Time, bool) {
	if s.RoundMode().OwnBoards {
		return s.AllClearedAt(graceIn(s))
	}
	return r.Standard.DoneAt(s)
}

// graceIn is longer when most have dropped, which is the hall's network or the server.
func graceIn(s *game.State) time.Duration {
	var here, away int
	for p := range s.Playing() {
		if p.Connected {
			here++
		} else {
			away++
		}
	}
	if away > here {
		return game.ReturnGrace
	}
	return dropGrace
}

func (rules) React(s *game.State, f game.Fact) {
	if ended, is := f.(game.Ended); is {
		enterResult(s, ended)
	}
}
