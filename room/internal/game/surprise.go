package game

import (
	"math/rand/v2"
	"slices"

	"lianlian/engine"
)

// A room that is set to surprise draws a shape and a gravity at each start. They become its
// settings, so nothing else needs to know where they came from.

// setSurprise takes a shape at once, so that the settings tell how large the boards will be.
func (s *Settings) setSurprise(value []byte) error {
	if err := read(value, &s.Surprise, "true or false"); err != nil {
		return err
	}
	if s.Surprise && s.Shape == engine.NoShape {
		s.useShape(engine.Shapes()[0])
		s.Surprise = true
	}
	return nil
}

func (s *Settings) setGravity(value []byte) error {
	s.Surprise = false
	return readChoice(value, &s.Gravity, engine.Gravities())
}

// surprised returns s with another shape and another gravity.
func (s Settings) surprised(seed uint64) Settings {
	random := rand.New(rand.NewPCG(seed, 0))
	s.useShape(another(random, engine.Shapes(), s.Shape))
	s.Gravity, s.Surprise = another(random, engine.Gravities(), s.Gravity), true
	return s.Counted()
}

func another[T comparable](random *rand.Rand, all []T, last T) T {
	others := slices.DeleteFunc(all, func(one T) bool { return one == last })
	return others[random.IntN(len(others))]
}
