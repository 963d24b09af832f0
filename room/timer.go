package room

// A timer is something that the room does by itself when its time comes.
type timer struct {
	due  func(*state) (at Time, set bool)
	fire func(*state, moment) ([]fact, error)
}

var timers = []timer{
	{(*state).dealDue, (*state).deal},
	{(*state).successionDue, (*state).succeed},
	{(*state).delegationDue, (*state).delegate},
	{(*state).balanceDue, (*state).balance},
	{(*state).resultDue, (*state).finish},
	{(*state).releaseDue, (*state).release},
	{(*state).hintDue, (*state).giveHint},
	{(*state).botDue, (*state).moveBot},
}

// Due returns when the room next needs a [Tick], if it does.
func (r *Room) Due() (at Time, ok bool) {
	next, at := r.state.nextTimer()
	return at, next != nil
}

func (s *state) nextTimer() (next *timer, at Time) {
	for i, t := range timers {
		if due, set := t.due(s); set && (next == nil || due < at) {
			next, at = &timers[i], due
		}
	}
	return next, at
}

// Tick fires the earliest timer, if it is due. Any instance may send it at any
// time, since a timer that has fired is no longer set.
type Tick struct{}

func (Tick) decide(s *state, m moment) ([]fact, error) {
	next, at := s.nextTimer()
	if next == nil || m.now < at {
		return nil, nil
	}
	return next.fire(s, m)
}
