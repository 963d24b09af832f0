package room

import (
	"slices"
	"time"
)

// A host who is connected but has put their phone down must not keep the others from
// playing, so guests who are ready may then start a round.

const (
	hostIdleAfter = 30 * time.Second

	// guestIdleAfter is how long two ready guests wait for one who isn't, and who may
	// have put their phone down too.
	guestIdleAfter = 2 * time.Minute

	// guestCountdown leaves the host time to call the start off.
	guestCountdown = 10 * time.Second

	// attentionGrain spares the log an event for each of a host's reactions.
	attentionGrain = 5 * time.Second
)

// isHostsDoing reports whether a fact, which is yet to be applied, shows that the host
// is paying attention. A new host is given the same time as one who has just acted.
func (s *state) isHostsDoing(f fact) bool {
	switch f := f.(type) {
	case matched:
		return f.Player == s.Host
	case credited:
		return f.To == s.Host
	case hinted:
		return f.By == s.Host
	case shuffled:
		return f.By == s.Host
	case chatted:
		return f.Player == s.Host
	case renamed:
		return f.Player == s.Host
	case readied:
		return f.Player == s.Host
	case teamed:
		return f.By == s.Host
	case joined:
		return f.Player.ID == s.Host || f.Player.Bot != ""
	case watching:
		return f.Watcher.ID == s.Host
	case removed:
		p := s.player(f.Player)
		return f.Banned || p != nil && p.Bot != ""
	case counting:
		return f.By == "" && s.betweenRounds()
	case started:
		return s.betweenRounds()
	case ended:
		return f.Stopped
	case hosted, configured, locked, cancelled, stopping:
		return true
	}
	return false
}

// Attend says that a player has done something that leaves no event, such as a reaction.
type Attend struct {
	Player PlayerID
}

func (c Attend) decide(s *state, m moment) ([]fact, error) {
	if c.Player != s.Host || m.now.Sub(s.HostActedAt) < attentionGrain {
		return nil, nil
	}
	return []fact{hosted{Player: s.Host}}, nil
}

// guestStartAt returns when a ready guest may start a round, if nothing changes.
func (s *state) guestStartAt() (at Time, possible bool) {
	if !s.betweenRounds() {
		return 0, false
	}
	var readyAt []Time
	allReady := true
	for p := range s.present() {
		switch {
		case p.ID == s.Host || !p.reachable():
		case p.Ready:
			readyAt = append(readyAt, p.ReadyAt)
		default:
			allReady = false
		}
	}
	at = s.HostActedAt.Add(hostIdleAfter)
	if allReady || len(readyAt) < 2 {
		return at, allReady && len(readyAt) > 0
	}
	slices.Sort(readyAt)
	return max(at, readyAt[1].Add(guestIdleAfter)), true
}

func (s *state) startAsGuest(id PlayerID, now Time) ([]fact, error) {
	at, possible := s.guestStartAt()
	switch p := s.player(id); {
	case s.StartedBy != "":
		return nil, errInProgress
	case p == nil || !p.Ready || !possible || now < at:
		return nil, errNotYetGuests
	}
	return []fact{counting{StartsAt: now.Add(guestCountdown), By: id}}, nil
}

// delegationDue is the timer that tells the guests whether they may start, so that no
// client need know the rule.
func (s *state) delegationDue() (Time, bool) {
	at, possible := s.guestStartAt()
	if s.GuestsMayStart {
		return 0, !possible || at > s.At
	}
	return at, possible
}

func (s *state) delegate(moment) ([]fact, error) { return []fact{delegated{!s.GuestsMayStart}}, nil }

type delegated struct {
	GuestsMayStart bool `json:"guestsMayStart"`
}

func (delegated) name() string { return "delegated" }

func (f delegated) apply(s *state, _ Time) error {
	s.GuestsMayStart = f.GuestsMayStart
	return nil
}
