// Package family is a race in which the leader is held back and the rest are helped.
package family

import (
	"iter"
	"slices"
	"time"

	"lianlian/room/internal/game"
)

const modeName = "family"

// Mode is what the list of modes takes.
var Mode = &game.Mode{
	Name: modeName, Contested: true, Rules: rules{},
	Feature: game.Feature{Events: []game.Fact{released{}}, Timers: []game.Timer{{Due: releaseDue, Fire: release}, {Due: hintDue, Fire: giveHint}}},
}

var (
	// WaitUntil is when a player may claim again.
	WaitUntil = game.Declare[game.Time](modeName, "waitUntil", game.OnPlayer|game.OnMove)

	// waits counts how often a player has had to wait in this round.
	waits = game.Declare[int](modeName, "waits", game.Secret)
)

type rules struct{ game.Standard }

func (rules) Held(p *game.Player) game.Span { return game.Span{Until: WaitUntil.Of(p.Fields)} }

func (rules) React(s *game.State, f game.Fact) {
	switch f := f.(type) {
	case game.Matched:
		beginWait(s.Player(f.Player), WaitUntil.Of(f.Fields))
	case game.Credited:
		if loser := s.Player(f.From); WaitUntil.Of(loser.Fields) != 0 {
			WaitUntil.Set(&loser.Fields, 0)
			waits.Set(&loser.Fields, waits.Of(loser.Fields)-1)
		}
		beginWait(s.Player(f.To), WaitUntil.Of(f.Fields))
	}
}

func beginWait(p *game.Player, until game.Time) {
	if WaitUntil.Set(&p.Fields, until); until != 0 {
		waits.Set(&p.Fields, waits.Of(p.Fields)+1)
	}
}

// TestAFamilyGameIsClose holds these numbers to their purpose.
const (
	waitPerLead = time.Second
	waitPerWait = 500 * time.Millisecond
	maxWait     = 10 * time.Second

	// Someone who has gone this long without a pair has probably stopped playing.
	strayedAfter = 30 * time.Second
)

// OnPair has whoever is first wait by their lead over the last, and by how much more often than
// the last they have waited. By the lead alone, the quicker player ends every game a
// pair or two in front.
func (rules) OnPair(s *game.State, taker, loser *game.Player, from game.Time) game.Fields {
	leadOver := func(p *game.Player) int {
		if p == loser {
			return taker.Score + 2 - p.Score
		}
		return taker.Score + 1 - p.Score
	}
	rivals := slices.SortedStableFunc(rivalsOf(s, taker), func(p, q *game.Player) int { return leadOver(p) - leadOver(q) })
	if len(rivals) == 0 || leadOver(rivals[0]) < 0 {
		return nil
	}
	last := rivals[0]
	for _, p := range rivals {
		if from.Sub(p.IdleSince) < strayedAfter {
			last = p
		}
	}
	if leadOver(last) == 0 {
		return nil
	}
	wait := time.Duration(leadOver(last))*waitPerLead + time.Duration(max(waits.Of(taker.Fields)-waits.Of(last.Fields), 0))*waitPerWait
	return WaitUntil.Is(from.Add(min(wait, maxWait)))
}

// rivalsOf yields the other players who could take a pair.
func rivalsOf(s *game.State, p *game.Player) iter.Seq[*game.Player] {
	return s.Those(func(q *game.Player) bool { return q != p && q.Listed() && q.Connected && !q.Silent })
}

// nextToRelease returns someone who is waiting though they have been passed, or have
// nobody left to wait for. It is nil if there is no such player.
func nextToRelease(s *game.State) *game.Player {
	if s.Phase != game.Playing {
		return nil
	}
	for p := range s.Those(func(p *game.Player) bool { return WaitUntil.Of(p.Fields) > s.At }) {
		rivals := slices.Collect(rivalsOf(s, p))
		if len(rivals) == 0 || slices.ContainsFunc(rivals, func(q *game.Player) bool { return q.Score > p.Score }) {
			return p
		}
	}
	return nil
}

func releaseDue(s *game.State) (game.Time, bool) { return 0, nextToRelease(s) != nil }

func release(s *game.State, _ game.Moment) ([]game.Fact, error) {
	return []game.Fact{released{nextToRelease(s).ID}}, nil
}

// released ends a wait early.
type released struct {
	Player game.PlayerID `json:"player"`
}

func (released) Type() string { return "released" }

func (f released) Apply(s *game.State, _ game.Time) error {
	return s.Update(f.Player, func(p *game.Player) { WaitUntil.Set(&p.Fields, 0) })
}
