// Package coop has everyone play against the clock, through one level for each gravity.
// Each level is a round.
package coop

import (
	"math"
	"slices"
	"time"

	"lianlian/engine"
	"lianlian/room/internal/game"
)

const modeName = "coop"

// Mode is what the list of modes takes.
var Mode = &game.Mode{Name: modeName, Rules: rules{}, Help: stock}

var (
	stock         = game.Stock{Field: game.Declare[game.Supplies](modeName, "coop", game.OnTerms)}
	nextLevel     = game.Declare[Level](modeName, "next", game.OnCountdown)               // between two levels
	carried       = game.Declare[int](modeName, "carried", game.OnPlayer|game.OnStanding) // pairs from earlier levels
	levelsCleared = game.Declare[int](modeName, "levelsCleared", game.OnOutcome)
)

const (
	firstPace = 6 * time.Second // for each pair, alone, on the first level
	paceGain  = 0.88            // from one level to the next
	headStart = 10 * time.Second
)

// A Level is one round of a game.
type Level struct {
	Level   int            `json:"level"`
	Gravity engine.Gravity `json:"gravity"`
}

type rules struct{ game.Standard }

func (rules) Pairs(p *game.Profile) int { return carried.Of(p.Fields) + p.Score }

func (r rules) CarryOver(p *game.Profile, t game.Terms) game.Fields {
	if stock.Of(t.Fields).Level == 1 {
		return nil
	}
	return carried.Is(r.Pairs(p))
}

func (rules) IsNextLevel(_ *game.State, t game.Terms) bool { return stock.Of(t.Fields).Level > 1 }

func (rules) Prepare(s *game.State, t *game.Terms, now game.Time) {
	given := game.FirstSupplies(1, len(engine.Gravities()))
	if next := nextLevel.Of(s.Fields); next.Level > 1 {
		t.Gravity, given = next.Gravity, stock.Of(s.Round.Fields).Next()
	}
	// Twice the players are less than twice as quick: they find the same pairs.
	players := max(1, len(slices.Collect(s.Present())))
	pace := float64(firstPace) * math.Pow(paceGain, float64(given.Level-1)) / math.Sqrt(float64(players))
	t.Series, t.EndsAt, t.Fields = 0, now.Add(headStart+time.Duration(pace*float64(s.Settings.Pairs))), stock.Is(given)
}

func (rules) Onward(s *game.State, now game.Time) game.Fact {
	reached := stock.Of(s.Round.Fields)
	if reached.Level >= reached.Levels {
		return nil
	}
	gravities := engine.Gravities()
	next := s.CountdownFrom(now)
	next.Fields = nextLevel.Is(Level{reached.Level + 1, gravities[(slices.Index(gravities, s.Round.Gravity)+1)%len(gravities)]})
	return next
}

func (rules) Conclude(s *game.State, why game.Ending) game.Ended {
	reached := stock.Of(s.Round.Fields)
	done := reached.Level
	if s.Round.Board.Len() > 0 {
		done--
	}
	if why == game.PlayedOut && done < reached.Levels {
		why = game.Stopped // just as the next level was due
	}
	result := s.Result(why, false)
	result.Fields = levelsCleared.Is(done)
	return result
}

func (rules) React(s *game.State, f game.Fact) { stock.Spend(s, f) }
