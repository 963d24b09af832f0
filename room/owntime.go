package room

import "time"

// Lag compensation: wherever times are compared or a deadline falls, a command counts at
// its own time, so that it doesn't matter who lives nearest the server.

const (
	// maxAllowance is the most that a slow connection is made up for, and so the
	// most that faking one can gain.
	maxAllowance = 300 * time.Millisecond

	// photoWindow is how long a result waits for claims that are on their way. The extra
	// lets one that arrived at the last moment reach the log.
	photoWindow = maxAllowance + 50*time.Millisecond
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

// Timed gives a command the own time that a [Claim] has. It matters to a [Pause].
type Timed struct {
	Command   Command
	Arrived   Time
	RoundTrip time.Duration
}

func (c Timed) decide(s *state, m moment) ([]fact, error) {
	m.own = timing{c.Arrived, c.RoundTrip}.own()
	return c.Command.decide(s, m)
}
