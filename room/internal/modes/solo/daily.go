package solo

import (
	"fmt"

	"github.com/go-json-experiment/json"

	"lianlian/engine"
	"lianlian/room/internal/game"
)

// The daily board is a solo round whose clock never stops, with no hint, and with a
// shuffle only when no move is left. Each player has one room for it, whose first
// round is the attempt that counts.

// The size of the daily board.
const (
	DailyRows = 8
	DailyCols = 14
)

// A daily says whose attempt at which day's board a room is for.
type daily struct {
	Day    string        `json:"day"`
	Player game.PlayerID `json:"player"`
}

func (d daily) Public() any { return d.Day }

var (
	dailyRoom  = game.Declare[daily](modeName, "daily", game.OnRoom|game.Lasting)
	dayEndsAt  = game.Declare[game.Time](modeName, "dayEndsAt", game.OnRoom|game.Lasting)
	attemptDay = game.Declare[string](modeName, "day", game.OnTerms) // on the attempt that counts
)

var (
	errNotOnDaily = game.Refuse("not_allowed", "The daily board is played without that.")
	errDayOver    = game.Refuse("not_allowed", "That board's day is over.")
)

func isAttempt(s *game.State) bool { return attemptDay.Of(s.Round.Fields) != "" }

// isOver goes by UTC in a room that was not told when its day ends.
func isOver(s *game.State, day string, now game.Time) bool {
	if end := dayEndsAt.Of(s.Fields); end != 0 {
		return now >= end
	}
	return day != now.Day()
}

// EndDayAt tells a new daily room when its day ends.
func EndDayAt(s *game.State, end game.Time) { dayEndsAt.Set(&s.Fields, end) }

// vetDaily keeps the room for its player, the day's board as it is until its attempt, and that attempt until its end.
func vetDaily(s *game.State, c game.Command, now game.Time) error {
	day := dailyRoom.Of(s.Fields).Day
	beforeAttempt := day != "" && s.Round.Number == 0
	switch c := c.(type) {
	case game.Join:
		if day != "" && c.Player != dailyRoom.Of(s.Fields).Player {
			return game.ErrPrivate
		}
		return nil
	case game.Start:
		if beforeAttempt && isOver(s, day, now) {
			return errDayOver
		}
	case game.Configure:
		if changes, _ := c.Decide(s, game.Moment{Now: now}); beforeAttempt && changes != nil {
			return errNotOnDaily
		}
	case Restart:
	default:
		return nil
	}
	if s.Phase == game.Playing && isAttempt(s) {
		return game.ErrInProgress
	}
	return nil
}

func emptyDaily(book *game.Rulebook, code string) (*game.State, error) {
	return book.New(code, game.MustMarshal(map[string]any{"mode": modeName, "rows": DailyRows, "cols": DailyCols, "countdown": 0}))
}

// DealDaily returns a day's board, in the form that [NewDaily] takes. It is the
// board and not the seed that is kept, since another version may deal otherwise.
func DealDaily(book *game.Rulebook, seed uint64) ([]byte, error) {
	s, err := emptyDaily(book, "")
	if err != nil {
		return nil, err
	}
	dealt, err := s.Settings.Deal(s.Settings.Gravity, seed)
	if err != nil {
		return nil, err
	}
	return game.MustMarshal(dealt), nil
}

// NewDaily returns the room for one player's attempt at a day's board.
func NewDaily(book *game.Rulebook, code, day string, player game.PlayerID, deal []byte) (*game.State, error) {
	s, err := emptyDaily(book, code)
	if err != nil {
		return nil, err
	}
	var layout engine.Layout
	if err = json.Unmarshal(deal, &layout, json.RejectUnknownMembers(true)); err == nil {
		s.Settings.Board, err = game.NewBoard(layout, game.Physics{})
	}
	if err != nil {
		return nil, fmt.Errorf("reading the board of %s: %w", day, err)
	}
	s.Settings, s.Fields = s.Settings.Counted(), dailyRoom.Is(daily{day, player})
	return s, nil
}

// Forfeit makes a new daily room one for practice, as if its attempt had been given up.
func Forfeit(s *game.State, now game.Time) error {
	dealt, err := s.Settings.Deal(s.Settings.Gravity, 0)
	s.Phase, s.Round = game.Finished, game.Round{
		Number: 1, StartedAt: now, EndedAt: now, Deal: dealt, Board: dealt,
		Terms:   game.Terms{Mode: modeName, Gravity: s.Settings.Gravity, Fields: assisted.Is(true)},
		Outcome: game.Outcome{Standings: []game.Standing{}, Winners: []game.PlayerID{}, Stopped: true},
	}
	return err
}
