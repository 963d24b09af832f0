package game

// A View is what anyone with the code may know of a room. It is built field by
// field, so that a new secret in the state stays one.
type View struct {
	Code           string       `json:"code"`
	Phase          Phase        `json:"phase"`
	Round          int          `json:"round"`
	Host           PlayerID     `json:"host"`
	Locked         bool         `json:"locked"`
	House          HouseRules   `json:"house,omitzero"`
	Club           *Charter     `json:"club,omitzero"`
	GuestsMayStart bool         `json:"guestsMayStart,omitzero"`
	Settings       SettingsView `json:"settings"`
	Players        []Profile    `json:"players"`
	Removed        []Profile    `json:"removed,omitempty"`
	Watchers       []watcher    `json:"watchers"`
	Pairs          int          `json:"pairs"`

	StartsAt  Time     `json:"startsAt,omitzero"`
	StartedBy PlayerID `json:"startedBy,omitzero"`
	StartedAt Time     `json:"startedAt,omitzero"`
	PausedAt  Time     `json:"pausedAt,omitzero"`
	EndedAt   Time     `json:"endedAt,omitzero"`
	OwnBoards bool     `json:"ownBoards,omitzero"`
	Terms
	Outcome
	Board *Board `json:"board"`

	// With own boards, those in the room see each other's. One that has no placement is still the deal.
	Deal   *Board                 `json:"deal,omitzero"`
	Boards map[PlayerID]placement `json:"boards,omitempty"`

	// Fields take the place of those of the terms and the outcome.
	Fields Fields `json:",embed"`
}

// SettingsView is what players see of the settings: neither a seed nor a pasted board.
type SettingsView struct {
	openSettings
	Outline []string `json:"outline,omitempty"`
}

// View returns what players see of the settings.
func (s Settings) View() SettingsView {
	s.Fields = s.Fields.Shown()
	if s.Outline == nil {
		s.Outline = s.Shape.Outline()
	}
	return SettingsView{s.openSettings, s.Outline}
}

// View shows the board that you see, who may be nobody.
func (s *State) View(you PlayerID) View {
	v := View{
		Code: s.Code, Phase: s.Phase, Round: s.Round.Number, Settings: s.Settings.View(),
		Host: s.Host, Locked: s.Locked, House: s.House, GuestsMayStart: s.GuestsMayStart, Removed: s.Round.Removed,
		StartsAt: s.StartsAt, StartedBy: s.StartedBy, StartedAt: s.Round.StartedAt, PausedAt: s.Round.PausedAt, EndedAt: s.Round.EndedAt,
		Pairs: s.Round.Pairs(), Board: s.Round.BoardOf(you), Terms: s.Round.Terms, Outcome: s.Round.Outcome,
		Fields: s.Fields.With(s.Round.Fields).With(s.Round.Outcome.Fields).Shown(),
	}
	if s.Club != nil {
		v.Club = &s.Club.Charter
	}
	for _, p := range s.Players {
		if p.Listed() {
			v.Players = append(v.Players, p.shown())
		} else if p.Watching && p.Connected {
			v.Watchers = append(v.Watchers, watcher{p.ID, p.Name, p.NameGiven, p.Avatar})
		}
	}
	if s.Round.Number > 0 {
		if v.OwnBoards = s.RoundMode().OwnBoards; v.OwnBoards && you != "" {
			v.Deal, v.Boards = s.Round.Board, s.placements(you)
		}
		if v.PausedAt != 0 {
			v.Board = nil
		}
		s.RoundMode().Show(s, you, &v)
	}
	return v
}

// A StateMessage replaces all that a client knew.
type StateMessage struct {
	Type string     `json:"type"`
	Seq  uint64     `json:"seq"`
	Now  Time       `json:"now"`
	You  PlayerID   `json:"you"`
	Chat []chatLine `json:"chat"`
	Room View       `json:"room"`
}

// Message returns the protocol's state message for one player.
func (s *State) Message(you PlayerID, now Time) StateMessage {
	return StateMessage{"state", s.Seq, now, you, s.Chat, s.View(you)}
}
