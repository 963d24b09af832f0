package room

// Stop is the host ending a round early, or calling off its countdown. Nobody wins
// a stopped round, or a host could stop whenever they were ahead.
type Stop struct {
	Player PlayerID
}

func (c Stop) decide(s *state, m moment) ([]fact, error) {
	switch {
	case c.Player != s.Host:
		return nil, errNotHost
	case s.betweenRounds():
		return nil, errNotPlaying
	case s.Phase == countdown:
		return []fact{s.callOff()}, nil
	}
	if _, done := s.Round.mode().doneAt(s); done && s.Round.mode().contested {
		return nil, nil // the result is on its way, and a photo finish may yet change it
	}
	return s.end(stopped, m.now), nil
}

// callOff ends a countdown with no deal.
func (s *state) callOff() fact {
	switch {
	case s.Round.Number == 0:
		return cancelled{lobby}
	case s.Round.EndedAt != 0:
		return cancelled{finished}
	}
	// The last round has no result yet: it is a co-op level, or a solo game left for a new one.
	return s.withResult(s.result(stopped, false))
}

type cancelled struct {
	Phase phase `json:"phase"`
}

func (cancelled) name() string { return "cancelled" }

func (f cancelled) apply(s *state, _ Time) error {
	s.enter(f.Phase)
	return nil
}
