package room

// What the released API has of particular modes. A new mode adds nothing here, since its
// commands come from [ParseCommand].

import (
	"lianlian/room/internal/modes"
	"lianlian/room/internal/modes/solo"
	"lianlian/room/internal/modes/teams"
)

// The commands of teams and of solo games.
type (
	ChooseTeam = teams.Choose // a player is put in a team, to stay
	Pause      = solo.Pause   // the clock stops, or goes on
	Redo       = solo.Redo    // the move that was last taken back is made again
	Restart    = solo.Restart // the same deal is played again
	Undo       = solo.Undo    // the last move is taken back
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
func NewDailyPractice(code, day string, player PlayerID, deal []byte, now Time) (*Room, error) {
	s, err := solo.NewDaily(modes.Book, code, day, player, deal)
	if err == nil {
		err = solo.Forfeit(s, now)
	}
	return roomOf(s, err)
}
