package battle

import (
	"time"

	"lianlian/room/internal/game"
)

const (
	flight    = time.Second // in which the target sees an attack coming
	freezeFor = 2 * time.Second

	// A peace follows each hit, and lasts this much longer than its fog or its freeze.
	peaceAfter = 5 * time.Second
)

var (
	incoming = game.Declare[attack](modeName, "incoming", game.OnPlayer)
	frozen   = game.Declare[game.Span](modeName, "frozen", game.OnPlayer)
)

// An attack is on its way to a player. There is never more than one.
type attack struct {
	From    game.PlayerID `json:"from"`
	Item    item          `json:"item"`
	LandsAt game.Time     `json:"landsAt"`
}

func landingDue(_ *game.State, p *game.Player) (game.Time, bool) {
	a := incoming.Of(p.Fields)
	return a.LandsAt, a != attack{}
}

func land(s *game.State, target *game.Player, m game.Moment) ([]game.Fact, error) {
	a := incoming.Of(target.Fields)
	l := landing{a.From, a.Item, target.ID}
	switch {
	case !inPlay(target) || s.Round.OutOfTime(m.Now) || !affects(s, a.Item, target):
		return miss(s, l), nil
	case shieldUp.Of(target.Fields):
		return []game.Fact{shielded{l}}, nil
	}

	f, board := hit{landing: l}, s.Round.BoardOf(target.ID)
	var changed *game.Board
	var err error
	switch a.Item {
	case freeze:
		f.Frozen = game.Span{From: m.Now, Until: m.Now.Add(freezeFor)}
	case fog:
		f.Fog = fogOn(board, m.Now)
	case mirror:
		changed, err = game.NewBoard(flipped(board), board.Physics)
	case junk:
		if changed, err = littered(s, target, junkFrom(s, a.From, target), randomFrom(m)); err == nil && changed == board {
			return miss(s, l), nil
		}
	}
	f.PeaceUntil = max(m.Now, f.Frozen.Until, f.Fog.Until).Add(peaceAfter)
	if changed == nil {
		return []game.Fact{f}, err
	}
	f.Pairs = (changed.Len() - board.Len()) / 2
	return append([]game.Fact{f}, s.Change(target, changed, 0, m)...), nil
}

func miss(s *game.State, l landing) []game.Fact {
	sender := s.Player(l.Player)
	return []game.Fact{missed{l, sender != nil && hasFreeHand(sender)}}
}

// A landing is what the three ends of an attack have in common.
type landing struct {
	Player game.PlayerID `json:"player"` // who sent it
	Item   item          `json:"item"`
	Target game.PlayerID `json:"target"`
}

// end records the fact that ends an attack, and changes its target.
func (l landing) end(s *game.State, at game.Time, f game.Fact, change func(*game.Fields)) error {
	s.Round.Record(at, f)
	return s.Update(l.Target, func(p *game.Player) {
		incoming.Set(&p.Fields, attack{})
		change(&p.Fields)
	})
}

// hit is an attack that has its effect. A [game.Changed] follows if that is on the board.
type hit struct {
	landing
	Frozen     game.Span `json:"frozen,omitzero"`
	Fog        fogBank   `json:"fog,omitzero"`
	Pairs      int       `json:"pairs,omitzero"` // of junk
	PeaceUntil game.Time `json:"peaceUntil"`
}

func (hit) Type() string { return "hit" }

func (f hit) Apply(s *game.State, at game.Time) error {
	return f.end(s, at, f, func(target *game.Fields) {
		frozen.Set(target, f.Frozen)
		fogged.Set(target, f.Fog)
		peaceUntil.Set(target, f.PeaceUntil)
		junkTaken.Set(target, junkTaken.Of(*target)+f.Pairs)
		if f.Item == mirror {
			reversed.Set(target, !reversed.Of(*target))
		}
	})
}

// shielded is an attack that a shield stops, and is spent on.
type shielded struct{ landing }

func (shielded) Type() string { return "shielded" }

func (f shielded) Apply(s *game.State, at game.Time) error {
	return f.end(s, at, f, func(target *game.Fields) { shieldUp.Set(target, false) })
}

// missed is an attack that can do nothing by the time that it lands.
type missed struct {
	landing
	Returned bool `json:"returned,omitzero"` // to its sender's hand
}

func (missed) Type() string { return "missed" }

func (f missed) Apply(s *game.State, at game.Time) error {
	if err := f.end(s, at, f, func(*game.Fields) {}); err != nil || !f.Returned {
		return err
	}
	return s.Update(f.Player, func(p *game.Player) { give(p, f.Item, at) })
}
