package solo

import (
	"slices"

	"lianlian/room/internal/game"
)

var pausedAt = game.Declare[game.Time](modeName, "pausedAt", game.OnRoom)

var errPaused = game.Refuse("paused", "The game is paused.")

func isPaused(s *game.State) bool { return pausedAt.Of(s.Round.Fields) != 0 }

// Pause stops a solo round's clock and hides its board, or undoes that.
type Pause struct {
	Player game.PlayerID
	Paused bool
}

func (c Pause) Decide(s *game.State, m game.Moment) ([]game.Fact, error) {
	return timedPause{c, m.Now}.Decide(s, m)
}

type pauseArgs struct {
	Paused *bool `json:"paused"`
}

// A timedPause stops the clock at the player's own time.
type timedPause struct {
	Pause
	own game.Time
}

func (c timedPause) Decide(s *game.State, m game.Moment) ([]game.Fact, error) {
	switch _, err := s.Seated(c.Player); {
	case err != nil:
		return nil, err
	case s.Settings.Mode != modeName:
		return nil, errNotSolo
	case s.Phase != game.Playing:
		return nil, game.ErrNotPlaying
	case isAttempt(s):
		return nil, errNotOnDaily
	case c.Paused:
		return rules{}.OnAbsence(s, c.own), nil
	case !isPaused(s):
		return nil, nil
	}
	return []game.Fact{resumed{s.Round.StartedAt.Add(m.Now.Sub(pausedAt.Of(s.Round.Fields))), s.Round.Board}}, nil
}

// OnAbsence stops a clock that may be stopped. It never goes back past the last event.
func (rules) OnAbsence(s *game.State, since game.Time) []game.Fact {
	if s.Phase != game.Playing || isAttempt(s) || isPaused(s) || s.Round.Board.Len() == 0 {
		return nil
	}
	return []game.Fact{paused{max(since, s.At)}}
}

type paused struct {
	PausedAt game.Time `json:"pausedAt"`
}

func (paused) Type() string { return "paused" }

func (f paused) Apply(s *game.State, _ game.Time) error {
	pausedAt.Set(&s.Round.Fields, f.PausedAt)
	return nil
}

// resumed moves the round's past forward by the length of the pause, so that no
// other rule need know of it.
type resumed struct {
	StartedAt game.Time   `json:"startedAt"`
	Board     *game.Board `json:"board"` // for a client that joined during the pause
}

func (resumed) Type() string { return "resumed" }

func (f resumed) Apply(s *game.State, _ game.Time) error {
	pause, moved := f.StartedAt.Sub(s.Round.StartedAt), slices.Clone(s.Round.Moves)
	for i, m := range moved {
		moved[i].At, moved[i].OwnTime = m.At.Add(pause), m.OwnTime.Add(pause)
	}
	s.Round.StartedAt, s.Round.Moves = f.StartedAt, moved
	pausedAt.Set(&s.Round.Fields, 0)
	return nil
}
