package solo

import (
	"cmp"
	"fmt"
	"time"

	"github.com/go-json-experiment/json"

	"lianlian/engine"
	"lianlian/room/internal/game"
)

// A challenge is a deal with a table of first attempts. Each player has one room for it, whose
// first round is the attempt that counts. That is a solo round whose clock never stops, with no
// hint, and with a shuffle only when no move is left.

// A challenger says whose attempt at which challenge a room is for.
type challenger struct {
	Challenge string        `json:"challenge"`
	Player    game.PlayerID `json:"player"`
}

func (c challenger) Public() any { return c.Challenge }

var (
	challengeRoom = game.Declare[challenger](modeName, "challenge", game.OnRoom|game.Lasting)
	firstAttempt  = game.Declare[bool](modeName, "attempt", game.OnTerms)
	dayEndsAt     = game.Declare[game.Time](modeName, "dayEndsAt", game.OnRoom|game.Lasting) // after which none may begin
)

var (
	errNotInAttempt = game.Refuse("not_allowed", "A challenge is played without that.")
	errDayOver      = game.Refuse("not_allowed", "That board's day is over.")
)

// challengerOf returns the zero value for a plain solo room.
func challengerOf(s *game.State) challenger {
	day := dailyRoom.Of(s.Fields)
	return cmp.Or(challengeRoom.Of(s.Fields), challenger{day.Day, day.Player})
}

func isAttempt(s *game.State) bool {
	return firstAttempt.Of(s.Round.Fields) || attemptDay.Of(s.Round.Fields) != ""
}

func beforeAttempt(s *game.State) bool { return challengerOf(s).Challenge != "" && s.Round.Number == 0 }

// StillCounts reports whether a room's first attempt is yet to begin, or is under way.
func StillCounts(s *game.State) bool { return beforeAttempt(s) || s.Round.Open() && isAttempt(s) }

// attemptTerms returns the fields of a room's first round.
func attemptTerms(s *game.State) game.Fields {
	return attemptDay.Is(dailyRoom.Of(s.Fields).Day).With(firstAttempt.Is(challengeRoom.Of(s.Fields).Challenge != ""))
}

// isOver goes by UTC in a daily room that was not told when its day ends.
func isOver(s *game.State, now game.Time) bool {
	if end := dayEndsAt.Of(s.Fields); end != 0 {
		return now >= end
	}
	day := dailyRoom.Of(s.Fields).Day
	return day != "" && day != now.Day()
}

// EndDayAt tells a challenge's new room when its day ends.
func EndDayAt(s *game.State, end game.Time) { dayEndsAt.Set(&s.Fields, end) }

// vetAttempt keeps the room for its player, the board as it is until its attempt, and that attempt until its end.
func vetAttempt(s *game.State, c game.Command, now game.Time) error {
	switch c := c.(type) {
	case game.Join:
		if who := challengerOf(s).Player; who != "" && c.Player != who {
			return game.ErrPrivate
		}
		return nil
	case game.Start:
		if beforeAttempt(s) && isOver(s, now) {
			return errDayOver
		}
	case game.Configure:
		if changes, _ := c.Decide(s, game.Moment{Now: now}); beforeAttempt(s) && changes != nil {
			return errNotInAttempt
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

// attemptResult returns what a challenge keeps of an attempt that has cleared its board.
func attemptResult(s *game.State, st game.Standing) game.Result {
	result := game.Result{
		Challenge: challengerOf(s).Challenge, Day: attemptDay.Of(s.Round.Fields),
		Player: st.Player, Name: st.Name, Avatar: st.Avatar, Time: time.Duration(st.Time) * time.Millisecond,
	}
	for _, m := range s.Round.Moves {
		if m.IsPair() {
			result.Pace = append(result.Pace, s.Round.TimeAt(m.OwnTime))
		}
	}
	return result
}

// A deal is a challenge's board. The physics are the default ones unless it says otherwise.
type deal struct {
	engine.Layout
	Gravity engine.Gravity `json:"gravity"`
	Ring    bool           `json:"ring"`
	Faces   *game.Faces    `json:"faces"`
}

// NewAttempt returns the room for one player's attempt at a challenge.
func NewAttempt(book *game.Rulebook, code, challenge string, player game.PlayerID, dealJSON []byte) (*game.State, error) {
	s, err := book.New(code, game.MustMarshal(map[string]any{"mode": modeName, "countdown": 0}))
	if err != nil {
		return nil, err
	}
	d := deal{Gravity: s.Settings.Gravity, Ring: s.Settings.Ring}
	if err = json.Unmarshal(dealJSON, &d, json.RejectUnknownMembers(true)); err == nil {
		s.Settings.Board, err = game.NewBoard(d.Layout, game.Physics{})
	}
	if err = cmp.Or(err, game.CheckGravity(d.Gravity)); err != nil {
		return nil, fmt.Errorf("reading the board of %s: %w", challenge, err)
	}
	s.Settings.Rows, s.Settings.Cols, s.Settings.Gravity, s.Settings.Ring = d.Rows, d.Cols, d.Gravity, d.Ring
	s.Settings.Faces = d.Faces
	s.Settings, s.Fields = s.Settings.Counted(), challengeRoom.Is(challenger{challenge, player})
	return s, nil
}

// Forfeit makes a challenge's new room one for practice, as if its attempt had been given up.
func Forfeit(s *game.State, now game.Time) error {
	dealt, err := s.Settings.Deal(s.Settings.Gravity, 0)
	s.Phase, s.Round = game.Finished, game.Round{
		Number: 1, StartedAt: now, EndedAt: now, Deal: dealt, Board: dealt,
		Terms:   game.Terms{Mode: modeName, Gravity: s.Settings.Gravity, Faces: s.Settings.Faces, Fields: assisted.Is(true)},
		Outcome: game.Outcome{Standings: []game.Standing{}, Winners: []game.PlayerID{}, Stopped: true},
	}
	return err
}
