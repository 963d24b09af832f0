package archive

import (
	"context"
	"strings"
	"time"

	"lianlian/room"
	"lianlian/room/store"
)

const (
	day = 24 * time.Hour

	// dailyTTL reaches from the start of one day to a late finish of the next, whose
	// streak builds on it.
	dailyTTL = 3 * day

	// DaysShown is how many days' tables can be asked for, today's included.
	DaysShown = 3
)

// A Challenge is a deal with a table of first attempts. It is the server's daily board, a
// club's, or the deal of a replay.
type Challenge struct {
	// ID is the day, a club's key and the day, or the replay's id.
	ID string

	// A daily board has these.
	Day      string
	Calendar Calendar

	members map[room.PlayerID]Entrant // of a club, who alone are on its table
	dare    *dare
}

// An Entrant is how someone is shown.
type Entrant struct {
	Player room.PlayerID `json:"-"`
	Name   string        `json:"name"`
	Avatar string        `json:"avatar,omitzero"`
	Bot    string        `json:"bot,omitzero"` // its level
}

// Daily returns the server's board for a day such as 2026-12-25.
func (a *Archive) Daily(day string) Challenge {
	return Challenge{ID: day, Day: day, Calendar: a.Calendar}
}

// ClubDaily returns a club's board for a day.
func ClubDaily(club room.Club, day string) Challenge {
	c := Challenge{ID: club.Key + "." + day, Day: day, Calendar: Calendar{club.Location}, members: map[room.PlayerID]Entrant{}}
	for _, m := range club.Members {
		c.members[room.PlayerID(m.ID)] = Entrant{Player: room.PlayerID(m.ID), Name: m.Name, Avatar: m.Avatar}
	}
	return c
}

// IsServers reports whether it is the server's own daily board.
func (c Challenge) IsServers() bool { return c.ID == c.Day }

// CheckDay refuses a day whose table is not kept.
func (c Challenge) CheckDay(now room.Time) error {
	if _, err := time.Parse(time.DateOnly, c.Day); err != nil {
		return room.BadRequest("The day %.20q must be a date, as in 2026-12-25.", c.Day)
	}
	if today := c.Calendar.DayAt(now); c.Day > today || c.Day <= AddDays(today, -DaysShown) {
		return room.BadRequest("There are no results for %s: only for today, %s, and the two days before.", c.Day, today)
	}
	return nil
}

// dayBefore returns the id of a daily board's predecessor.
func (c Challenge) dayBefore() string { return strings.TrimSuffix(c.ID, c.Day) + AddDays(c.Day, -1) }

// The names of the shelves. A key is a challenge's id, and after it any player's.
const (
	deals    = "deal"
	attempts = "attempt" // each a room's code
	finishes = "finish"
)

func keyOf(challenge string, player room.PlayerID) string { return challenge + ":" + string(player) }

func rankingOf(challenge string) string { return "daily:" + challenge }

// ttlOf tells a daily board by the hyphens of its date. A replay's id has none.
func (a *Archive) ttlOf(challenge string) time.Duration {
	if strings.Contains(challenge, "-") {
		return dailyTTL
	}
	return a.replays.TTL
}

func (a *Archive) shelf(name, challenge string) store.Shelf {
	return store.Shelf{Name: name, TTL: a.ttlOf(challenge)}
}

// dealOf deals a day's board when it is first asked for, from seed.
func (a *Archive) dealOf(ctx context.Context, c Challenge, seed uint64) ([]byte, error) {
	if c.dare != nil {
		return c.dare.deal, nil
	}
	return a.getOrPut(ctx, a.shelf(deals, c.ID), c.ID, func() ([]byte, error) { return room.DealDaily(seed) })
}
