package game

import (
	"slices"
	"time"
)

// A club's room is used an evening at a time. Whoever is host may lock it, remove someone or set house
// rules, but only until the evening ends. The room is then as good as new, but for its settings and its record.

// eveningGap is how long a club goes without play before its evening is over.
const eveningGap = 4 * time.Hour

// An evening is zero between two, and in a room that is no club.
type evening struct {
	EndsAt Time       `json:"endsAt"`
	Banned []PlayerID `json:"banned,omitempty"`
}

func (s *State) prolongEvening(at Time) { s.Evening.EndsAt = at.Add(eveningGap) }

// welcome begins an evening. Only a player who finds the room empty prolongs one, or a screen that is
// left on might do so for ever. An owner who comes in has the role back from whoever was handed it.
func (s *State) welcome(id PlayerID, at Time) {
	alone := !slices.ContainsFunc(s.Players, func(p *Player) bool { return p.ID != id && p.Bot == "" && p.here() })
	if s.Evening.EndsAt == 0 || alone && !s.Player(id).Watching {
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

// adjourn first gives a result to a round that was abandoned, in the month in which it was played.
func (s *State) adjourn(m Moment) (facts []Fact, err error) {
	if s.Round.Open() {
		facts = append(facts, s.end(s.endingNow(m.Now), s.Round.LastMoveAt()))
	}
	f := adjourned{Players: []PlayerID{}, House: s.Club.House}
	for p := range s.Those((*Player).here) {
		f.Players = append(f.Players, p.ID)
	}
	return append(facts, f), nil
}

// adjourned ends an evening.
type adjourned struct {
	Players []PlayerID `json:"players"` // and spectators, who stay
	House   HouseRules `json:"house"`
}

func (adjourned) Type() string { return "adjourned" }

func (f adjourned) Apply(s *State, at Time) error {
	s.Players = slices.DeleteFunc(s.Players, func(p *Player) bool { return !slices.Contains(f.Players, p.ID) })
	for _, p := range s.Players {
		p.progress, p.Wins, p.Ready, p.Fields = progress{}, 0, false, p.Fields.Lasting()
	}
	if s.Player(s.Host) == nil {
		s.Host = ""
	}
	s.enter(Lobby)
	s.Round, s.Evening, s.Chat = Round{}, evening{}, nil
	s.Locked, s.Owner = false, ""
	return moderated{House: f.House}.Apply(s, at)
}
