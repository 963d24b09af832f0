package battle

import (
	"slices"
	"strings"

	"lianlian/room/internal/game"
)

var (
	errNoItems  = game.Refuse("not_allowed", "This mode has no items.")
	errNoEffect = game.Refuse("no_effect", "That item would do nothing now, so you keep it.")
)

// shieldUp is set while a player's shield is up.
var shieldUp = game.Declare[bool](modeName, "shield", game.OnPlayer)

type useArgs struct {
	Item   *item         `json:"item"`
	Target game.PlayerID `json:"target,omitzero"`
}

// use is a player spending an item. Only an attack has a target, and it need not name one.
type use struct {
	game.Sender
	item   item
	target game.PlayerID
}

func (c use) Decide(s *game.State, m game.Moment) ([]game.Fact, error) {
	p, target, err := c.vet(s, m.Now)
	if err != nil {
		return nil, err
	}
	f := used{Player: p.ID, Item: c.item}
	switch {
	case target != nil:
		f.Target, f.LandsAt = target.ID, m.Now.Add(flight)
	case c.item == compass:
		f.Hints = compassPairs
	case c.item == bomb:
		board, err := bombed(s.Round.BoardOf(p.ID), randomFrom(m))
		if err != nil {
			return nil, err
		}
		return append([]game.Fact{f}, s.Change(p, board, game.OwnTime(c.Sender), m)...), nil
	}
	return []game.Fact{f}, nil
}

// vet returns who uses the item, and whom they attack if anyone, or else a refusal.
func (c use) vet(s *game.State, now game.Time) (p, target *game.Player, err error) {
	if !slices.Contains(items, c.item) {
		return nil, nil, game.BadRequest("An item is one of %s.", strings.Join(c.item.Choices(), ", "))
	}
	switch p, err = s.PlayerAtBoard(c.Player); {
	case err != nil:
		return nil, nil, err
	case s.Round.Mode != modeName:
		err = errNoItems
	case s.Round.OutOfTime(game.OwnTime(c.Sender)):
		err = game.ErrNotPlaying
	case !holds(p, c.item):
		err = game.ErrNoneLeft
	case game.SentWithin(c.Sender, frozen.Of(p.Fields)):
		err = game.ErrWaiting
	case c.item.isAttack():
		target, err = aim(s, p, c.item, c.target, now)
	case c.item == compass && hintsLeft.Of(p.Fields) > 0, c.item == shield && shieldUp.Of(p.Fields):
		err = errNoEffect
	case c.item == shield && len(targetsOf(s, p)) == 0 && incoming.Of(p.Fields) == attack{}:
		err = errNoEffect
	}
	return p, target, err
}

// used takes an item from a player's hand, and sets it going.
type used struct {
	Player  game.PlayerID `json:"player"`
	Item    item          `json:"item"`
	Target  game.PlayerID `json:"target,omitzero"`
	LandsAt game.Time     `json:"landsAt,omitzero"`
	Hints   int           `json:"compass,omitzero"`
}

func (used) Type() string { return "used" }

func (f used) Apply(s *game.State, at game.Time) error {
	s.Round.Record(at, f)
	err := s.Update(f.Player, func(p *game.Player) {
		switch spend(p, f.Item, at); f.Item {
		case compass:
			hintsLeft.Set(&p.Fields, f.Hints)
		case shield:
			shieldUp.Set(&p.Fields, true)
		}
	})
	if err != nil || f.Target == "" {
		return err
	}
	return s.Update(f.Target, func(p *game.Player) { incoming.Set(&p.Fields, attack{f.Player, f.Item, f.LandsAt}) })
}
