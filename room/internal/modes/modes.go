// Package modes lists the ways to play, each of which is a package under it. Nothing else
// in the rules knows which there are.
package modes

import (
	"lianlian/room/internal/bot"
	"lianlian/room/internal/format1"
	"lianlian/room/internal/game"
	"lianlian/room/internal/modes/arcade"
	"lianlian/room/internal/modes/battle"
	"lianlian/room/internal/modes/coop"
	"lianlian/room/internal/modes/family"
	"lianlian/room/internal/modes/race"
	"lianlian/room/internal/modes/solo"
	"lianlian/room/internal/modes/sprint"
	"lianlian/room/internal/modes/teams"
	"lianlian/room/internal/modes/tournament"
	"lianlian/room/internal/replay"
)

// Book is the rules of every room.
var Book = &game.Rulebook{
	Modes: []*game.Mode{
		race.Mode,
		family.Mode,
		sprint.Mode,
		battle.Mode,
		teams.Mode,
		coop.Mode,
		tournament.Mode,
		solo.Mode,
		arcade.Mode,
	},
	Bots: bot.Feature, BotLevels: bot.Levels(), Retell: replay.Add, Reread: format1.Reread,
}
