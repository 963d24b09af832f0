package battle

import (
	"math/rand/v2"
	"slices"

	"lianlian/engine"
	"lianlian/room/internal/game"
)

const (
	// One attack adds at most a pair for so many that were dealt, within these bounds.
	dealtPerPair, fewestJunk, mostJunk = 9, 2, 6

	leadPerJunk = 2 // pairs of the target's lead, for each one more

	// A board takes at most one pair of junk in a round for so many that were dealt.
	dealtPerRound = 2

	placingTries = 32
)

// junkTaken is how many pairs have been added to a player's board.
var junkTaken = game.Declare[int](modeName, "junkTaken", game.Secret)

// junkAllowed returns how many more pairs a player's board can take.
func junkAllowed(s *game.State, p *game.Player) int {
	return min(progress(&p.Profile), s.Round.Pairs()/dealtPerRound-junkTaken.Of(p.Fields))
}

// junkFrom returns how many pairs an attack adds: more, the further its sender is behind.
func junkFrom(s *game.State, sender game.PlayerID, target *game.Player) int {
	lead := 0
	if p := s.Player(sender); p != nil {
		lead = max(progress(&target.Profile)-progress(&p.Profile), 0)
	}
	most := min(max(s.Round.Pairs()/dealtPerPair, fewestJunk), mostJunk)
	return min(max(most/2, fewestJunk)+lead/leadPerJunk, most, junkAllowed(s, target))
}

// littered returns a player's board with up to so many of its cleared pairs back, or the very
// same board if there is a place for none. Each pair is open as it is added, so taking them in
// the reverse order gives the board as it was: junk never makes one impossible.
func littered(s *game.State, p *game.Player, pairs int, random *rand.Rand) (*game.Board, error) {
	board, outline := s.Round.BoardOf(p.ID), s.Round.Deal.Layout()
	if reversed.Of(p.Fields) {
		outline = flipped(s.Round.Deal)
	}
	present := map[engine.TileID]bool{}
	for t := range board.Tiles() {
		present[t.ID] = true
	}
	cleared := slices.DeleteFunc(s.Round.Deal.Layout().Tiles, func(t engine.Tile) bool { return present[t.ID] })

	var err error
	for _, pair := range pairUp(shuffled(cleared, random))[:pairs] {
		if board, err = withOpenPair(board, pair, outline, random); err != nil {
			return nil, err
		}
	}
	return board, nil
}

// withOpenPair drops two tiles on free cells of an outline, so that they can be joined where
// they come to rest. It returns the board itself if it finds no such cells.
func withOpenPair(b *game.Board, pair twins, outline engine.Layout, random *rand.Rand) (*game.Board, error) {
	l, taken := b.Layout(), map[engine.Cell]bool{}
	for _, t := range l.Tiles {
		taken[t.Cell] = true
	}
	free := slices.DeleteFunc(slices.Clone(outline.Tiles), func(t engine.Tile) bool { return taken[t.Cell] })
	for range placingTries {
		shuffled(free, random)
		pair[0].Cell, pair[1].Cell = free[0].Cell, free[1].Cell
		with, err := game.NewBoard(engine.Layout{Rows: l.Rows, Cols: l.Cols, Tiles: slices.Concat(l.Tiles, pair[:])}, b.Physics)
		if err != nil {
			return nil, err
		}
		if err := with.Move(with.Falls()); err != nil || with.IsOpen(new(pair.ids())) {
			return with, err
		}
	}
	return b, nil
}
