package room

import "time"

// A mode is one way to play. Each is a race but for the methods that it has of
// its own.
type mode interface {
	// prepare changes the terms of a round before it is dealt.
	prepare(s *state, t *terms, now Time)

	// ownBoards says whether each player gets a copy of the deal.
	ownBoards() bool

	// contested says whether two rivals can reach for one pair.
	contested() bool

	// reshuffles says whether a board with no move is shuffled unasked.
	reshuffles() bool

	// wait is how long a player sits out after a pair that puts them so far ahead,
	// when they have sat out so many more times than the runner-up.
	wait(lead, moreWaits int) time.Duration

	// onClearing returns what follows at once when a player empties their board.
	onClearing(s *state, p *player, now Time) []fact

	// doneAt returns when the round ends, if it has been played out.
	doneAt(s *state) (at Time, done bool)

	// merit ranks a player: more is better, and equals share a rank.
	merit(s *state, p *player) int64

	// conclude returns the fact that ends a round.
	conclude(s *state, why ending, now Time) fact
}

const (
	raceMode   = "race"
	familyMode = "family"
	sprintMode = "sprint"
	teamsMode  = "teams"
	coopMode   = "coop"
	soloMode   = "solo"
)

var modes = map[string]mode{
	raceMode:   race{},
	familyMode: family{},
	sprintMode: sprint{},
	teamsMode:  teams{},
	coopMode:   coop{},
	soloMode:   solo{},
}

// A race is everyone for themselves, on one board.
type race struct{}

func (race) prepare(*state, *terms, Time)            {}
func (race) ownBoards() bool                         { return false }
func (race) contested() bool                         { return true }
func (race) reshuffles() bool                        { return true }
func (race) wait(int, int) time.Duration             { return 0 }
func (race) onClearing(*state, *player, Time) []fact { return nil }
func (race) merit(_ *state, p *player) int64         { return int64(p.Score) }

func (race) doneAt(s *state) (Time, bool) { return s.Round.lastMoveAt(), s.Round.Board.Len() == 0 }

func (race) conclude(s *state, why ending, _ Time) fact { return s.result(why, why != stopped) }
