package room

import "time"

// A room belongs to its owner: whoever came first, or was last handed it. While the owner
// is away, the earliest of the players stands in as host. A spectator never does, since
// it may be a television.

// hostGrace lets a host reload the page without the role going anywhere.
const hostGrace = 5 * time.Second

func (s *state) owns(p *profile) bool { return p.ID == s.Owner || s.Owner == "" && p.Seat == 1 }

// inCharge reports whether p is the host, or will be again when they return.
func (s *state) inCharge(p *player) bool { return p.ID == s.Host || s.owns(&p.profile) }

// precedes reports whether p has a better claim to be host than q.
func (s *state) precedes(p, q *profile) bool { return s.owns(p) || !s.owns(q) && p.Seat < q.Seat }

// mayHost lets a host who gives up their seat keep the role.
func (s *state) mayHost(p *profile, watching bool) bool {
	return !watching || p.ID == s.Host || s.owns(p)
}

// heir returns who has the best claim of those who can be reached, or nil.
func (s *state) heir() (best *player) {
	for _, p := range s.Players {
		if p.reachable() && (best == nil || s.precedes(&p.profile, &best.profile)) && s.mayHost(&p.profile, p.Watching) {
			best = p
		}
	}
	return best
}

func (s *state) hostOnArrival(who *profile, watching bool, now Time) PlayerID {
	host, heir := s.player(s.Host), s.heir()
	switch {
	case host == nil:
		return who.ID
	case !s.mayHost(who, watching), now < host.LeftAt.Add(hostGrace) && s.precedes(&host.profile, who):
		return host.ID
	case heir != nil && s.precedes(&heir.profile, who):
		return heir.ID
	}
	return who.ID
}

// successionDue is the timer that passes the role on while the host is gone, and gives
// it back when they are heard again.
func (s *state) successionDue() (Time, bool) {
	host, heir := s.player(s.Host), s.heir()
	switch {
	case heir == nil || heir == host:
		return 0, false
	case s.precedes(&heir.profile, &host.profile):
		return 0, true
	}
	return host.LeftAt.Add(hostGrace), true
}

func (s *state) succeed(moment) ([]fact, error) { return []fact{hosted{Player: s.heir().ID}}, nil }

// HandOver is the host making Target the host for good.
type HandOver struct {
	Player, Target PlayerID
}

func (c HandOver) decide(s *state, _ moment) ([]fact, error) {
	switch target := s.player(c.Target); {
	case c.Player != s.Host:
		return nil, errNotHost
	case target != nil && target.Bot != "":
		return nil, BadRequest("A bot can't be the host.")
	case target == nil || !target.Connected:
		return nil, errNoPlayer
	case c.Target == c.Player:
		return nil, nil
	}
	return []fact{hosted{Player: c.Target, ForGood: true}}, nil
}

type hosted struct {
	Player  PlayerID `json:"player"`
	ForGood bool     `json:"forGood,omitzero"`
}

func (hosted) name() string { return "hosted" }

func (f hosted) public() any { return hosted{Player: f.Player} }

func (f hosted) apply(s *state, _ Time) error {
	if s.Host = f.Player; f.ForGood {
		s.Owner = f.Player
	}
	return nil
}
