// Package arcade is one person against the clock, through levels that grow, each with a new
// gravity. Each level is a round.
package arcade

import (
	"time"

	"lianlian/room/internal/game"
)

const modeName = "arcade"

// Mode is what the list of modes takes.
var Mode = &game.Mode{
	Name: modeName, Private: true, Rules: rules{}, Help: stock,
	Feature: game.Feature{
		Verbs: []game.Verb{
			game.NewVerb("startLevel", func(a startArgs, by game.Sender) game.Command { return startLevel{by.Player, *a.Level} }),
		},
		Timers: []game.Timer{{Due: nextLevelDue, Fire: dealNextLevel}},
	},
}

var stock = game.Stock{Field: game.Declare[game.Supplies](modeName, "arcade", game.OnTerms)}

// afterglow is how long a cleared board stays, so that its last pair is seen to go.
const afterglow = 700 * time.Millisecond

var (
	errNotArcade = game.Refuse("not_allowed", "Only an arcade game has that.")
	errFixed     = game.Refuse("not_allowed", "Each level of an arcade game has its own settings.")
)

type rules struct{ game.Standard }

func (rules) Vet(_ *game.State, c game.Command, _ game.Time) error {
	if _, changes := c.(game.Configure); changes {
		return errFixed
	}
	return nil
}

func (rules) AllowPause(*game.State) error { return nil }

func (rules) React(s *game.State, f game.Fact) { stock.Spend(s, f) }

func (rules) Deal(s *game.State, m game.Moment) ([]game.Fact, error) {
	// The player may have left during a countdown.
	return deal(s, game.FirstSupplies(1, levels), !s.Attended(), m)
}

// IsNextLevel looks at the last round too, because a game may begin at any level.
func (rules) IsNextLevel(s *game.State, t game.Terms) bool {
	return s.Phase == game.Playing && s.Round.Board.Len() == 0 && stock.Of(t.Fields).Level == stock.Of(s.Round.Fields).Level+1
}

func (rules) DoneAt(s *game.State) (game.Time, bool) {
	at, cleared := game.Standard{}.DoneAt(s)
	return at, cleared && stock.Of(s.Round.Fields).Level == levels
}

// Conclude counts only the last level as a win.
func (rules) Conclude(s *game.State, why game.Ending) game.Ended {
	return s.Result(why, why == game.PlayedOut)
}

// deal begins a level. If it waits for the player, it is dealt paused.
func deal(s *game.State, given game.Supplies, waits bool, m game.Moment) ([]game.Fact, error) {
	settings := settingsAt(s, given.Level)
	terms := game.Terms{Mode: modeName, Gravity: settings.Gravity, EndsAt: m.Now.Add(timeAt(given.Level, settings.Pairs)), Fields: stock.Is(given)}
	facts, err := s.DealFrom(settings, terms, m.Seed)
	if err != nil {
		return nil, err
	}
	if waits {
		facts = append(facts, game.Paused{PausedAt: m.Now})
	}
	return append([]game.Fact{game.Configured{Settings: settings}}, facts...), nil
}

// nextLevelDue is never after the deadline, which would end a game whose board is clear.
func nextLevelDue(s *game.State) (game.Time, bool) {
	r := &s.Round
	return min(r.LastMoveAt().Add(afterglow), r.EndsAt), s.Phase == game.Playing && r.Board.Len() == 0 && stock.Of(r.Fields).Level < levels
}

func dealNextLevel(s *game.State, m game.Moment) ([]game.Fact, error) {
	return deal(s, stock.Of(s.Round.Fields).Next(), true, m)
}

type startArgs struct {
	Level *int `json:"level"`
}

// startLevel begins a game at any level. Nothing is ranked by it, so the player is trusted to have got there.
type startLevel struct {
	player game.PlayerID
	level  int
}

func (c startLevel) Decide(s *game.State, m game.Moment) ([]game.Fact, error) {
	switch err := s.MayChangeRounds(c.player); {
	case s.Settings.Mode != modeName:
		return nil, errNotArcade
	case err != nil:
		return nil, err
	case c.level < 1 || c.level > levels:
		return nil, game.BadRequest("The level must be from 1 to %d.", levels)
	}
	return deal(s, game.FirstSupplies(c.level, levels), false, m)
}
