package game

import "lianlian/room/internal/words"

// Configure is the host changing settings for the rounds to come.
type Configure struct {
	Player   PlayerID
	Settings []byte // a JSON object of those to change
	Filter   *words.Filter
	Found    Creations
}

func (c Configure) Decide(s *State, m Moment) ([]Fact, error) {
	if err := s.MayChangeRounds(c.Player); err != nil {
		return nil, err
	}
	changed, err := s.book.Change(s.Settings, c.Settings, c.Found)
	switch {
	case err != nil || changed.equal(s.Settings):
		return nil, err
	case changed.Mode != s.Settings.Mode && (s.book.Mode(changed.Mode).isFixed() || s.NextMode().isFixed()):
		return nil, BadRequest("A room can't change between the modes %q and %q. Make a new one.", s.Settings.Mode, changed.Mode)
	case s.Phase == Playing && changed.Ring != s.Settings.Ring:
		return nil, ErrInProgress // clients check their pairs by it
	case changed.Public && !s.Settings.Public && s.Club != nil && !s.Club.hasOwner(c.Player):
		return nil, errNotOwner // strangers would have its code for good
	}
	if changed.Board == s.Settings.Board {
		changed.Board = nil
	}
	after := *s
	after.Settings = changed
	if s.Public() || !after.Public() {
		return []Fact{Configured{Settings: changed}}, nil
	}
	renames := s.handOutNames(m.Seed, func(p *Player) bool { return c.Filter.Blocks(p.Name) })
	return append([]Fact{Configured{Settings: changed, DropsLines: s.blockedLines(c.Filter)}}, renames...), nil
}

// Configured leaves out an own board that hasn't changed, or a few bytes from the
// host could add tens of kilobytes to the log.
type Configured struct {
	Settings   Settings `json:"settings"`
	DropsLines []int    `json:"dropsLines,omitzero" secret:"true"` // of the kept chat, as the room becomes public
}

func (Configured) Type() string { return "configured" }

func (f Configured) Public() any {
	return struct {
		Settings SettingsView `json:"settings"`
	}{f.Settings.View()}
}

func (f Configured) Apply(s *State, _ Time) error {
	if f.Settings.OwnBoard && f.Settings.Board == nil {
		f.Settings.Board = s.Settings.Board
	}
	s.Settings = f.Settings
	s.dropLines(f.DropsLines)
	return nil
}
