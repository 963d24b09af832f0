package game

import (
	"slices"
	"time"
)

// Start is the host beginning a round, whoever is ready, or a guest doing so for a
// host who is idle.
type Start struct {
	Player PlayerID
	Now    bool // with no countdown
}

func (c Start) Decide(s *State, m Moment) ([]Fact, error) {
	if !s.Settings.Surprise {
		return c.begin(s, m)
	}
	drawn := *s
	drawn.Settings = s.Settings.surprised(m.Seed)
	facts, err := c.begin(&drawn, m)
	if err != nil {
		return nil, err
	}
	return append([]Fact{Configured{Settings: drawn.Settings}}, facts...), nil
}

func (c Start) begin(s *State, m Moment) ([]Fact, error) {
	switch err := s.MayChangeRounds(c.Player); {
	case c.Player != s.Host:
		return s.startAsGuest(c.Player, m.Now)
	case err != nil:
		return nil, err
	case c.Now || s.Settings.Countdown == 0:
		return s.deal(m)
	}
	return []Fact{s.CountdownFrom(m.Now)}, nil
}

// MayChangeRounds refuses a new round or new settings while others depend on this one.
func (s *State) MayChangeRounds(id PlayerID) error {
	switch {
	case id != s.Host:
		return ErrNotHost
	case s.BetweenRounds(), s.WaitsForPlayer():
		return nil
	}
	return ErrInProgress
}

// WaitsForPlayer reports whether a private round is being played.
func (s *State) WaitsForPlayer() bool { return s.Phase == Playing && s.RoundMode().Private }

// CountdownFrom returns a countdown of the length that the settings give.
func (s *State) CountdownFrom(now Time) Counting {
	return Counting{StartsAt: now.Add(time.Duration(s.Settings.Countdown) * time.Second)}
}

// Counting begins a countdown. Its fields are the room's until that ends.
type Counting struct {
	StartsAt Time     `json:"startsAt"`
	By       PlayerID `json:"startedBy,omitzero"` // a guest
	Fields   Fields   `json:",embed"`
}

func (Counting) Type() string { return "countdown" }

func (f Counting) Apply(s *State, _ Time) error {
	s.Phase, s.StartsAt, s.StartedBy, s.Fields = countdown, f.StartsAt, f.By, s.Fields.With(f.Fields)
	return nil
}

// dealDue is the timer that ends the countdown. The board isn't dealt before
// then, so there is nothing to leak.
func (s *State) dealDue() (Time, bool) { return s.StartsAt, s.Phase == countdown }

func (s *State) deal(m Moment) ([]Fact, error) { return s.NextMode().Deal(s, m) }

// DealFrom returns the facts that start a round on a board of these settings.
func (s *State) DealFrom(settings Settings, t Terms, seed uint64) ([]Fact, error) {
	if settings.Seed != nil {
		seed = uint64(*settings.Seed)
	}
	dealt, err := settings.Deal(t.Gravity, seed)
	if t.Faces = settings.Faces; err == nil && settings.PackPlan != nil {
		dealt, t.Faces, err = settings.dress(dealt, seed)
	}
	if err != nil {
		return nil, err
	}
	return s.Begin(dealt, t, seed), nil
}

// Begin returns the facts that start a round on a board.
func (s *State) Begin(dealt *Board, t Terms, seed uint64) []Fact {
	present := []PlayerID{}
	for p := range s.Present() {
		present = append(present, p.ID)
	}
	mode := s.book.ModeOf(t)
	facts := []Fact{Started{s.Round.Number + 1, dealt, present, t, t.Series > 0 && !s.InSeries(), mode.OwnBoards, s.newMembers()}}
	if facts = append(facts, mode.AfterDeal(s)...); dealt.Stuck() {
		facts = append(facts, Shuffled{Board: dealt.Reshuffled(seed)})
	}
	return facts
}

// Started deals a round.
type Started struct {
	Round   int        `json:"round"`
	Board   *Board     `json:"board"`
	Players []PlayerID `json:"players"`
	Terms
	NewSeries bool `json:"newSeries,omitzero"`
	OwnBoards bool `json:"ownBoards,omitzero"` // which follows from the mode, and so is not stored

	NewMembers []PlayerID `json:"newMembers,omitzero" secret:"true"` // of the club
}

func (Started) Type() string { return "started" }

// spareMoves is room for a round's shuffles, so that its moves need never be copied.
const spareMoves = 4

func (f Started) Apply(s *State, at Time) error {
	mode := s.book.ModeOf(f.Terms)
	switch {
	case f.Board == nil:
		return errNoBoard
	case mode == nil:
		return Unknown("mode", f.Mode)
	}
	afresh := func(p *Profile) {
		p.Fields = p.Fields.Lasting().With(mode.CarryOver(p, f.Terms))
		p.progress, p.Ready = progress{}, false
	}
	removed, entrants := s.Round.Removed, s.entrantsWith(f.Players)
	s.carryReview(mode.IsNextLevel(s, f.Terms))
	s.enter(Playing)
	s.Round = Round{Number: f.Round, StartedAt: at, Terms: f.Terms, Deal: f.Board, Board: f.Board, Entrants: entrants}
	s.Round.Moves = make(Moves, 0, s.Round.Pairs()+spareMoves)
	s.Settings.Seed = nil // a rematch is not the same deal again
	if f.Faces != nil && f.Faces.Parts > 1 && f.Faces.Pack == s.Settings.Pack {
		s.Settings.NextEntry = f.Faces.Next
	}
	for _, p := range removed {
		if afresh(&p); mode.Pairs(&p) > 0 {
			s.Round.Removed = append(s.Round.Removed, p)
		}
	}
	for _, p := range s.Players {
		afresh(&p.Profile)
		if p.IdleSince, p.Benched = at, !slices.Contains(f.Players, p.ID); f.NewSeries {
			p.Wins = 0
		}
	}
	return s.enrol(f.NewMembers)
}
