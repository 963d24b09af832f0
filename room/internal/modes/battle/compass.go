package battle

import "lianlian/room/internal/game"

const compassPairs = 5

// hintsLeft is how many more pairs a player's compass will show.
var hintsLeft = game.Declare[int](modeName, "compass", game.OnPlayer)

// pointingDue holds whenever the hint has gone, as it does with any change to the board.
func pointingDue(_ *game.State, p *game.Player) (game.Time, bool) {
	return atOnce, hintsLeft.Of(p.Fields) > 0 && p.Hint == nil && p.ClearedAt == 0
}

func point(s *game.State, p *game.Player, m game.Moment) ([]game.Fact, error) {
	open := s.Round.BoardOf(p.ID).SomeOpenPairs()
	return []game.Fact{game.Hinted{Pair: open[randomFrom(m).IntN(len(open))], Player: p.ID}}, nil
}
