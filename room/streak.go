package room

import (
	"slices"
	"time"
)

// streakGap is the longest pause that a streak survives. A streak is only
// celebrated: one pair stays one point.
const streakGap = 4 * time.Second

// streakAt returns how many pairs a player has taken in the run that is alive now.
func (ms moves) streakAt(id PlayerID, now Time) int {
	for _, m := range slices.Backward(ms) {
		if now.Sub(m.At) > streakGap {
			break
		}
		if m.Player == id && m.isPair() {
			return m.Streak
		}
	}
	return 0
}

// longestStreak counts afresh, since a photo finish can break a streak that has gone on.
func (ms moves) longestStreak(id PlayerID) (longest int) {
	streak, last := 0, Time(0)
	for _, m := range ms {
		if m.Player != id || !m.isPair() {
			continue
		}
		if m.At.Sub(last) > streakGap {
			streak = 0
		}
		streak, last = streak+1, m.At
		longest = max(longest, streak)
	}
	return longest
}
