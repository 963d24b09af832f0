package solo

import "lianlian/room/internal/game"

// The server's daily board is a challenge whose id is its day. The protocol gives its rooms
// two fields of their own, in place of those of other challenges.

// The size of a daily board.
const (
	DailyRows = 8
	DailyCols = 14
)

type daily struct {
	Day    string        `json:"day"`
	Player game.PlayerID `json:"player"`
}

func (d daily) Public() any { return d.Day }

var (
	dailyRoom  = game.Declare[daily](modeName, "daily", game.OnRoom|game.Lasting)
	attemptDay = game.Declare[string](modeName, "day", game.OnTerms) // on the attempt that counts
)

// DealDaily returns a day's board, in the form that [NewAttempt] takes. It is the
// board and not the seed that is kept, since another version may deal otherwise.
func DealDaily(book *game.Rulebook, seed uint64) ([]byte, error) {
	settings := book.DefaultSettings()
	settings.Rows, settings.Cols = DailyRows, DailyCols
	dealt, err := settings.Deal(settings.Gravity, seed)
	if err != nil {
		return nil, err
	}
	return game.MustMarshal(dealt), nil
}

// NewDaily is [NewAttempt] for the server's daily board.
func NewDaily(book *game.Rulebook, code, day string, player game.PlayerID, deal []byte) (*game.State, error) {
	s, err := NewAttempt(book, code, day, player, deal)
	if err == nil {
		s.Fields = dailyRoom.Is(daily{day, player})
	}
	return s, err
}
