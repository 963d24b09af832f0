package game

// A room for a crowd seats too many for each to hear everyone's pairs. On a board of their own they hear
// that board, and a summary of the rest. Its rounds make one show, which has no part for a stand-in host.

const maxCrowd = 300

// A Crowd is how a mode runs such a room.
type Crowd interface {
	// Summaries does what they all have in common, and returns a function for each listener's note.
	Summaries(s *State) func(you PlayerID) any

	// Results returns a header, and a row for each player.
	Results(s *State) [][]string

	// Running reports whether the show has begun, and isn't over.
	Running(s *State) bool

	// HoldsPlace reports whether the standings still need someone, though they may have gone.
	HoldsPlace(s *State, p *Player, now Time) bool
}

func (s *State) showIsRunning() bool {
	crowd := s.NextMode().Crowd
	return crowd != nil && crowd.Running(s)
}

// OnlyListener returns the one player who is to hear an event that has just been applied, or
// nobody if everyone is.
func (s *State) OnlyListener(e Event) PlayerID {
	if s.NextMode().Crowd == nil {
		return ""
	}
	switch f := e.fact.(type) {
	case Matched:
		return s.OwnerOf(f.Player)
	case Shuffled:
		return f.Player
	case Cleared:
		return f.Player
	case mismatched:
		return f.Player
	}
	return ""
}

// keepsRole reports whether nobody stands in for the host. A club needs its members to.
func (s *State) keepsRole() bool {
	return s.House.KeepRole || s.NextMode().Crowd != nil && s.Club == nil
}
