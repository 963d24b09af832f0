package game

// What a club's owners may do. They need no seat for it.

import "slices"

var errNotOwner = Refuse("not_owner", "Only an owner of the club may do that.")

type (
	editArgs struct {
		Name        *string `json:"name,omitzero"`
		Zone        *string `json:"zone,omitzero"`
		MembersOnly *bool   `json:"membersOnly,omitzero"`
	}
	ownersArgs struct {
		Owners *[]PlayerID `json:"owners"`
	}
	restoreArgs struct {
		Member *PlayerID `json:"member"`
		Player *PlayerID `json:"player"`
	}
	joinClubArgs struct {
		Name   string `json:"name"`
		Avatar string `json:"avatar,omitzero"`
	}
)

// ClubVerbs are the core's commands that concern a club.
var ClubVerbs = []Verb{
	NewVerb("keep", func(a keepArgs, by Sender) Command { return keep{a, by} }),
	NewVerb("editClub", func(a editArgs, by Sender) Command { return editClub{a, by} }),
	NewVerb("setOwners", func(a ownersArgs, by Sender) Command { return setOwners{by.Player, *a.Owners} }),
	NewVerb("deleteClub", func(_ struct{}, by Sender) Command { return deleteClub{by.Player} }),
	NewVerb("joinClub", func(a joinClubArgs, by Sender) Command { return joinClub{a, by} }),
	NewVerb("leaveClub", func(_ struct{}, by Sender) Command { return leaveClub{by.Player} }),
	NewVerb("removeMember", func(a playerArgs, by Sender) Command { return removeMember{by.Player, *a.Player} }),
	NewVerb("restorePlace", func(a restoreArgs, by Sender) Command { return restorePlace{by.Player, *a.Member, *a.Player} }),
}

func (s *State) mayManage(id PlayerID) error {
	switch {
	case s.Club == nil:
		return ErrNoClub
	case !s.Club.hasOwner(id):
		return errNotOwner
	}
	return nil
}

type editClub struct {
	editArgs
	by Sender
}

func (c editClub) Decide(s *State, _ Moment) ([]Fact, error) {
	if err := s.mayManage(c.by.Player); err != nil {
		return nil, err
	}
	was := s.Club.Charter
	is, err := s.amended(was, c.editArgs, c.by)
	if err != nil || is.Name == was.Name && is.Zone == was.Zone && is.MembersOnly == was.MembersOnly {
		return nil, err
	}
	return []Fact{chartered{Charter: is}}, nil
}

func (s *State) amended(c Charter, edit editArgs, by Sender) (_ Charter, err error) {
	if edit.Name != nil {
		if c.Name, err = clubNameText.Clean(*edit.Name); err != nil {
			return c, err
		} else if s.blocks(by.Filter, c.Name) {
			return c, errFiltered
		}
	}
	if edit.Zone != nil {
		if _, err := zoneNamed(*edit.Zone); err != nil {
			return c, err
		}
		c.Zone = *edit.Zone
	}
	if edit.MembersOnly != nil {
		c.MembersOnly = *edit.MembersOnly
	}
	return c, nil
}

// setOwners names a second owner, drops one, or hands the club over. The second may
// only step down.
type setOwners struct {
	Player PlayerID
	Owners []PlayerID
}

func (c setOwners) Decide(s *State, _ Moment) ([]Fact, error) {
	switch err := s.mayManage(c.Player); {
	case err != nil:
		return nil, err
	case len(c.Owners) != 1 && (len(c.Owners) != 2 || c.Owners[0] == c.Owners[1]):
		return nil, BadRequest("A club has one owner, or two.")
	case c.Player != s.Club.Owners[0] && !slices.Equal(c.Owners, s.Club.Owners[:1]):
		return nil, errFirstOwner
	case slices.ContainsFunc(c.Owners, func(id PlayerID) bool { return !s.Club.hasMember(id) }):
		return nil, errNoMember
	case slices.Equal(c.Owners, s.Club.Owners):
		return nil, nil
	}
	return []Fact{s.Club.ownedBy(c.Owners)}, nil
}

var errFirstOwner = Refuse("not_owner", "Only the club's first owner may do that.")

func (c *Club) ownedBy(owners []PlayerID) chartered {
	charter := c.Charter
	charter.Owners = owners
	return chartered{Charter: charter}
}

type deleteClub struct {
	Player PlayerID
}

func (c deleteClub) Decide(s *State, _ Moment) ([]Fact, error) {
	if err := s.mayManage(c.Player); err != nil {
		return nil, err
	}
	return []Fact{disbanded{}}, nil
}

// disbanded deletes a club's record. A timer then closes the room. That takes a second event
// because a checkpoint is of the state before one, and only a checkpoint rids the store of the record.
type disbanded struct{}

func (disbanded) Type() string { return "disbanded" }

func (disbanded) Apply(s *State, _ Time) error {
	s.Club, s.Evening, s.Chat, s.Disbanded = nil, evening{}, nil, true
	return nil
}

func (s *State) closingDue() (Time, bool) { return 0, s.Disbanded }

func (s *State) close(m Moment) ([]Fact, error) { return Close{}.Decide(s, m) }
