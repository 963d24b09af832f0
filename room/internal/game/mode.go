package game

import (
	"math"
	"time"
)

// A Mode is one way to play. The core asks what a mode has or does, and never which it is.
type Mode struct {
	Name string

	Contested bool // two rivals can reach for one pair, so there are photo finishes
	OwnBoards bool // each player gets a copy of the deal, and the first to clear theirs wins

	// In an Unhurried round, a board with no move stays so until its player chooses.
	Unhurried bool

	// A Private room is one person's, and in this mode, from when it is made. Its round waits
	// for them, and they may leave it for another at any time.
	Private bool

	// For returns the mode of a round with these terms, if its rounds don't all have the same traits.
	For func(Terms) *Mode

	Rules
	Help     Help  // nil if there is none to ask for
	Crowd    Crowd // nil unless it is for one
	Settings []Setting
	Feature
}

// A Feature is what can happen in a room. A mode's timers run only while it is in play or next.
type Feature struct {
	Verbs  []Verb
	Events []Fact // a zero value of each type
	Timers []Timer
}

// Rules are where modes differ. A mode embeds [Standard], and overrides what it needs to.
// None of them changes the state, except React.
type Rules interface {
	// Vet may refuse a command before the core decides it.
	Vet(s *State, c Command, now Time) error

	// React changes the mode's fields by a fact that has just been applied.
	React(s *State, f Fact)

	// Show changes what a player sees of the room. They may be nobody.
	Show(s *State, you PlayerID, v *View)

	// Deal returns the facts that start a round.
	Deal(s *State, m Moment) ([]Fact, error)

	// Prepare changes the terms of a round before it is dealt.
	Prepare(s *State, t *Terms, now Time)

	// AfterDeal returns what follows a deal at once. s is still as it was before.
	AfterDeal(s *State) []Fact

	// CarryOver returns the fields that a player takes from the last round into one with these terms.
	CarryOver(p *Profile, t Terms) Fields

	// Plays reports whether a seated player has a part in the round.
	Plays(s *State, p *Profile) bool

	// IsNextLevel reports whether a round with these terms goes on from the last, in one game.
	IsNextLevel(s *State, t Terms) bool

	// Held returns the most recent span in which a player was not to claim.
	Held(p *Player) Span

	// Hindrance returns how many times as long as usual a bot takes to find its next pair.
	Hindrance(p *Player) float64

	// OnPair returns the fields of the event that gives a player a point. In a photo finish
	// it is the loser's, who is otherwise nil.
	OnPair(s *State, taker, loser *Player, sent Time) Fields

	// AllowPause refuses to stop the round's clock. One that may be stopped also stops when its player goes.
	AllowPause(s *State) error

	// DoneAt returns when the round ends, if it has been played out.
	DoneAt(s *State) (at Time, done bool)

	// Onward returns what follows a round that is played out in place of a result, or nil.
	Onward(s *State, now Time) Fact

	// Pairs returns how many a player has in the result that is to come.
	Pairs(p *Profile) int

	// Merit ranks a player: more is better, and a team's is added up.
	Merit(s *State, p *Profile) int64

	// TeamOf returns the team with which a player wins or loses, or 0 for none.
	TeamOf(s *State, p *Profile) int

	// KeepsSides reports whether the next round has the sides of the last, as a series needs.
	KeepsSides(s *State) bool

	// Conclude returns the round's result.
	Conclude(s *State, why Ending) Ended
}

// Standard is the rules of a race, on one board or on a board each.
type Standard struct{}

//revive:disable:exported Each method is described in Rules.

func (Standard) Vet(*State, Command, Time) error              { return nil }
func (Standard) React(*State, Fact)                           {}
func (Standard) Show(*State, PlayerID, *View)                 {}
func (Standard) Prepare(*State, *Terms, Time)                 {}
func (Standard) AfterDeal(*State) []Fact                      { return nil }
func (Standard) CarryOver(*Profile, Terms) Fields             { return nil }
func (Standard) Plays(*State, *Profile) bool                  { return true }
func (Standard) IsNextLevel(*State, Terms) bool               { return false }
func (Standard) Held(*Player) Span                            { return Span{} }
func (Standard) Hindrance(*Player) float64                    { return 1 }
func (Standard) OnPair(*State, *Player, *Player, Time) Fields { return nil }
func (Standard) AllowPause(*State) error                      { return errNoPause }
func (Standard) Onward(*State, Time) Fact                     { return nil }
func (Standard) Pairs(p *Profile) int                         { return p.Score }
func (Standard) TeamOf(*State, *Profile) int                  { return 0 }
func (Standard) KeepsSides(*State) bool                       { return true }

func (Standard) Deal(s *State, m Moment) ([]Fact, error) {
	t := Terms{Mode: s.Settings.Mode, Gravity: s.Settings.Gravity, Series: s.Settings.Series}
	if limit := s.Settings.TimeLimit; limit > 0 {
		t.EndsAt = m.Now.Add(time.Duration(limit) * time.Second)
	}
	s.NextMode().Prepare(s, &t, m.Now)
	return s.DealFrom(s.Settings, t, m.Seed)
}

func (Standard) DoneAt(s *State) (Time, bool) {
	if s.RoundMode().OwnBoards {
		return s.AllClearedAt(ReturnGrace)
	}
	return s.Round.lastOwnTime(), s.Round.Board.Len() == 0
}

func (Standard) Merit(s *State, p *Profile) int64 {
	if took := s.Round.timeOf(p); took > 0 {
		return math.MaxInt64 - took
	}
	return int64(s.RoundMode().Pairs(p))
}

func (Standard) Conclude(s *State, why Ending) Ended {
	if why == Stopped && s.firstClearedAt() != 0 {
		why = PlayedOut // the win stands, though the host won't wait for the rest
	}
	return s.Result(why, why != Stopped)
}

//revive:enable:exported

// isFixed reports whether a room has the mode from when it is made, or never.
func (m *Mode) isFixed() bool { return m.Private || m.Crowd != nil }

// RoundMode returns the mode of the round that is being played, or was last. There must be one.
func (s *State) RoundMode() *Mode { return s.book.ModeOf(s.Round.Terms) }

// NextMode returns the one that the settings name.
func (s *State) NextMode() *Mode { return s.book.Mode(s.Settings.Mode) }

// mode returns the round's until that has its result, and then the next round's.
func (s *State) mode() *Mode {
	if s.Round.Open() {
		return s.RoundMode()
	}
	return s.NextMode()
}
