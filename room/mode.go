package room

// A mode is one way to play. The rest of the package asks what a mode has or does,
// and never which it is.
type mode struct {
	rules
	help help // nil if there is none to ask for

	contested   bool // two rivals can reach for one pair
	ownBoards   bool // each player gets a copy of the deal
	inTeams     bool
	handicapped bool // the leader waits, and whoever trails gets hints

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
	"family": {rules: race{}, contested: true, handicapped: true},
	"teams":  {rules: race{}, contested: true, inTeams: true},
	"sprint": {rules: sprint{}, ownBoards: true},
	"coop":   {rules: coop{}, help: coop{}},
	soloMode: {rules: solo{}, help: solo{}, unhurried: true, private: true},
}

// Each mode's rules are those of a race, but for the methods that it has of its own.
type rules interface {
	// prepare changes the terms of a round before it is dealt.
	prepare(s *state, t *terms, now Time)

	// onClearing returns what follows at once when a player empties their board.
	onClearing(s *state, p *player, own, now Time) []fact

	// doneAt returns when the round ends, if it has been played out.
	doneAt(s *state) (at Time, done bool)

	// merit ranks a player: more is better, and a team's is added up.
	merit(s *state, p *profile) int64

	// onward returns what follows a round that is played out in place of a result, or nil.
	onward(s *state, now Time) fact

	// conclude returns the round's result.
	conclude(s *state, why ending) ended
}

// A race is everyone for themselves, on one board.
type race struct{}

func (race) prepare(*state, *terms, Time)                  {}
func (race) onClearing(*state, *player, Time, Time) []fact { return nil }
func (race) onward(*state, Time) fact                      { return nil }
func (race) merit(_ *state, p *profile) int64              { return int64(p.Score) }

func (race) doneAt(s *state) (Time, bool) { return s.Round.lastOwnTime(), s.Round.Board.Len() == 0 }

func (race) conclude(s *state, why ending) ended { return s.result(why, why != stopped) }
