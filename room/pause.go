package room

// Pause stops a solo round's clock and hides its board, or undoes that.
type Pause struct {
	Player PlayerID
	Paused bool
}

func (c Pause) decide(s *state, m moment) ([]fact, error) {
	switch _, err := s.seated(c.Player); {
	case err != nil:
		return nil, err
	case !s.solo():
		return nil, errNotSolo
	case s.Phase != playing:
		return nil, errNotPlaying
	case s.Round.Day != "":
		return nil, errNotOnDaily
	case c.Paused:
		return s.pauseSince(m.now), nil
	case s.Round.PausedAt == 0:
		return nil, nil
	}
	return []fact{resumed{s.Round.StartedAt.Add(m.now.Sub(s.Round.PausedAt)), layoutOf(s.Round.Board.Layout())}}, nil
}

// pauseSince returns nothing unless there is a clock that may be stopped.
func (s *state) pauseSince(since Time) []fact {
	if !s.playingSolo() || s.Round.Day != "" || s.Round.PausedAt != 0 || s.Round.Board.Len() == 0 {
		return nil
	}
	return []fact{paused{since}}
}

// pauseAfterLoss stops the clock at the last event, for a player who comes back to a
// seat that was never given up: its process has ended, perhaps weeks ago.
func (s *state) pauseAfterLoss(p *player, conn Conn) []fact {
	if p == nil || !p.Connected || p.Conn.Process == conn.Process {
		return nil
	}
	return s.pauseSince(s.At)
}

type paused struct {
	PausedAt Time `json:"pausedAt"`
}

func (paused) name() string { return "paused" }

func (f paused) apply(s *state, _ Time) error {
	s.Round.PausedAt = f.PausedAt
	return nil
}

// resumed moves the round's past forward by the length of the pause, so that no
// other rule need know of it.
type resumed struct {
	StartedAt Time   `json:"startedAt"`
	Board     layout `json:"board"` // for a client that joined during the pause
}

func (resumed) name() string { return "resumed" }

func (f resumed) apply(s *state, _ Time) error {
	pause := f.StartedAt.Sub(s.Round.StartedAt)
	for i := range s.Round.Moves {
		s.Round.Moves[i].At = s.Round.Moves[i].At.Add(pause)
	}
	s.Round.StartedAt, s.Round.PausedAt = f.StartedAt, 0
	return nil
}
