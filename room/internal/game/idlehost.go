package game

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

// A Deed is a mode's fact that says whose command it came from, if anyone's.
type Deed interface {
	Doer() PlayerID
}

// isHostsDoing reports whether a fact, which is yet to be applied, shows that the host
// is paying attention. A new host is given the same time as one who has just acted.
func (s *State) isHostsDoing(f Fact) bool {
	switch f := f.(type) {
	case Matched:
		return f.Player == s.Host
	case Credited:
		return f.To == s.Host
	case Hinted:
		return f.By == s.Host
	case Shuffled:
		return f.By == s.Host
	case chatted:
		return f.Player == s.Host
	case renamed:
		return f.Player == s.Host || f.Given
	case avatarSet:
		return f.Player == s.Host
	case readied:
		return f.Player == s.Host
	case Deed:
		return f.Doer() == s.Host
	case Joined:
		return f.Player.ID == s.Host || f.Player.Bot != ""
	case Watching:
		return f.Watcher.ID == s.Host
	case removed:
		p := s.Player(f.Player)
		return f.Banned || p != nil && p.Bot != ""
	case Counting:
		return f.By == "" && s.BetweenRounds()
	case Started:
		return s.BetweenRounds()
	case Ended:
		return f.Stopped
	case hosted, chartered, Configured, Locked, moderated, cancelled, stopping:
		return true
	}
	return false
}

// Attend says that a player has done something that leaves no event, such as a reaction.
type Attend struct {
	Player PlayerID
}

func (c Attend) Decide(s *State, m Moment) ([]Fact, error) {
	if c.Player != s.Host || m.Now.Sub(s.HostActedAt) < attentionGrain {
		return nil, nil
	}
	return []Fact{hosted{Player: s.Host}}, nil
}

// guestStartAt returns when a ready guest may start a round, if nothing changes.
func (s *State) guestStartAt() (at Time, possible bool) {
	if !s.BetweenRounds() || s.keepsRole() {
		return 0, false
	}
	var readyAt []Time
	allReady := true
	for p := range s.Present() {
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

func (s *State) startAsGuest(id PlayerID, now Time) ([]Fact, error) {
	at, possible := s.guestStartAt()
	switch p := s.Player(id); {
	case s.StartedBy != "":
		return nil, ErrInProgress
	case p == nil || !p.Ready || !possible || now < at:
		return nil, errNotYetGuests
	}
	return []Fact{Counting{StartsAt: now.Add(guestCountdown), By: id}}, nil
}

// delegationDue is the timer that tells the guests whether they may start, so that no
// client need know the rule.
func (s *State) delegationDue() (Time, bool) {
	at, possible := s.guestStartAt()
	if s.GuestsMayStart {
		return 0, !possible || at > s.At
	}
	return at, possible
}

func (s *State) delegate(Moment) ([]Fact, error) { return []Fact{delegated{!s.GuestsMayStart}}, nil }

type delegated struct {
	GuestsMayStart bool `json:"guestsMayStart"`
}

func (delegated) Type() string { return "delegated" }

func (f delegated) Apply(s *State, _ Time) error {
	s.GuestsMayStart = f.GuestsMayStart
	return nil
}
