// Package battle is a sprint in which pairs earn items, to help oneself or to throw at a rival.
package battle

import (
	"math/rand/v2"

	"lianlian/room/internal/game"
)

const modeName = "battle"

// Mode is what the list of modes takes.
var Mode = &game.Mode{
	Name: modeName, OwnBoards: true, Rules: rules{},
	Feature: game.Feature{
		Verbs:  []game.Verb{game.NewVerb("use", func(a useArgs, by game.Sender) game.Command { return use{by, *a.Item, a.Target} })},
		Events: []game.Fact{earned{}, used{}, hit{}, shielded{}, missed{}},
		Timers: []game.Timer{timer(earnDue, earn), timer(landingDue, land), timer(pointingDue, point), timer(botDue, botUse)},
	},
}

// extra is how many pairs junk has added to a player's board, less those that bombs took.
var extra = game.Declare[int](modeName, "extra", game.OnPlayer|game.OnStanding|game.Running)

// progress is how many fewer pairs a player has left than were dealt.
func progress(p *game.Profile) int { return p.Score - extra.Of(p.Fields) }

type rules struct{ game.Standard }

func (r rules) Merit(s *game.State, p *game.Profile) int64 {
	if p.ClearedAt != 0 {
		return r.Standard.Merit(s, p)
	}
	return int64(progress(p) + min(p.Score, 1)) // since junk can leave someone who has played with no progress
}

func (r rules) Conclude(s *game.State, why game.Ending) game.Ended {
	result := r.Standard.Conclude(s, why)
	result.Fields = told.Is(storyOf(&s.Round, result.Outcome))
	return result
}

func (rules) Held(p *game.Player) game.Span { return frozen.Of(p.Fields) }

func (rules) Hindrance(p *game.Player) float64 {
	if fogged.Of(p.Fields).Until > p.IdleSince {
		return fogHindrance
	}
	return 1
}

func (rules) OnPair(s *game.State, p, _ *game.Player, sent game.Time) game.Fields {
	return meter.Is(meterAfterPair(s, p, sent))
}

func (rules) React(s *game.State, f game.Fact) {
	switch f := f.(type) {
	case game.Matched:
		p := s.Player(f.Player)
		meter.Set(&p.Fields, meter.Of(f.Fields))
		hintsLeft.Set(&p.Fields, max(hintsLeft.Of(p.Fields)-1, 0))
		fogged.Change(&p.Fields, func(fog *fogBank) { fog.Until -= fog.Lift })
	case game.Changed:
		p := s.Player(f.Player)
		extra.Set(&p.Fields, f.Left+p.Score-s.Round.Pairs())
	}
}

// Show gives every player a list of items, if only an empty one.
func (rules) Show(_ *game.State, _ game.PlayerID, v *game.View) {
	for i, p := range v.Players {
		v.Players[i].Fields = hand.Is([]item{}).With(p.Fields)
	}
}

// atOnce is a time that has always come.
const atOnce game.Time = 0

// timer makes one that fires for whichever player is due first.
func timer(due func(*game.State, *game.Player) (game.Time, bool), fire func(*game.State, *game.Player, game.Moment) ([]game.Fact, error)) game.Timer {
	first := func(s *game.State) (first *game.Player, at game.Time) {
		if s.Phase != game.Playing {
			return nil, 0
		}
		for _, p := range s.Players {
			if when, set := due(s, p); set && (first == nil || when < at) {
				first, at = p, when
			}
		}
		return first, at
	}
	return game.Timer{
		Due: func(s *game.State) (game.Time, bool) {
			p, at := first(s)
			return at, p != nil
		},
		Fire: func(s *game.State, m game.Moment) ([]game.Fact, error) {
			p, _ := first(s)
			return fire(s, p, m)
		},
	}
}

func randomFrom(m game.Moment) *rand.Rand { return rand.New(rand.NewPCG(m.Seed, 0)) }
