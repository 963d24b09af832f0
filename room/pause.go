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
	case !s.Settings.mode().unhurried:
		return nil, errNotSolo
	case s.Phase != playing:
		return nil, errNotPlaying
	case s.Round.Day != "":
		return nil, errNotOnDaily
	case c.Paused:
		return s.pauseSince(m.own), nil
	case s.Round.PausedAt == 0:
		return nil, nil
	}
	return []fact{resumed{s.Round.StartedAt.Add(m.now.Sub(s.Round.PausedAt)), s.Round.Board.clone()}}, nil
}

// pauseSince returns nothing unless there is a clock that may be stopped. The clock
// never goes back past the last event.
func (s *state) pauseSince(since Time) []fact {
	if !s.waitsForPlayer() || s.Round.Day != "" || s.Round.PausedAt != 0 || s.Round.Board.Len() == 0 {
		return nil
	}
	return []fact{paused{max(since, s.At)}}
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
	Board     *board `json:"board,omitzero"` // for a client that joined during the pause
}

func (resumed) name() string { return "resumed" }

func (f resumed) appendFields(b []byte) []byte {
	b, f.Board = f.Board.appendField(b), nil
	return appendFields(b, f)
}

func (f resumed) apply(s *state, _ Time) error {
	pause := f.StartedAt.Sub(s.Round.StartedAt)
	for i := range s.Round.Moves {
		m := &s.Round.Moves[i]
		m.At, m.OwnTime = m.At.Add(pause), m.OwnTime.Add(pause)
	}
	s.Round.StartedAt, s.Round.PausedAt = f.StartedAt, 0
	return nil
}
