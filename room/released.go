package room

// What the API has of particular modes: the commands of the first release, and rooms for
// challenges. A new mode adds nothing here, since its commands come from [ParseCommand].

import (
	"lianlian/room/internal/game"
	"lianlian/room/internal/modes"
	"lianlian/room/internal/modes/solo"
	"lianlian/room/internal/modes/teams"
)

type (
	// ChooseTeam puts a player in a team, to stay.
	ChooseTeam = teams.Choose

	// Pause stops a solo game's clock, or lets it go on.
	Pause = game.Pause

	// Redo makes the move that was last taken back.
	Redo = solo.Redo

	// Restart plays the same deal again.
	Restart = solo.Restart

	// Undo takes the last move back.
	Undo = solo.Undo
)

// The size of the daily board.
const (
	DailyRows = solo.DailyRows
	DailyCols = solo.DailyCols
)

// DealDaily returns a day's board, in the form that [NewDaily] takes.
func DealDaily(seed uint64) ([]byte, error) { return solo.DealDaily(modes.Book, seed) }

// NewDaily returns the room for one player's attempt at a day's board.
func NewDaily(code, day string, player PlayerID, deal []byte) (*Room, error) {
	return roomOf(solo.NewDaily(modes.Book, code, day, player, deal))
}

// NewDailyPractice returns a room for a player whose room for the day is gone. Nobody
// can say whether they saw the board, so it is as if they had given their attempt up.
// It is kept for programs that were written against it.
func NewDailyPractice(code, day string, player PlayerID, deal []byte, now Time) (*Room, error) {
	s, err := solo.NewDaily(modes.Book, code, day, player, deal)
	if err == nil {
		err = solo.Forfeit(s, now)
	}
	return roomOf(s, err)
}

// NewAttempt is [NewDaily] for any other challenge. Its deal may have a "gravity" and a "ring" too.
func NewAttempt(code, challenge string, player PlayerID, deal []byte) (*Room, error) {
	return roomOf(solo.NewAttempt(modes.Book, code, challenge, player, deal))
}

// Forfeit makes a challenge's new room one for practice.
func (r *Room) Forfeit(now Time) error { return solo.Forfeit(r.state, now) }

// StillCounts reports whether the room has a first attempt that is yet to begin, or is under way.
func (r *Room) StillCounts() bool { return solo.StillCounts(r.state) }

// EndDayAt tells a challenge's new room when its day ends. A daily room goes by UTC otherwise.
func (r *Room) EndDayAt(end Time) { solo.EndDayAt(r.state, end) }
