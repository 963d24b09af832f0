package room

// An ending is why a round is over.
type ending int

const (
	playedOut ending = iota
	timeUp
	stopped
)

// resultDue is the timer that ends a round, once no claim that is still on its way
// can change the result.
func (s *state) resultDue() (Time, bool) {
	if s.Phase != playing {
		return 0, false
	}
	at, due := s.Round.mode().doneAt(s)
	sooner := func(other Time) {
		if !due || other < at {
			at, due = other, true
		}
	}
	if s.Round.EndsAt != 0 {
		sooner(s.Round.EndsAt.Add(photoWindow))
	}
	if s.Round.StopsAt != 0 {
		sooner(s.Round.StopsAt)
	}
	if !due {
		return 0, false
	}
	return max(at, s.settledAt()), true
}

// Settling reports whether a round has been played out, and still awaits its result.
func (r *Room) Settling() bool {
	s := &r.state
	if s.Phase != playing {
		return false
	}
	_, done := s.Round.mode().doneAt(s)
	return done || s.Round.StopsAt != 0
}

func (s *state) finish(m moment) ([]fact, error) {
	why := s.endingAt(m.now, timeUp)
	if s.Round.StopsAt != 0 {
		why = s.endingAt(m.now, stopped)
	}
	if next := s.Round.mode().onward(s, m.now); next != nil && why == playedOut {
		return []fact{next}, nil
	}
	return []fact{s.end(why)}, nil
}

// endingAt returns the reason given, unless the round has been played out by now.
func (s *state) endingAt(now Time, why ending) ending {
	if at, done := s.Round.mode().doneAt(s); done && at <= now {
		return playedOut
	}
	return why
}

func (s *state) end(why ending) ended { return s.withResult(s.Round.mode().conclude(s, why)) }

// length returns how long the round took in milliseconds, or 0 if it was stopped.
func (r *round) length(why ending) int64 {
	switch why {
	case playedOut:
		return r.timeAt(r.lastOwnTime())
	case timeUp:
		return r.timeAt(r.EndsAt)
	}
	return 0
}
