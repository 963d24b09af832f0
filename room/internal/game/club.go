package game

// A club is a room that is kept, with a record of its rounds in its own state. So the
// record is exact, and is stored together with each result.

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"lianlian/room/internal/club"
)

// A Club is never changed in place, since copies of the state share it.
type Club struct {
	Charter
	Key    string      `json:"key"` // names its daily boards, whose replays must not give its code away
	Record club.Record `json:"record"`
	House  HouseRules  `json:"house,omitzero"` // as an owner last left them
}

// A Charter is what a club's owners have chosen.
type Charter struct {
	Name        string     `json:"name"`
	Zone        string     `json:"zone"`   // in which its days and months turn
	Owners      []PlayerID `json:"owners"` // one or two
	MembersOnly bool       `json:"membersOnly,omitzero"`
}

var (
	clubNameText = textRule{"A club's name", 32, 600}

	// ErrNoClub refuses what only a club has.
	ErrNoClub = Refuse("no_club", "This room is no club.")

	errMembersOnly = &Refusal{Reason: "locked", Cause: "members_only", Message: "This club takes no new members."}
	errClubFull    = &Refusal{Reason: "room_full", Cause: "club_full", Message: fmt.Sprintf("This club has its %d members.", club.MaxMembers)}
)

// These are false of a nil club.

func (c *Club) hasMember(id PlayerID) bool { return c != nil && c.Record.Member(string(id)) != nil }
func (c *Club) hasOwner(id PlayerID) bool  { return c != nil && slices.Contains(c.Owners, id) }
func (c *Club) isMembersOnly() bool        { return c != nil && c.MembersOnly }

// ownClub returns a copy of the club that is this state's to change.
func (s *State) ownClub() *Club {
	s.Club = new(*s.Club)
	return s.Club
}

func (s *State) setRecord(r club.Record) { s.ownClub().Record = r }

func (p *Player) person() club.Person {
	return club.Person{ID: string(p.ID), Name: p.Name, Avatar: p.Avatar}
}

type keepArgs struct {
	Name string `json:"name"`
	Zone string `json:"zone,omitzero"`
}

// keep is the host making the room a club. Those who played its last round, and are still
// listed, are members from the start.
type keep struct {
	keepArgs
	by Sender
}

func (c keep) Decide(s *State, m Moment) ([]Fact, error) {
	switch err := s.MayChangeRounds(c.by.Player); {
	case s.NextMode().Private:
		return nil, Refuse("not_allowed", "A game for one can't be a club.")
	case err != nil:
		return nil, err
	case s.Club != nil:
		return editClub{editArgs{Name: &c.Name}, c.by}.Decide(s, m)
	}
	owners := []PlayerID{s.Host}
	// A stand-in can't take the room from an owner who has stepped out.
	for p := range s.Those(func(p *Player) bool { return p.ID != s.Host && p.Listed() && s.owns(&p.Profile) }) {
		owners = []PlayerID{p.ID, s.Host}
	}
	charter, err := s.amended(Charter{Owners: owners}, editArgs{Name: &c.Name, Zone: new(cmp.Or(c.Zone, "UTC"))}, c.by)
	if err != nil {
		return nil, err
	}
	founded := chartered{Charter: charter, Key: fmt.Sprintf("%016x", m.Seed), Founders: slices.Clone(owners)}
	for _, st := range s.Round.Outcome.Standings {
		if p := s.Player(st.Player); p != nil && p.Listed() && p.Bot == "" && !slices.Contains(owners, p.ID) {
			founded.Founders = append(founded.Founders, p.ID)
		}
	}
	return []Fact{founded}, nil
}

// chartered founds a club, or changes what its owners have chosen.
type chartered struct {
	Charter  Charter    `json:"club"`
	Key      string     `json:"key,omitzero" secret:"true"`
	Founders []PlayerID `json:"founders,omitzero" secret:"true"`
}

func (chartered) Type() string { return "chartered" }

func (f chartered) Apply(s *State, _ Time) error {
	if s.Club != nil {
		s.ownClub().Charter = f.Charter
		return nil
	}
	s.Club, s.Owner = &Club{Charter: f.Charter, Key: f.Key, House: s.House}, ""
	return s.enrol(f.Founders)
}

func (s *State) enrol(ids []PlayerID) error {
	for _, id := range ids {
		if err := s.Update(id, func(p *Player) { s.setRecord(s.Club.Record.With(p.person())) }); err != nil {
			return err
		}
	}
	return nil
}

// followInClub keeps a club up with a fact that has just been applied.
func (s *State) followInClub(f Fact, at Time) {
	switch f := f.(type) {
	case Joined:
		s.welcome(f.Player.ID, at)
		s.refreshMember(f.Player.ID, false)
	case Watching:
		s.welcome(f.Watcher.ID, at)
		s.refreshMember(f.Watcher.ID, false)
	case renamed:
		s.refreshMember(f.Player, f.Fixed || s.Club.hasOwner(s.Host))
	case avatarSet:
		s.refreshMember(f.Player, false)
	case moderated:
		if s.Club.hasOwner(s.Host) {
			s.ownClub().House = s.House
		}
	case chartered, Counting, Started, Ended, Locked, removed:
		s.prolongEvening(at)
	}
}

// refreshMember gives the record a member's name and face as they are in the room. A name that was
// given there lasts only the evening, unless it is for good.
func (s *State) refreshMember(id PlayerID, forGood bool) {
	if !s.Club.hasMember(id) {
		return
	}
	person := s.Player(id).person()
	if s.Player(id).NameGiven && !forGood {
		person.Name = s.Club.Record.Member(person.ID).Name
	}
	s.setRecord(s.Club.Record.With(person))
}

// A ClubPage is what anyone with the code may know of a club.
type ClubPage struct {
	Charter
	club.Summary
	Location *time.Location `json:"-"`
	Key      string         `json:"-"`
}

// ClubPage returns [ErrNoClub] if the room is none.
func (s *State) ClubPage(now Time) (ClubPage, error) {
	if s.Club == nil {
		return ClubPage{}, ErrNoClub
	}
	return ClubPage{s.Club.Charter, s.Club.Record.Summary(s.Club.monthAt(now)), s.Club.location(), s.Club.Key}, nil
}

// Rivalries returns a member's head to head with each other. An error is a [*Refusal].
func (s *State) Rivalries(id PlayerID) ([]club.Rivalry, error) {
	if !s.Club.hasMember(id) {
		return nil, errNoMember
	}
	return s.Club.Record.Rivalries(string(id)), nil
}
