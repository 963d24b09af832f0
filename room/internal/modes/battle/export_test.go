package battle

import (
	"lianlian/engine"
	"lianlian/room/internal/game"
)

const (
	Flight, FreezeFor, FogFor, PeaceAfter = flight, freezeFor, fogFor, peaceAfter
	CompassPairs                          = compassPairs
)

func Use(by game.Sender, it string, target game.PlayerID) game.Command {
	return use{by, item(it), target}
}

// Give puts items in a player's hand with no event, so the room's log no longer replays.
func Give(p *game.Player, its ...string) {
	for _, it := range its {
		give(p, item(it), p.IdleSince)
	}
}

func Hand(p *game.Player) (names []string) {
	for _, it := range hand.Of(p.Fields) {
		names = append(names, string(it))
	}
	return names
}

func Fog(p *game.Player) (hides func(engine.Cell) bool, until game.Time) {
	f := fogged.Of(p.Fields)
	return f.has, f.Until
}

// Plan returns what a player would do who used items as a medium bot does.
func Plan(s *game.State, p game.Player) (c game.Command, at game.Time, found bool) {
	p.Bot = "medium"
	first, found := plan(s, &p)
	return first, first.Arrived, found
}
