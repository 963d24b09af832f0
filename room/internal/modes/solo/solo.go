// Package solo is one person against the clock, with all the help that they like, and first
// attempts at challenges.
package solo

import (
	"slices"

	"lianlian/room/internal/game"
)

const modeName = "solo"

// Mode is what the list of modes takes.
var Mode = &game.Mode{
	Name: modeName, Unhurried: true, Private: true, Rules: rules{}, Help: rules{},
	Feature: game.Feature{
		Verbs: []game.Verb{
			game.NewVerb("undo", func(_ struct{}, by game.Sender) game.Command { return Undo{by.Player} }),
			game.NewVerb("redo", func(_ struct{}, by game.Sender) game.Command { return Redo{by.Player} }),
			game.NewVerb("restart", func(_ struct{}, by game.Sender) game.Command { return Restart{by.Player} }),
		},
		Events: []game.Fact{undone{}},
	},
}

// assisted is by a hint, a shuffle, an undo, or a restart after a move.
var assisted = game.Declare[bool](modeName, "assisted", game.OnTerms)

// maxShuffles bounds a round's moves. It doesn't hold for a board with no move.
const maxShuffles = 20

var errNotSolo = game.Refuse("not_allowed", "Only a solo game has that.")

type rules struct{ game.Standard }

func (rules) Vet(s *game.State, c game.Command, now game.Time) error { return vetAttempt(s, c, now) }

func (rules) AllowPause(s *game.State) error {
	if isAttempt(s) {
		return errNotInAttempt
	}
	return nil
}

func (rules) Prepare(s *game.State, t *game.Terms, _ game.Time) {
	if t.Series, t.EndsAt = 0, 0; s.Round.Number == 0 {
		t.Fields = attemptTerms(s)
	}
}

func (rules) React(s *game.State, f game.Fact) {
	switch f := f.(type) {
	case game.Matched:
		keepRedos(s, f.Fields)
	case game.Shuffled:
		if keepRedos(s, f.Fields); f.By != "" {
			assisted.Set(&s.Round.Fields, true)
		}
	case game.Hinted, undone:
		assisted.Set(&s.Round.Fields, true)
	}
}

func (rules) Show(s *game.State, _ game.PlayerID, v *game.View) {
	undos.Set(&v.Fields, len(s.Round.Moves))
	Redos.Set(&v.Fields, len(undoneMoves.Of(s.Round.Fields)))
}

func (rules) Conclude(s *game.State, why game.Ending) game.Ended {
	result := s.Result(why, why == game.PlayedOut)
	if why != game.PlayedOut {
		return result
	}
	st := &result.Standings[0]
	if st.Time = result.Length; isAttempt(s) {
		result.Record = attemptResult(s, *st)
	}
	return result
}

func (rules) AllowHint(s *game.State) (needed bool, err error) {
	if isAttempt(s) {
		return false, errNotInAttempt
	}
	return true, nil
}

func (rules) HintFor(_ *game.State, asker game.PlayerID) game.Hinted {
	return game.Hinted{Player: asker}
}

func (rules) AllowShuffle(s *game.State, _ game.PlayerID, _ game.Time) (needed bool, err error) {
	switch {
	case s.Round.Board.Stuck():
	case isAttempt(s):
		return false, errNotInAttempt
	case len(slices.DeleteFunc(slices.Clone(s.Round.Moves), game.Move.IsPair)) >= maxShuffles:
		return false, game.ErrNoneLeft
	}
	return true, nil
}

// Restart plays a solo round's deal again, with the clock at zero. After a move that
// counts as assisted, because the player has already tried the deal.
type Restart struct {
	Player game.PlayerID
}

func (c Restart) Decide(s *game.State, m game.Moment) ([]game.Fact, error) {
	switch err := s.MayChangeRounds(c.Player); {
	case s.Settings.Mode != modeName:
		return nil, errNotSolo
	case err != nil:
		return nil, err
	case s.Round.Number == 0:
		return nil, game.ErrNotPlaying
	}
	t := game.Terms{Mode: modeName, Gravity: s.Round.Gravity, Faces: s.Round.Faces, Fields: assisted.Is(assisted.Of(s.Round.Fields) || len(s.Round.Moves) > 0)}
	again, err := game.NewBoard(s.Round.Deal.Layout(), game.Physics{Ring: s.Settings.Ring, Gravity: t.Gravity})
	if err != nil {
		return nil, err
	}
	return s.Begin(again, t, m.Seed), nil
}
