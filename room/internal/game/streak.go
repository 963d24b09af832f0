package game

import (
	"slices"
	"time"
)

// StreakGap is the longest pause that a streak survives. A streak is only
// celebrated: one pair stays one point.
const StreakGap = 4 * time.Second

// StreakAt returns how many pairs a player has taken in the run that is alive now.
func (ms Moves) StreakAt(id PlayerID, now Time) int {
	for _, m := range slices.Backward(ms) {
		if now.Sub(m.At) > StreakGap {
			break
		}
		if m.Player == id && m.IsPair() {
			return m.Streak
		}
	}
	return 0
}

// recountStreaks corrects the streaks from the given move on, when its point has changed hands.
func (ms Moves) recountStreaks(from int) {
	for i := from; i < len(ms); i++ {
		if m := &ms[i]; m.IsPair() {
			m.Streak = ms[:i].StreakAt(m.Player, m.At) + 1
		}
	}
}

func (ms Moves) longestStreak(id PlayerID) (longest int) {
	for _, m := range ms {
		if m.Player == id {
			longest = max(longest, m.Streak)
		}
	}
	return longest
}
