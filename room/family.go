package room

import (
	"iter"
	"slices"
	"time"
)

// Family mode is a race in which the leader is held back and the rest are helped.
// TestAFamilyGameIsClose holds these numbers to their purpose.
const (
	waitPerLead = time.Second
	waitPerWait = 500 * time.Millisecond
	maxWait     = 10 * time.Second
	hintAfter   = 4 * time.Second

	// Someone who has gone this long without a pair has probably stopped playing.
	strayedAfter = 30 * time.Second
)

// waitUntil returns when a player who is getting a point may claim again, or 0 for at
// once. The point is loser's, if it is not a new one.
//
// Whoever is first waits by their lead over the last, and by how much more often than
// the last they have waited. By the lead alone, the quicker player ends every game a
// pair or two in front.
func (s *state) waitUntil(taker, loser *player, from Time) Time {
	if !s.Round.mode().handicapped {
		return 0
	}
	leadOver := func(p *player) int {
		if p == loser {
			return taker.Score + 2 - p.Score
		}
		return taker.Score + 1 - p.Score
	}
	rivals := slices.SortedStableFunc(s.rivalsOf(taker), func(p, q *player) int { return leadOver(p) - leadOver(q) })
	if len(rivals) == 0 || leadOver(rivals[0]) < 0 {
		return 0
	}
	last := rivals[0]
	for _, p := range rivals {
		if from.Sub(p.IdleSince) < strayedAfter {
			last = p
		}
	}
	if leadOver(last) == 0 {
		return 0
	}
	wait := time.Duration(leadOver(last))*waitPerLead + time.Duration(max(taker.Waits-last.Waits, 0))*waitPerWait
	return from.Add(min(wait, maxWait))
}

// rivalsOf yields the other players who could take a pair.
func (s *state) rivalsOf(p *player) iter.Seq[*player] {
	return s.those(func(q *player) bool { return q != p && q.listed() && q.Connected && !q.Silent })
}

// nextToRelease returns someone who is waiting though they have been passed, or have
// nobody left to wait for. It is nil if there is no such player.
func (s *state) nextToRelease() *player {
	if s.Phase != playing || !s.Round.mode().handicapped {
		return nil
	}
	for p := range s.those(func(p *player) bool { return p.WaitUntil > s.At }) {
		rivals := slices.Collect(s.rivalsOf(p))
		if len(rivals) == 0 || slices.ContainsFunc(rivals, func(q *player) bool { return q.Score > p.Score }) {
			return p
		}
	}
	return nil
}

func (s *state) releaseDue() (Time, bool) { return 0, s.nextToRelease() != nil }

func (s *state) release(moment) ([]fact, error) { return []fact{released{s.nextToRelease().ID}}, nil }

// released ends a wait early.
type released struct {
	Player PlayerID `json:"player"`
}

func (released) name() string { return "released" }

func (f released) apply(s *state, _ Time) error {
	return s.update(f.Player, func(p *player) { p.WaitUntil = 0 })
}

// nextToHint returns whoever trails and has gone longest with no pair and no
// hint that still holds, or nil.
func (s *state) nextToHint() (next *player) {
	if s.Phase != playing || !s.Round.mode().handicapped || s.Round.Board.Len() == 0 {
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
