package room

import (
	"slices"
	"time"
)

// family is a race in which the leader is held back and the rest are helped.
// TestAFamilyDuelIsClose holds these numbers to their purpose.
type family struct{ race }

const (
	waitPerLead = time.Second
	waitPerWait = 500 * time.Millisecond
	maxWait     = 10 * time.Second
	hintAfter   = 4 * time.Second
)

// wait grows with the lead, and with how much more often than the runner-up the
// leader has been ahead. By the lead alone, the quicker player ends every game a
// pair or two in front.
func (family) wait(lead, moreWaits int) time.Duration {
	return min(time.Duration(lead)*waitPerLead+time.Duration(max(moreWaits, 0))*waitPerWait, maxWait)
}

// waitUntil returns when a player who is getting a point may claim again, or 0
// for at once. The point is loser's, if it is not a new one.
func (s *state) waitUntil(taker, loser *player, now Time) Time {
	var runnerUp *player
	best := -1
	for p := range s.present() {
		score := p.Score
		if p == loser {
			score--
		}
		if p != taker && score > best {
			runnerUp, best = p, score
		}
	}
	if runnerUp == nil || taker.Score < best {
		return 0
	}
	if wait := s.Round.mode().wait(taker.Score+1-best, taker.Waits-runnerUp.Waits); wait > 0 {
		return now.Add(wait)
	}
	return 0
}

// nextToHint returns whoever trails and has gone longest with no pair and no
// hint that still holds, or nil.
func (s *state) nextToHint() (next *player) {
	if s.Phase != playing || !s.Round.mode().hintsUnasked || s.Round.Board.Len() == 0 {
		return nil
	}
	top := 0
	for p := range s.listed() {
		top = max(top, p.Score)
	}
	for p := range s.present() {
		if p.Bot == "" && p.Score < top && (next == nil || p.IdleSince < next.IdleSince) && !s.Round.Board.isOpen(p.Hint) {
			next = p
		}
	}
	return next
}

func (s *state) hintDue() (Time, bool) {
	if p := s.nextToHint(); p != nil {
		return p.IdleSince.Add(hintAfter), true
	}
	return 0, false
}

// giveHint prefers a pair that nobody else is being shown.
func (s *state) giveHint(m moment) ([]fact, error) {
	open := s.Round.Board.someOpenPairs()
	unshown := slices.DeleteFunc(slices.Clone(open), func(candidate pair) bool {
		return slices.ContainsFunc(s.Players, func(p *player) bool { return p.Hint != nil && p.Hint.is(candidate) })
	})
	if len(unshown) > 0 {
		open = unshown
	}
	return []fact{hinted{pair: open[m.seed%uint64(len(open))], Player: s.nextToHint().ID}}, nil
}
