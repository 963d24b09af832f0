package game

import (
	"cmp"
	"fmt"
	"slices"

	"lianlian/engine"
)

// checkKnown refuses a state with a value that only a newer version has. Most would
// not fail by themselves: under an unknown gravity, the tiles would just stay put.
func (s *State) checkKnown() error {
	for _, p := range s.Players {
		if p.Bot != "" && !slices.Contains(s.book.BotLevels, p.Bot) {
			return Unknown("bot level", p.Bot)
		}
	}
	if s.NextMode() == nil {
		return Unknown("mode", s.Settings.Mode)
	}
	if s.Round.Number != 0 && s.RoundMode() == nil {
		return Unknown("mode", s.Round.Mode)
	}
	return cmp.Or(
		checkAmong("chat limit", s.House.Chat, []chatLimit{"", reactionsOnly, chatOff}),
		checkAmong("phase", s.Phase, phases),
		checkAmong("shape", s.Settings.Shape, append(engine.Shapes(), engine.NoShape)),
		checkAmong("difficulty", s.Settings.Difficulty, engine.Difficulties()),
		CheckGravity(s.Settings.Gravity),
		CheckGravity(s.Round.Gravity),
	)
}

// CheckGravity refuses one that only a newer version has.
func CheckGravity(g engine.Gravity) error {
	return checkAmong("gravity", cmp.Or(g, engine.NoGravity), engine.Gravities())
}

func checkAmong[T ~string](what string, value T, known []T) error {
	if !slices.Contains(known, value) {
		return Unknown(what, string(value))
	}
	return nil
}

// Unknown returns the error for a stored value that only a newer version has.
func Unknown(what, value string) error {
	return fmt.Errorf("the %s %.40q is unknown to this version", what, value)
}
