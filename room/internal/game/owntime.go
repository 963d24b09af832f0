package game

import "time"

// Lag compensation: wherever times are compared or a deadline falls, a command counts at
// its own time, so that it doesn't matter who lives nearest the server.

const (
	// maxAllowance is the most that a slow connection is made up for, and so the
	// most that faking one can gain.
	maxAllowance = 300 * time.Millisecond

	// PhotoWindow is how long a result waits for claims that are on their way. The extra
	// lets one that arrived at the last moment reach the log.
	PhotoWindow = maxAllowance + 50*time.Millisecond
)

// A timing is what the server has measured of a command.
type timing struct {
	arrived   Time
	roundTrip time.Duration
}

func (t timing) allowance() time.Duration { return min(max(t.roundTrip, 0), maxAllowance) }

// own returns when the command would have arrived from a player next to the server.
// The whole round trip counts: they saw the board late, and then answered late.
func (t timing) own() Time { return t.arrived.Add(-t.allowance()) }

// sent returns what the room's clock showed as the command left its player.
func (t timing) sent() Time { return t.arrived.Add(-t.allowance() / 2) }

// within is false of a command that was made before its player could see the span begin.
func (t timing) within(s Span) bool { return t.own() >= s.From && t.arrived < s.Until }

// SentWithin reports whether a command falls in a span of time, as its player saw that.
func SentWithin(from Sender, s Span) bool { return timing{from.Arrived, from.RoundTrip}.within(s) }

// OwnTime returns the own time of a command.
func OwnTime(from Sender) Time { return timing{from.Arrived, from.RoundTrip}.own() }
