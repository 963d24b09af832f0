package arcade

import "lianlian/room/internal/game"

const Levels = levels

var Stock = stock

func StartLevel(player game.PlayerID, level int) game.Command { return startLevel{player, level} }
