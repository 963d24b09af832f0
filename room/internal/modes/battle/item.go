package battle

import (
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"lianlian/room/internal/game"
)

// An item is something that a player holds until they use it.
type item string

const (
	compass item = "compass"
	bomb    item = "bomb"
	shield  item = "shield"
	mirror  item = "mirror"
	freeze  item = "freeze"
	fog     item = "fog"
	junk    item = "junk"
)

var (
	attacks = []item{mirror, freeze, fog, junk} // the weakest first
	items   = append([]item{compass, bomb, shield}, attacks...)
)

func (it item) isAttack() bool { return slices.Contains(attacks, it) }

// Choices returns the names of all items.
func (item) Choices() (names []string) {
	for _, it := range items {
		names = append(names, string(it))
	}
	return names
}

// UnmarshalJSONFrom refuses a stored item that only a newer version has.
func (it *item) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	if err := json.UnmarshalDecode(dec, (*string)(it)); err != nil || slices.Contains(items, *it) {
		return err
	}
	return game.Unknown("item", string(*it))
}

const maxHeld = 3

// hand is the items that a player holds, the oldest first.
var hand = game.Declare[[]item](modeName, "items", game.OnPlayer)

func holds(p *game.Player, it item) bool { return slices.Contains(hand.Of(p.Fields), it) }

func hasFreeHand(p *game.Player) bool { return len(hand.Of(p.Fields)) < maxHeld }

func give(p *game.Player, it item, at game.Time) {
	hand.Set(&p.Fields, slices.Concat(hand.Of(p.Fields), []item{it}))
	handChangedAt.Set(&p.Fields, at)
}

func spend(p *game.Player, it item, at game.Time) {
	held := hand.Of(p.Fields)
	if i := slices.Index(held, it); i >= 0 {
		hand.Set(&p.Fields, slices.Concat(held[:i], held[i+1:]))
	}
	handChangedAt.Set(&p.Fields, at)
}
