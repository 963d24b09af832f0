package room

// view is what anyone with the code may know of a room. It is built field by
// field, so that a new secret in the state stays one.
type view struct {
	Code     string       `json:"code"`
	Phase    phase        `json:"phase"`
	Round    int          `json:"round"`
	Host     PlayerID     `json:"host"`
	Locked   bool         `json:"locked"`
	Settings settingsView `json:"settings"`
	Players  []profile    `json:"players"`
	Board    *layout      `json:"board"`
	Pairs    int          `json:"pairs"`

	StartsAt  Time       `json:"startsAt,omitzero"`
	StartedAt Time       `json:"startedAt,omitzero"`
	EndedAt   Time       `json:"endedAt,omitzero"`
	Standings []standing `json:"standings,omitempty"`
	Stopped   bool       `json:"stopped"`
}

type settingsView struct {
	openSettings
	OwnBoard bool `json:"ownBoard"`
}

func (s settings) view() settingsView { return settingsView{s.openSettings, s.Board != nil} }

func (s *state) view() view {
	v := view{
		Code:     s.Code,
		Phase:    s.Phase,
		Round:    s.Round.Number,
		Host:     s.Host,
		Locked:   s.Locked,
		Settings: s.Settings.view(),
		Players:  s.listed(),
		Pairs:    len(s.Round.Deal.Tiles) / 2,

		StartsAt:  s.StartsAt,
		StartedAt: s.Round.StartedAt,
		EndedAt:   s.Round.EndedAt,
		Standings: s.Round.Standings,
		Stopped:   s.Round.Stopped,
	}
	if s.Round.Number > 0 {
		v.Board = new(layoutOf(s.Round.shared().Layout()))
	}
	return v
}

// View returns the protocol's room object, as JSON.
func (r *Room) View() []byte { return mustMarshal(r.state.view()) }

// StateMessage returns the protocol's state message for one player, as JSON.
func (r *Room) StateMessage(you PlayerID, now Time) []byte {
	return mustMarshal(struct {
		Type string     `json:"type"`
		Seq  uint64     `json:"seq"`
		Now  Time       `json:"now"`
		You  PlayerID   `json:"you"`
		Chat []chatLine `json:"chat"`
		Room view       `json:"room"`
	}{"state", r.state.Seq, now, you, append([]chatLine{}, r.state.Chat...), r.state.view()})
}
