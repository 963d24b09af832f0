package socket

import (
	"slices"
	"strconv"
	"time"
)

// A roundTrip measures a socket with websocket pings, which browsers answer by
// themselves. Each ping carries the time at which it left. A client could send
// back another, but could gain no more by that than by answering late.
type roundTrip struct {
	opened time.Time

	// Owned by the socket's reader.
	recent  []time.Duration
	shown   time.Duration
	shownAt time.Time
}

const (
	// The first pings follow each other at once, so that there is a figure from the start.
	// The lowest recent one counts, so that one slow answer earns no lag compensation.
	firstPings  = 3
	recentPings = 5

	// measurePeriod keeps the figure fresh on a socket that is too busy to need pings.
	measurePeriod = 10 * time.Second

	// showPeriod repeats a figure that hasn't changed, since a note may be lost.
	showPeriod = 3 * measurePeriod
)

func (rt *roundTrip) ping() []byte { return strconv.AppendInt(nil, int64(time.Since(rt.opened)), 10) }

// pong reports whether the payload is that of a ping.
func (rt *roundTrip) pong(payload string) (ours bool) {
	sent, err := strconv.ParseInt(payload, 10, 64)
	took := time.Since(rt.opened) - time.Duration(sent)
	if err != nil || sent < 0 || took <= 0 {
		return false
	}
	rt.recent = append(rt.recent[max(0, len(rt.recent)+1-recentPings):], min(took, maxSilence))
	return true
}

func (rt *roundTrip) needsMorePings() bool { return len(rt.recent) < firstPings }

// lowest returns 0 until a ping has been answered.
func (rt *roundTrip) lowest() time.Duration {
	if len(rt.recent) == 0 {
		return 0
	}
	return slices.Min(rt.recent)
}

// worthShowing reports whether the figure has changed by enough to tell the room.
func (rt *roundTrip) worthShowing() bool {
	if time.Since(rt.shownAt) < showPeriod && (rt.lowest()-rt.shown).Abs() < max(3*time.Millisecond, rt.shown/10) {
		return false
	}
	rt.shown, rt.shownAt = rt.lowest(), time.Now()
	return true
}
