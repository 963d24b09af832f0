package game

// An Ending is why a round is over.
type Ending int

// The endings.
const (
	PlayedOut Ending = iota
	TimeUp
	Stopped
)

// resultDue is the timer that ends a round, once no claim that is still on its way
// can change the result.
func (s *State) resultDue() (Time, bool) {
	if s.Phase != Playing {
		return 0, false
	}
	at, due := s.RoundMode().DoneAt(s)
	sooner := func(other Time) {
		if !due || other < at {
			at, due = other, true
		}
	}
	if s.Round.EndsAt != 0 && s.Round.PausedAt == 0 {
		sooner(s.Round.EndsAt.Add(PhotoWindow))
	}
	if s.Round.StopsAt != 0 {
		sooner(s.Round.StopsAt)
	}
	if !due {
		return 0, false
	}
	return max(at, s.lastPointFinalAt()), true
}

// AwaitingResult reports whether a round has been played out, and still awaits its result.
func (s *State) AwaitingResult() bool {
	if s.Phase != Playing {
		return false
	}
	_, done := s.RoundMode().DoneAt(s)
	return done || s.Round.StopsAt != 0
}

func (s *State) finish(m Moment) ([]Fact, error) {
	why := s.endingNow(m.Now)
	if next := s.RoundMode().Onward(s, m.Now); next != nil && why == PlayedOut {
		return []Fact{next}, nil
	}
	return []Fact{s.end(why, m.Now)}, nil
}

// endingNow returns why a round is over that can't go on.
func (s *State) endingNow(now Time) Ending {
	if _, due := s.resultDue(); due && s.Round.StopsAt == 0 {
		return s.endingAt(now, TimeUp)
	}
	return s.endingAt(now, Stopped)
}

// endingAt returns the reason given, unless the round has been played out by now.
func (s *State) endingAt(now Time, why Ending) Ending {
	if at, done := s.RoundMode().DoneAt(s); done && at <= now {
		return PlayedOut
	}
	return why
}

// end makes the replay first, so that it tells nothing of a club.
func (s *State) end(why Ending, now Time) Ended {
	return s.enterInClub(s.book.Retell(s, s.reviewed(s.RoundMode().Conclude(s, why))), now)
}

// length returns how long the round took in milliseconds, or 0 if it was stopped.
func (r *Round) length(why Ending) int64 {
	switch why {
	case PlayedOut:
		return r.TimeAt(r.lastOwnTime())
	case TimeUp:
		return r.TimeAt(r.EndsAt)
	}
	return 0
}
