package game

import "slices"

// maxBanned bounds the state. Past it, the oldest ban is forgotten.
const maxBanned = 256

// removedName stands in for a name that may be why its player was removed.
const removedName = "Removed player"

// admits refuses someone who has been removed, or whom a lock keeps out.
func (s *State) admits(id PlayerID) error {
	switch {
	case s.Player(id) != nil, s.Club.hasOwner(id):
		return nil
	case slices.Contains(s.Banned, id), slices.Contains(s.Evening.Banned, id):
		return ErrRemoved
	case s.Club.hasMember(id):
		return nil
	case s.Club.isMembersOnly():
		return errMembersOnly
	case s.Locked:
		return errLocked
	}
	return nil
}

// Lock is the host closing the room to newcomers, or opening it again.
type Lock struct {
	Player PlayerID
	Locked bool
}

func (c Lock) Decide(s *State, _ Moment) ([]Fact, error) {
	switch {
	case c.Player != s.Host:
		return nil, ErrNotHost
	case c.Locked == s.Locked:
		return nil, nil
	}
	return []Fact{Locked{c.Locked}}, nil
}

// Locked closes the room to newcomers, or opens it.
type Locked struct {
	Locked bool `json:"locked"`
}

func (Locked) Type() string { return "locked" }

func (f Locked) Apply(s *State, _ Time) error {
	s.Locked = f.Locked
	return nil
}

// Remove is the host taking Target's seat away for good, or in a club for the evening.
type Remove struct {
	Player PlayerID
	Target PlayerID
}

func (c Remove) Decide(s *State, _ Moment) ([]Fact, error) {
	switch {
	case c.Player != s.Host:
		return nil, ErrNotHost
	case c.Target == c.Player:
		return nil, BadRequest("The host can't remove themselves.")
	case s.Player(c.Target) == nil:
		return nil, errNoPlayer
	case s.Club.hasOwner(c.Target):
		return nil, Refuse("not_allowed", "An owner of the club can't be removed from its room.")
	}
	return []Fact{s.removalOf(s.Player(c.Target))}, nil
}

func (s *State) removalOf(target *Player) removed {
	f := removed{Player: target.ID, Banned: target.Bot == ""}
	if s.holdsPairs(target) {
		// Otherwise a host could win by removing whoever leads.
		f.Stays = &Profile{
			ID: target.ID, Name: removedName, Removed: true, progress: target.progress,
			Wins: target.Wins, Seat: target.Seat, Badge: target.Badge, Avatar: target.Avatar, Bot: target.Bot,
			Fields: target.Fields.OfStanding(s.Round.Mode),
		}
		f.Stays.Hint = nil
	}
	return f
}

// holdsPairs reports whether p has pairs in a result that is still to come.
func (s *State) holdsPairs(p *Player) bool {
	return s.Round.Open() && s.RoundMode().Pairs(&p.Profile) > 0
}

type removed struct {
	Player PlayerID `json:"player"`
	Banned bool     `json:"banned,omitzero" secret:"true"` // false for a bot, or if a newcomer only needed the seat
	Stays  *Profile `json:"stays,omitzero"`                // what is left of them in the round

	DropsChat bool `json:"dropsChat,omitzero"` // their lines go too
}

func (removed) Type() string { return "removed" }

func (f removed) Apply(s *State, _ Time) error {
	s.Players = slices.DeleteFunc(s.Players, func(p *Player) bool { return p.ID == f.Player })
	delete(s.Round.Copies, f.Player)
	if f.DropsChat {
		s.Chat = slices.DeleteFunc(slices.Clone(s.Chat), func(line chatLine) bool { return line.Player == f.Player })
	}
	if f.Stays != nil {
		s.Round.Removed = append(s.Round.Removed, *f.Stays)
	}
	if s.Host == f.Player {
		s.Host = ""
	}
	switch byAdmin := f.DropsChat; {
	case !f.Banned:
	case s.Club != nil && !byAdmin:
		s.Evening.Banned = withBan(s.Evening.Banned, f.Player)
	default:
		s.Banned = withBan(s.Banned, f.Player)
	}
	return nil
}

func withBan(banned []PlayerID, id PlayerID) []PlayerID {
	return append(banned[max(0, len(banned)+1-maxBanned):], id)
}
