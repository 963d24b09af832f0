package game

import "slices"

var (
	errPaused  = Refuse("paused", "The game is paused.")
	errNoPause = Refuse("not_allowed", "Only a game for one has that.")
)

// Pause stops a round's clock and hides its board, or undoes that.
type Pause struct {
	Player PlayerID
	Paused bool
}

func (c Pause) Decide(s *State, m Moment) ([]Fact, error) {
	return timedPause{c, m.Now}.Decide(s, m)
}

type pauseArgs struct {
	Paused *bool `json:"paused"`
}

// A timedPause stops the clock at the player's own time.
type timedPause struct {
	Pause
	own Time
}

func (c timedPause) Decide(s *State, m Moment) ([]Fact, error) {
	r := &s.Round
	switch _, err := s.Seated(c.Player); {
	case err != nil:
		return nil, err
	case s.Phase != Playing && s.mode().Private:
		return nil, ErrNotPlaying
	case s.mode().AllowPause(s) != nil:
		return nil, s.mode().AllowPause(s)
	case c.Paused:
		return s.pauseSince(c.own), nil
	case r.PausedAt == 0:
		return nil, nil
	}
	pause := m.Now.Sub(r.PausedAt)
	f := resumed{StartedAt: r.StartedAt.Add(pause), Board: r.Board}
	if r.EndsAt != 0 {
		f.EndsAt = r.EndsAt.Add(pause)
	}
	return []Fact{f}, nil
}

// pauseSince stops a clock that may be stopped, and has not run out. It never goes back past the last event.
func (s *State) pauseSince(since Time) []Fact {
	at, r := max(since, s.At), &s.Round
	if s.Phase != Playing || s.RoundMode().AllowPause(s) != nil || r.PausedAt != 0 || r.Board.Len() == 0 || r.OutOfTime(at) {
		return nil
	}
	return []Fact{Paused{at}}
}

// Paused stops the clock.
type Paused struct {
	PausedAt Time `json:"pausedAt"`
}

func (Paused) Type() string { return "paused" }

func (f Paused) Apply(s *State, _ Time) error {
	s.Round.PausedAt = f.PausedAt
	return nil
}

// resumed moves the round's past forward by the length of the pause, so that no
// other rule need know of it.
type resumed struct {
	StartedAt Time   `json:"startedAt"`
	EndsAt    Time   `json:"endsAt,omitzero"`
	Board     *Board `json:"board"` // for a client that joined during the pause
}

func (resumed) Type() string { return "resumed" }

func (f resumed) Apply(s *State, _ Time) error {
	r := &s.Round
	pause, moved := f.StartedAt.Sub(r.StartedAt), slices.Clone(r.Moves)
	for i, m := range moved {
		moved[i].At, moved[i].OwnTime = m.At.Add(pause), m.OwnTime.Add(pause)
	}
	r.StartedAt, r.EndsAt, r.PausedAt, r.Moves = f.StartedAt, f.EndsAt, 0, moved
	return nil
}
