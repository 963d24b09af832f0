package room

import (
	"slices"
	"time"
)

const (
	maxPlayers, maxWatchers = 64, 200

	// seatGrace is how long a full room keeps a seat between rounds.
	seatGrace = time.Minute
)

// findPlace returns the facts that free a place for who. A player also gets a badge
// that no other has.
func (s *state) findPlace(who *profile, watching bool, now Time) ([]fact, error) {
	facts, err := s.makeSpace(who.ID, watching, now)
	if err != nil || watching {
		return facts, err
	}
	wears := func(p *player) bool {
		return !p.Watching && p.Badge == who.Badge && !slices.Contains(facts, fact(removed{Player: p.ID}))
	}
	for slices.ContainsFunc(s.Players, wears) {
		who.Badge = (who.Badge + 1) % maxPlayers
	}
	return facts, nil
}

// makeSpace for one more spectator, or one more player, takes the place of whoever
// has been gone longest. Otherwise people who went home would keep a room full.
func (s *state) makeSpace(id PlayerID, watching bool, now Time) ([]fact, error) {
	most, full := maxPlayers, errRoomFull
	if watching {
		most, full = maxWatchers, errEnoughWatchers
	}
	var longestGone *player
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
	return []fact{removed{Player: longestGone.ID}}, nil
}

// wentHome is false of anyone whose pairs or wins a result still needs.
func (s *state) wentHome(p *player, now Time) bool {
	if p.Connected || s.inCharge(p) || s.holdsPairs(p) || p.Wins > 0 && s.inSeries() && !s.Round.mode().inTeams {
		return false
	}
	return !p.listed() || s.betweenRounds() && now.Sub(p.LeftAt) >= seatGrace
}
