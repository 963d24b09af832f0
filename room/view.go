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
	Watchers []watcher    `json:"watchers"`
	Board    *board       `json:"-"`
	Pairs    int          `json:"pairs"`

	Removed        []profile `json:"removed,omitempty"`
	GuestsMayStart bool      `json:"guestsMayStart,omitzero"`

	StartsAt  Time     `json:"startsAt,omitzero"`
	StartedBy PlayerID `json:"startedBy,omitzero"`
	Next      level    `json:"next,omitzero"`
	StartedAt Time     `json:"startedAt,omitzero"`
	EndedAt   Time     `json:"endedAt,omitzero"`
	Daily     string   `json:"daily,omitzero"`
	Undos     int      `json:"undos,omitzero"`
	Redos     int      `json:"redos,omitzero"`
	terms
	outcome
}

type settingsView struct {
	openSettings
	Outline []string `json:"outline,omitempty"`
}

func (s settings) view() settingsView { return settingsView{s.openSettings, s.Shape.Outline()} }

// view shows the board that you see, who may be nobody.
func (s *state) view(you PlayerID) view {
	v := view{
		Code:     s.Code,
		Phase:    s.Phase,
		Round:    s.Round.Number,
		Host:     s.Host,
		Locked:   s.Locked,
		Settings: s.Settings.view(),
		Players:  []profile{},
		Watchers: []watcher{},
		Pairs:    s.Round.pairs(),

		Removed:        s.Round.Removed,
		GuestsMayStart: s.GuestsMayStart,

		StartsAt:  s.StartsAt,
		StartedBy: s.StartedBy,
		Next:      s.Next,
		StartedAt: s.Round.StartedAt,
		EndedAt:   s.Round.EndedAt,
		Daily:     s.Daily.Day,
		terms:     s.Round.terms,
		outcome:   s.Round.Outcome,
	}
	v.TeamWins = s.teamWins()
	for _, p := range s.Players {
		if p.listed() {
			v.Players = append(v.Players, p.profile)
		} else if p.Watching && p.Connected {
			v.Watchers = append(v.Watchers, watcher{p.ID, p.Name})
		}
	}
	if s.Settings.mode().unhurried {
		v.Undos, v.Redos = len(s.Round.Moves), len(s.Round.Undone)
	}
	if s.Round.Number > 0 && s.Round.PausedAt == 0 {
		v.Board = s.Round.boardOf(you)
	}
	return v
}

func (v view) appendJSON(b []byte) []byte {
	fields := mustMarshal(v)
	b = append(b, fields[:len(fields)-1]...)
	return append(v.Board.appendField(b), '}')
}

// View returns the protocol's room object, as JSON.
func (r *Room) View() []byte { return r.state.view("").appendJSON(nil) }

// StateMessage returns the protocol's state message for one player, as JSON.
func (r *Room) StateMessage(you PlayerID, now Time) []byte {
	b := appendFields([]byte(`{"type":"state"`), struct {
		Seq  uint64     `json:"seq"`
		Now  Time       `json:"now"`
		You  PlayerID   `json:"you"`
		Chat []chatLine `json:"chat"`
	}{r.state.Seq, now, you, append([]chatLine{}, r.state.Chat...)})
	return append(r.state.view(you).appendJSON(append(b, `,"room":`...)), '}')
}
