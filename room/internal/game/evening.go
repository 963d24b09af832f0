package game

import (
	"slices"
	"time"
)

// A club's room is used an evening at a time. Whoever is host may lock it or remove someone,
// but only until the evening ends. The room is then as good as new, but for its settings and its record.

// eveningGap is how long a club goes without play before its evening is over.
const eveningGap = 4 * time.Hour

// An evening is zero between two, and in a room that is no club.
type evening struct {
	EndsAt Time       `json:"endsAt"`
	Banned []PlayerID `json:"banned,omitempty"`
}

func (s *State) prolongEvening(at Time) { s.Evening.EndsAt = at.Add(eveningGap) }

// welcome begins an evening. It doesn't prolong one, or a screen that is left on might do so for ever.
// An owner who comes in has the role back from whoever was handed it.
func (s *State) welcome(id PlayerID, at Time) {
	if s.Evening.EndsAt == 0 {
		s.prolongEvening(at)
	}
	if s.Club.hasOwner(id) {
		s.Owner = ""
	}
}

func (s *State) adjournmentDue() (Time, bool) {
	if s.Evening.EndsAt == 0 {
		return 0, false
	}
	return max(s.Evening.EndsAt, s.Round.LastMoveAt().Add(eveningGap)), true
}

// adjourn first gives a result to a round that was abandoned.
func (s *State) adjourn(m Moment) (facts []Fact, err error) {
	if s.Round.Open() {
		facts = append(facts, s.end(Stopped, m.Now))
	}
	f := adjourned{Players: []PlayerID{}, House: s.House}
	for p := range s.Those((*Player).here) {
		f.Players = append(f.Players, p.ID)
	}
	// A stand-in who kept the role and went home would leave the club with no host.
	f.House.KeepRole = f.House.KeepRole && (s.Host == "" || s.Club.hasOwner(s.Host))
	return append(facts, f), nil
}

// adjourned ends an evening.
type adjourned struct {
	Players []PlayerID `json:"players"` // and spectators, who stay
	House   HouseRules `json:"house"`
}

func (adjourned) Type() string { return "adjourned" }

func (f adjourned) Apply(s *State, _ Time) error {
	s.Players = slices.DeleteFunc(s.Players, func(p *Player) bool { return !slices.Contains(f.Players, p.ID) })
	for _, p := range s.Players {
		p.progress, p.Wins, p.Ready, p.Fields = progress{}, 0, false, p.Fields.Lasting()
	}
	if s.Player(s.Host) == nil {
		s.Host = ""
	}
	s.enter(Lobby)
	s.Round, s.Evening, s.Chat, s.House = Round{}, evening{}, nil, f.House
	s.Locked, s.Owner = false, ""
	return nil
}
