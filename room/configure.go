package room

// Configure is the host changing settings for the rounds to come.
type Configure struct {
	Player   PlayerID
	Settings []byte // a JSON object of those to change
}

func (c Configure) decide(s *state, _ moment) ([]fact, error) {
	if err := s.mayChangeRounds(c.Player); err != nil {
		return nil, err
	}
	changed, err := s.Settings.with(c.Settings)
	switch {
	case err != nil || changed == s.Settings:
		return nil, err
	case s.beforeAttempt():
		return nil, errNotOnDaily
	case changed.mode().private != s.Settings.mode().private:
		return nil, BadRequest("A room is for solo games or for company from when it is made.")
	case s.Phase == playing && changed.Ring != s.Settings.Ring:
		return nil, errInProgress // clients check their pairs by it
	}
	if changed.Board == s.Settings.Board {
		changed.Board = nil
	}
	return []fact{configured{changed}}, nil
}

// configured leaves out an own board that hasn't changed, or a few bytes from the
// host could add tens of kilobytes to the log.
type configured struct {
	Settings settings `json:"settings"`
}

func (configured) name() string { return "configured" }

func (f configured) public() any {
	return map[string]settingsView{"settings": f.Settings.view()}
}

func (f configured) apply(s *state, _ Time) error {
	if f.Settings.OwnBoard && f.Settings.Board == nil {
		f.Settings.Board = s.Settings.Board
	}
	s.Settings = f.Settings
	return nil
}
