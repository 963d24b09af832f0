package room

import (
	"cmp"
	"fmt"
	"slices"

	"lianlian/engine"
)

// checkKnown refuses a state with a value that only a newer version has. Most would
// not fail by themselves: under an unknown gravity, the tiles would just stay put.
func (s *state) checkKnown() error {
	for _, p := range s.Players {
		if _, known := skills[p.Bot]; !known && p.Bot != "" {
			return unknown("bot level", p.Bot)
		}
	}
	if modes[s.Settings.Mode] == nil {
		return unknown("mode", s.Settings.Mode)
	}
	if s.Round.Number != 0 && modes[s.Round.Mode] == nil {
		return unknown("mode", s.Round.Mode)
	}
	return cmp.Or(
		checkAmong("phase", s.Phase, []phase{lobby, countdown, playing, finished}),
		checkAmong("shape", s.Settings.Shape, append(engine.Shapes(), engine.NoShape)),
		checkAmong("difficulty", s.Settings.Difficulty, engine.Difficulties()),
		checkGravity(s.Settings.Gravity),
		checkGravity(s.Round.Gravity),
	)
}

func checkGravity(g engine.Gravity) error {
	return checkAmong("gravity", cmp.Or(g, engine.NoGravity), engine.Gravities())
}

func checkAmong[T ~string](what string, value T, known []T) error {
	if !slices.Contains(known, value) {
		return unknown(what, string(value))
	}
	return nil
}

func unknown(what, value string) error {
	return fmt.Errorf("the %s %.40q is unknown to this version", what, value)
}
