package game

import (
	"slices"
	"time"
)

const (
	// MaxPlayers is how many a room seats.
	MaxPlayers, maxWatchers = 64, 200

	// seatGrace is how long a full room keeps a seat between rounds.
	seatGrace = time.Minute
)

// FindPlace returns the facts that free a place for who. A player also gets a badge
// that no other has, while there is one.
func (s *State) FindPlace(who *Profile, watching bool, now Time) ([]Fact, error) {
	facts, err := s.makeSpace(who.ID, watching, now)
	if err != nil || watching {
		return facts, err
	}
	wears := func(p *Player) bool {
		return !p.Watching && p.Badge == who.Badge && !slices.Contains(facts, Fact(removed{Player: p.ID}))
	}
	if s.NextMode().Crowd != nil && who.Seat > MaxPlayers {
		who.Badge = who.Seat % MaxPlayers
		return facts, nil
	}
	for tries := 0; tries < MaxPlayers && slices.ContainsFunc(s.Players, wears); tries++ {
		who.Badge = (who.Badge + 1) % MaxPlayers
	}
	return facts, nil
}

// makeSpace for one more spectator, or one more player, takes the place of whoever
// has been gone longest. Otherwise people who went home would keep a room full.
func (s *State) makeSpace(id PlayerID, watching bool, now Time) ([]Fact, error) {
	most, full := MaxPlayers, errRoomFull
	if watching {
		most, full = maxWatchers, errEnoughWatchers
	} else if s.NextMode().Crowd != nil {
		most = maxCrowd
	}
	var longestGone *Player
	for _, p := range s.Players {
		// A host's seat waits for them while they show the big screen.
		reserved := !watching && p.StoodUp && s.inCharge(p)
		if p.ID == id || p.Watching != watching && !reserved {
			continue
		}
		most--
		if s.wentHome(p, now) && (longestGone == nil || p.LeftAt < longestGone.LeftAt) {
			longestGone = p
		}
	}
	switch {
	case most > 0:
		return nil, nil
	case longestGone == nil:
		return nil, full
	}
	return []Fact{removed{Player: longestGone.ID}}, nil
}

// wentHome is false of anyone whose pairs, wins or points a result still needs.
func (s *State) wentHome(p *Player, now Time) bool {
	inSeries := p.Wins > 0 && s.InSeries() && s.RoundMode().TeamOf(s, &p.Profile) == 0
	crowd := s.NextMode().Crowd
	if p.Connected || s.inCharge(p) || s.holdsPairs(p) || inSeries || crowd != nil && crowd.HoldsPlace(s, p, now) {
		return false
	}
	return !p.Listed() || s.BetweenRounds() && now.Sub(p.LeftAt) >= seatGrace
}
