package game

import (
	"cmp"
	"time"
)

// A room belongs to its owner: whoever came first, or was last handed it. While the owner
// is away, the earliest of the players stands in as host. A spectator never does, since
// it may be a television. A club belongs to its owners, and its members stand in before its guests.

// hostGrace lets a host reload the page without the role going anywhere.
const hostGrace = 5 * time.Second

// A title is someone's claim to be host. A higher one is better.
type title int

const (
	guest title = iota
	member
	clubOwner
	owner // or in a club, whoever has been handed the role for now
)

func (s *State) titleOf(p *Profile) title {
	switch {
	case p.ID == s.Owner, s.Owner == "" && s.Club == nil && p.Seat == 1:
		return owner
	case s.Club.hasOwner(p.ID):
		return clubOwner
	case s.Club.hasMember(p.ID):
		return member
	}
	return guest
}

func (s *State) owns(p *Profile) bool { return s.titleOf(p) >= clubOwner }

// inCharge reports whether p is the host, or will be again when they return.
func (s *State) inCharge(p *Player) bool { return p.ID == s.Host || s.owns(&p.Profile) }

// precedes reports whether p has a better claim to be host than q.
func (s *State) precedes(p, q *Profile) bool {
	return cmp.Or(int(s.titleOf(p)-s.titleOf(q)), q.Seat-p.Seat) > 0
}

// mayHost lets a host who gives up their seat keep the role. One who keeps it in any case
// yields only to the owner.
func (s *State) mayHost(p *Profile, watching bool) bool {
	return !watching && !s.keepsRole() || p.ID == s.Host || s.owns(p)
}

// heir returns who has the best claim of those who can be reached, or nil.
func (s *State) heir() (best *Player) {
	for _, p := range s.Players {
		if p.reachable() && (best == nil || s.precedes(&p.Profile, &best.Profile)) && s.mayHost(&p.Profile, p.Watching) {
			best = p
		}
	}
	return best
}

func (s *State) hostOnArrival(who *Profile, watching bool, now Time) PlayerID {
	host, heir := s.Player(s.Host), s.heir()
	switch {
	case host == nil && s.Club == nil:
		return who.ID
	case !s.mayHost(who, watching), host != nil && now < host.LeftAt.Add(hostGrace) && s.precedes(&host.Profile, who):
		return s.Host
	case heir != nil && s.precedes(&heir.Profile, who):
		return heir.ID
	}
	return who.ID
}

// successionDue is the timer that passes the role on while the host is gone, and gives
// it back when they are heard again.
func (s *State) successionDue() (Time, bool) {
	host := s.Player(s.Host)
	if host != nil && host.reachable() && s.titleOf(&host.Profile) == owner {
		return 0, false // as is usual, and this spares each claim a search
	}
	switch heir := s.heir(); {
	case heir == nil || heir == host:
		return 0, false
	case host == nil || s.precedes(&heir.Profile, &host.Profile):
		return 0, true
	}
	return host.LeftAt.Add(hostGrace), true
}

func (s *State) succeed(Moment) ([]Fact, error) { return []Fact{hosted{Player: s.heir().ID}}, nil }

// HandOver is the host making Target the host for good. In a club that lasts until an owner
// next comes in, or the evening ends.
type HandOver struct {
	Player, Target PlayerID
}

func (c HandOver) Decide(s *State, _ Moment) ([]Fact, error) {
	switch target := s.Player(c.Target); {
	case c.Player != s.Host:
		return nil, ErrNotHost
	case target != nil && target.Bot != "":
		return nil, BadRequest("A bot can't be the host.")
	case target == nil || !target.Connected:
		return nil, errNoPlayer
	case c.Target == c.Player:
		return nil, nil
	}
	return []Fact{hosted{Player: c.Target, ForGood: true}}, nil
}

type hosted struct {
	Player  PlayerID `json:"player"`
	ForGood bool     `json:"forGood,omitzero" secret:"true"`
}

func (hosted) Type() string { return "hosted" }

func (f hosted) Apply(s *State, _ Time) error {
	if s.Host = f.Player; f.ForGood {
		s.Owner = f.Player
	}
	return nil
}
