package game

import (
	"slices"
	"time"
)

// What a game of levels begins with. Each level that is cleared adds one more of both.
const (
	FirstHints    = 3
	FirstShuffles = 2
)

// ShuffleEcho is how soon after a shuffle another is taken to have been asked for without knowing of it.
const ShuffleEcho = 2 * time.Second

// Supplies are how far a game of levels has got, and the help that it has left.
type Supplies struct {
	Level    int   `json:"level"`
	Levels   int   `json:"levels"`
	Hints    int   `json:"hints"`
	Shuffles int   `json:"shuffles"`
	Hint     *Pair `json:"hint,omitzero"` // of a board that everyone shares
}

// FirstSupplies returns those of a game that begins at a level.
func FirstSupplies(level, levels int) Supplies {
	return Supplies{Level: level, Levels: levels, Hints: FirstHints, Shuffles: FirstShuffles}
}

// Next returns those of the next level.
func (left Supplies) Next() Supplies {
	return Supplies{Level: left.Level + 1, Levels: left.Levels, Hints: left.Hints + 1, Shuffles: left.Shuffles + 1}
}

// A Stock is the [Help] of a mode that keeps supplies in a field of its round.
type Stock struct{ Field[Supplies] }

//revive:disable:exported Each method is described in Help.

func (k Stock) AllowHint(s *State) (needed bool, err error) {
	switch left := k.Of(s.Round.Fields); {
	case s.Round.Board.IsOpen(left.Hint):
		return false, nil
	case left.Hints == 0:
		return false, ErrNoneLeft
	}
	return true, nil
}

func (Stock) HintFor(s *State, asker PlayerID) Hinted {
	return Hinted{Player: s.OwnerOf(asker), By: asker}
}

func (k Stock) AllowShuffle(s *State, asker PlayerID, now Time) (needed bool, err error) {
	justShuffled := func(m Move) bool {
		return m.Shuffled != nil && m.Player == s.OwnerOf(asker) && now.Sub(m.At) < ShuffleEcho
	}
	switch {
	case slices.ContainsFunc(s.Round.Moves, justShuffled):
		return false, nil
	case k.Of(s.Round.Fields).Shuffles == 0:
		return false, ErrNoneLeft
	}
	return true, nil
}

//revive:enable:exported

// Spend counts a hint or a shuffle, as the mode reacts to it.
func (k Stock) Spend(s *State, f Fact) {
	switch f := f.(type) {
	case Hinted:
		k.Change(&s.Round.Fields, func(left *Supplies) {
			left.Hints--
			if f.Player == "" {
				left.Hint = &f.Pair
			}
		})
	case Shuffled:
		k.Change(&s.Round.Fields, func(left *Supplies) {
			left.Hint = nil
			if f.By != "" {
				left.Shuffles--
			}
		})
	}
}
