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
	mode := s.Round.mode()
	if _, done := mode.doneAt(s); done && mode.contested || s.Round.outOfTime(m.now) || s.Round.StopsAt != 0 {
		return nil, nil // the result is on its way, and a claim that is too may yet change it
	}
	if at := s.firstFinishSettledAt(); m.now < at {
		return []fact{stopping{at}}, nil
	}
	return []fact{s.end(s.endingAt(m.now, stopped))}, nil
}

// stopping puts a stop off, while a rival's claim may still be on its way.
type stopping struct {
	StopsAt Time `json:"stopsAt"`
}

func (stopping) name() string { return "stopping" }

func (f stopping) apply(s *state, _ Time) error {
	s.Round.StopsAt = f.StopsAt
	return nil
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
	return s.end(stopped)
}

type cancelled struct {
	Phase phase `json:"phase"`
}

func (cancelled) name() string { return "cancelled" }

func (f cancelled) apply(s *state, _ Time) error {
	s.enter(f.Phase)
	return nil
}
