package game

// Stop is the host ending a round or a crowd's show early, or calling off a countdown. Nobody wins
// a stopped round, or a host could stop whenever they were ahead.
type Stop struct {
	Player PlayerID
}

func (c Stop) Decide(s *State, m Moment) ([]Fact, error) {
	switch {
	case c.Player != s.Host:
		return nil, ErrNotHost
	case s.Phase != Playing && s.showIsRunning():
		return []Fact{s.reviewed(s.RoundMode().Conclude(s, Stopped))}, nil
	case s.showIsRunning() && s.RoundMode().OwnBoards: // at once, or the show could go on to its next round
		return []Fact{s.end(Stopped, m.Now)}, nil
	case s.BetweenRounds():
		return nil, ErrNotPlaying
	case s.Phase == countdown:
		return []Fact{s.callOff(m.Now)}, nil
	}
	mode := s.RoundMode()
	if _, done := mode.DoneAt(s); done && mode.Contested || s.Round.PausedAt == 0 && s.Round.OutOfTime(m.Now) || s.Round.StopsAt != 0 {
		return nil, nil // the round is ending already, and is waiting for claims that are still on their way
	}
	if at := s.firstFinishFinalAt(); m.Now < at {
		return []Fact{stopping{at}}, nil
	}
	return []Fact{s.end(s.endingAt(m.Now, Stopped), m.Now)}, nil
}

// stopping puts a stop off, while a rival's claim may still be on its way.
type stopping struct {
	StopsAt Time `json:"stopsAt"`
}

func (stopping) Type() string { return "stopping" }

func (f stopping) Apply(s *State, _ Time) error {
	s.Round.StopsAt = f.StopsAt
	return nil
}

// callOff ends a countdown with no deal.
func (s *State) callOff(now Time) Fact {
	switch {
	case s.Round.Number == 0:
		return cancelled{Lobby}
	case s.Round.EndedAt != 0:
		return cancelled{Finished}
	}
	// The last round has no result yet: its game goes on in the next, or it was left for a new one.
	return s.end(Stopped, now)
}

type cancelled struct {
	Phase Phase `json:"phase"`
}

func (cancelled) Type() string { return "cancelled" }

func (f cancelled) Apply(s *State, _ Time) error {
	s.enter(f.Phase)
	return nil
}
