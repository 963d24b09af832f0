package room

import "time"

// A mode is one way to play. The rest of the package asks what a mode has or does,
// and never which it is.
type mode struct {
	rules
	help help // nil if there is none to ask for

	contested    bool // two rivals can reach for one pair
	ownBoards    bool // each player gets a copy of the deal
	inTeams      bool
	hintsUnasked bool // for whoever trails

	// An unhurried round waits for its player: it can be paused, undone and begun
	// again, and a board with no move stays so until they choose.
	unhurried bool

	// A private room is one person's from when it is made. It has no company, and so
	// nobody to finish a round for.
	private bool
}

const raceMode, soloMode = "race", "solo"

var modes = map[string]*mode{
	raceMode: {rules: race{}, contested: true},
	"family": {rules: family{}, contested: true, hintsUnasked: true},
	"teams":  {rules: teams{}, contested: true, inTeams: true},
	"sprint": {rules: sprint{}, ownBoards: true},
	"coop":   {rules: coop{}, help: coop{}},
	soloMode: {rules: solo{}, help: solo{}, unhurried: true, private: true},
}

// Each mode's rules are those of a race, but for the methods that it has of its own.
type rules interface {
	// prepare changes the terms of a round before it is dealt.
	prepare(s *state, t *terms, now Time)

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

// A race is everyone for themselves, on one board.
type race struct{}

func (race) prepare(*state, *terms, Time)            {}
func (race) wait(int, int) time.Duration             { return 0 }
func (race) onClearing(*state, *player, Time) []fact { return nil }
func (race) merit(_ *state, p *player) int64         { return int64(p.Score) }

func (race) doneAt(s *state) (Time, bool) { return s.Round.lastMoveAt(), s.Round.Board.Len() == 0 }

func (race) conclude(s *state, why ending, _ Time) fact { return s.result(why, why != stopped) }
