package game

// A Timer is something that the room does by itself when its time comes. Once it has
// fired, it must no longer be due.
type Timer struct {
	Due  func(*State) (at Time, set bool)
	Fire func(*State, Moment) ([]Fact, error)
}

var coreTimers = []Timer{
	{(*State).dealDue, (*State).deal},
	{(*State).successionDue, (*State).succeed},
	{(*State).delegationDue, (*State).delegate},
	{(*State).resultDue, (*State).finish},
	{(*State).adjournmentDue, (*State).adjourn},
	{(*State).closingDue, (*State).close},
}

// nextTimer returns nil if none is set.
func (s *State) nextTimer() (next *Timer, at Time) {
	for _, timers := range [][]Timer{coreTimers, s.mode().Timers, s.book.Bots.Timers} {
		for i, t := range timers {
			if due, set := t.Due(s); set && (next == nil || due < at) {
				next, at = &timers[i], due
			}
		}
	}
	return next, at
}

// Due returns when the room next needs a [Tick], if it does.
func (s *State) Due() (at Time, ok bool) {
	next, at := s.nextTimer()
	return at, next != nil
}

// Tick fires the earliest timer, if it is due. Any instance may send it at any
// time, since a timer that has fired is no longer set.
type Tick struct{}

func (Tick) Decide(s *State, m Moment) ([]Fact, error) {
	// An empty room has no ticks. A timer that it missed must not carry an old evening into a new one.
	if at, set := s.adjournmentDue(); set && at <= m.Now {
		return s.adjourn(m)
	}
	next, at := s.nextTimer()
	if next == nil || m.Now < at {
		return nil, nil
	}
	return next.Fire(s, m)
}
