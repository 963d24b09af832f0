package room

import "slices"

// maxBanned bounds the state. Past it, the oldest ban is forgotten.
const maxBanned = 256

// removedName stands in for a name that may be why its player was removed.
const removedName = "Removed player"

// Lock is the host closing the room to newcomers, or opening it again.
type Lock struct {
	Player PlayerID
	Locked bool
}

func (c Lock) decide(s *state, _ moment) ([]fact, error) {
	switch {
	case c.Player != s.Host:
		return nil, errNotHost
	case c.Locked == s.Locked:
		return nil, nil
	}
	return []fact{locked{c.Locked}}, nil
}

type locked struct {
	Locked bool `json:"locked"`
}

func (locked) name() string { return "locked" }

func (f locked) apply(s *state, _ Time) error {
	s.Locked = f.Locked
	return nil
}

// Remove is the host taking Target's seat away for good.
type Remove struct {
	Player PlayerID
	Target PlayerID
}

func (c Remove) decide(s *state, _ moment) ([]fact, error) {
	switch {
	case c.Player != s.Host:
		return nil, errNotHost
	case c.Target == c.Player:
		return nil, BadRequest("The host can't remove themselves.")
	case s.player(c.Target) == nil:
		return nil, errNoPlayer
	}
	target := s.player(c.Target)
	f := removed{Player: target.ID, Banned: target.Bot == ""}
	if s.holdsPairs(target) {
		// Otherwise a host could win by removing whoever leads.
		f.Stays = &profile{
			ID: target.ID, Name: removedName, Removed: true, progress: target.progress,
			Wins: target.Wins, Seat: target.Seat, Badge: target.Badge, Bot: target.Bot, Team: target.Team,
		}
		f.Stays.WaitUntil, f.Stays.Hint = 0, nil
	}
	return []fact{f}, nil
}

// holdsPairs reports whether p has pairs in a result that is still to come.
func (s *state) holdsPairs(p *player) bool { return s.Round.open() && p.Score+p.Carried > 0 }

type removed struct {
	Player PlayerID `json:"player"`
	Banned bool     `json:"banned,omitzero"` // false for a bot, or if a newcomer only needed the seat
	Stays  *profile `json:"stays,omitzero"`  // what is left of them in the round
}

func (removed) name() string { return "removed" }

func (f removed) public() any { return removed{Player: f.Player, Stays: f.Stays} }

func (f removed) apply(s *state, _ Time) error {
	s.Players = slices.DeleteFunc(s.Players, func(p *player) bool { return p.ID == f.Player })
	delete(s.Round.Copies, f.Player)
	if f.Stays != nil {
		s.Round.Removed = append(s.Round.Removed, *f.Stays)
	}
	if f.Banned {
		s.Banned = append(s.Banned[max(0, len(s.Banned)+1-maxBanned):], f.Player)
	}
	return nil
}
