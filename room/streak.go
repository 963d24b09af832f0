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

// recountStreaks mends the streaks from the given move on, when its point has changed hands.
func (ms moves) recountStreaks(from int) {
	for i := from; i < len(ms); i++ {
		if m := &ms[i]; m.isPair() {
			m.Streak = ms[:i].streakAt(m.Player, m.At) + 1
		}
	}
}

func (ms moves) longestStreak(id PlayerID) (longest int) {
	for _, m := range ms {
		if m.Player == id {
			longest = max(longest, m.Streak)
		}
	}
	return longest
}
