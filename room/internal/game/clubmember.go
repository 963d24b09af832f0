package game

// How people come into a club and go from it, apart from a deal.

import (
	"slices"

	"lianlian/room/internal/club"
)

var errNoMember = Refuse("no_player", "The club has no such member.")

// joinClub makes a member of someone who has the link, for its daily board. A member who
// sends it gives the record their latest name and face.
type joinClub struct {
	joinClubArgs
	by Sender
}

func (c joinClub) Decide(s *State, m Moment) ([]Fact, error) {
	id := c.by.Player
	switch err := s.admits(id); {
	case s.Club == nil:
		return nil, ErrNoClub
	case s.Club.hasMember(id):
		return c.refresh(s, m), nil
	case isAdmin(id):
		return nil, errAdminWatches
	case err != nil:
		return nil, err
	case len(s.Club.Record.Members) >= club.MaxMembers:
		return nil, errClubFull
	}
	if p := s.Player(id); p != nil {
		return []Fact{enrolled{p.person()}}, nil
	}
	person, _, err := c.person(s, &Profile{ID: id}, m)
	if err != nil {
		return nil, err
	}
	return []Fact{enrolled{person}}, nil
}

// refresh leaves a member as they were if the room wouldn't let them choose that name.
func (c joinClub) refresh(s *State, m Moment) []Fact {
	was := s.Club.Record.Member(string(c.by.Player)).Person
	if p := s.Player(c.by.Player); p != nil && p.NameGiven {
		return nil
	}
	is, given, err := c.person(s, &Profile{ID: c.by.Player, Avatar: was.Avatar}, m)
	if err != nil || given || is == was {
		return nil
	}
	return []Fact{enrolled{is}}
}

func (c joinClub) person(s *State, who *Profile, m Moment) (_ club.Person, nameGiven bool, err error) {
	join := Join{Name: c.Name, Avatar: c.Avatar, Filter: c.by.Filter}
	name, nameGiven, err := s.nameOnArrival(join, who, m.Seed)
	return club.Person{ID: string(who.ID), Name: name, Avatar: s.avatarOnArrival(join, who, m.Seed)}, nameGiven, err
}

// enrolled adds a member, or renames one in the record alone.
type enrolled struct {
	Member club.Person `json:"member"`
}

func (enrolled) Type() string { return "enrolled" }

func (f enrolled) Apply(s *State, _ Time) error {
	if s.Club == nil {
		return ErrNoClub
	}
	s.setRecord(s.Club.Record.With(f.Member))
	return nil
}

// leaveClub is a member deleting their own place.
type leaveClub struct {
	Player PlayerID
}

func (c leaveClub) Decide(s *State, m Moment) ([]Fact, error) {
	if !s.Club.hasMember(c.Player) {
		return nil, nil
	}
	return s.Club.parting(unenrolled{Player: c.Player}, m.Now), nil
}

// parting returns the facts of a member's going. A club that loses its only owner passes to the
// member with the most rounds, and one that loses its last member ends.
func (c *Club) parting(f unenrolled, now Time) []Fact {
	f.Month = c.monthAt(now)
	owners := slices.DeleteFunc(slices.Clone(c.Owners), func(id PlayerID) bool { return id == f.Player })
	switch heir := PlayerID(c.Record.Without(string(f.Player)).Regular()); {
	case heir == "":
		return []Fact{disbanded{}}
	case len(owners) == len(c.Owners):
		return []Fact{f}
	case len(owners) == 0:
		owners = []PlayerID{heir}
	}
	return []Fact{c.ownedBy(owners), f}
}

// removeMember is an owner taking someone out of the club and its room, for good.
type removeMember struct {
	Player, Target PlayerID
}

func (c removeMember) Decide(s *State, m Moment) ([]Fact, error) {
	switch err := s.mayManage(c.Player); {
	case err != nil:
		return nil, err
	case c.Target == c.Player:
		return nil, BadRequest("An owner can't remove themselves.")
	case !s.Club.hasMember(c.Target):
		return nil, errNoMember
	case c.Target == s.Club.Owners[0]:
		return nil, errFirstOwner
	}
	var facts []Fact
	if p := s.Player(c.Target); p != nil {
		facts = append(facts, s.removalOf(p))
	}
	return append(facts, s.Club.parting(unenrolled{Player: c.Target, Banned: true}, m.Now)...), nil
}

type unenrolled struct {
	Player PlayerID `json:"player"`
	Banned bool     `json:"banned,omitzero" secret:"true"`
	Month  string   `json:"month" secret:"true"` // so that the one before has its champion first
}

func (unenrolled) Type() string { return "unenrolled" }

func (f unenrolled) Apply(s *State, _ Time) error {
	if s.Club == nil {
		return ErrNoClub
	}
	if s.setRecord(s.Club.Record.In(f.Month).Without(string(f.Player))); f.Banned {
		s.Banned = withBan(s.Banned, f.Player)
	}
	return nil
}

// restorePlace is an owner giving a member's place to the player whom they have become, after
// losing their token. That player is in the room, or a member too. It is the first owner's way back
// as well, so the second may give their place.
type restorePlace struct {
	Player, Member, To PlayerID
}

func (c restorePlace) Decide(s *State, m Moment) ([]Fact, error) {
	switch err := s.mayManage(c.Player); {
	case err != nil:
		return nil, err
	case !s.Club.hasMember(c.Member):
		return nil, errNoMember
	case c.To == c.Member || c.To == c.Player || c.Member == c.Player:
		return nil, BadRequest("A place goes from one other player to another.")
	case !s.BetweenRounds() && (s.Player(c.Member) != nil || s.Player(c.To) != nil):
		return nil, ErrInProgress
	}
	f := placeRestored{From: c.Member, Was: s.Club.Record.Member(string(c.Member)).Name, By: c.Player, Month: s.Club.monthAt(m.Now)}
	switch p, member := s.Player(c.To), s.Club.Record.Member(string(c.To)); {
	case member != nil:
		f.To = member.Person
	case p != nil && p.Bot == "" && !isAdmin(p.ID):
		f.To = p.person()
	default:
		return nil, errNoPlayer
	}
	if !s.Club.hasOwner(c.Member) {
		return []Fact{f}, nil
	}
	owners := slices.Clone(s.Club.Owners)
	owners[slices.Index(owners, c.Member)] = c.To
	return []Fact{f, s.Club.ownedBy(owners)}, nil
}

type placeRestored struct {
	From  PlayerID    `json:"from"`
	Was   string      `json:"was"` // their name
	To    club.Person `json:"to"`
	By    PlayerID    `json:"by"`
	Month string      `json:"month" secret:"true"` // as in [unenrolled]
}

func (placeRestored) Type() string { return "placeRestored" }

func (f placeRestored) Apply(s *State, at Time) error {
	if !s.Club.hasMember(f.From) {
		return errNoMember
	}
	s.setRecord(s.Club.Record.In(f.Month).Restoring(string(f.From), f.To, string(f.By), int64(at)))
	return nil
}
