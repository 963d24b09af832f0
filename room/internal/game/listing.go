package game

// A Listing is what strangers are shown of a public room.
type Listing struct {
	Code    string `json:"code"`
	Host    string `json:"host"`
	Players int    `json:"players"` // people, not bots
	Phase   string `json:"phase"`
	Mode    string `json:"mode"`
	Rows    int    `json:"rows"`
	Cols    int    `json:"cols"`
}

// Public reports whether the host has asked for the room to be listed.
func (s *State) Public() bool { return s.Settings.Public && !s.NextMode().Private }

// Listing returns false unless the room is public, and a stranger would find
// both company and a seat there.
func (s *State) Listing(now Time) (Listing, bool) {
	if _, err := s.makeSpace("", false, now); err != nil || !s.Public() || s.Locked || s.Club.isMembersOnly() || !s.Attended() || s.Host == "" {
		return Listing{}, false
	}
	l := Listing{
		Code: s.Code, Host: s.Player(s.Host).Name, Phase: string(s.Phase),
		Mode: s.Settings.Mode, Rows: s.Settings.Rows, Cols: s.Settings.Cols,
	}
	for p := range s.Present() {
		if p.Bot == "" {
			l.Players++
		}
	}
	return l, true
}
