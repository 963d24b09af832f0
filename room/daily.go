package room

import (
	"fmt"
	"time"

	"lianlian/engine"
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
	Day    string   `json:"day"`
	Player PlayerID `json:"player"`
}

// Day returns t's day in UTC, such as 2026-12-25.
func (t Time) Day() string { return time.UnixMilli(int64(t)).UTC().Format(time.DateOnly) }

func dailySettings() settings {
	s := defaultSettings
	s.Rows, s.Cols, s.Mode, s.Countdown = DailyRows, DailyCols, soloMode, 0
	return s
}

// DealDaily returns a day's board, in the form that [NewDaily] takes. It is the
// board and not the seed that is kept, since another version may deal otherwise.
func DealDaily(seed uint64) ([]byte, error) {
	s := dailySettings()
	dealt, err := s.deal(s.Gravity, seed)
	if err != nil {
		return nil, err
	}
	return mustMarshal(dealt.Layout()), nil
}

// NewDaily returns the room for one player's attempt at a day's board.
func NewDaily(code, day string, player PlayerID, deal []byte) (*Room, error) {
	s := dailySettings()
	var layout engine.Layout
	err := unmarshalStrictly(deal, &layout)
	if err == nil {
		s.Board, err = newBoard(layout, physics{})
	}
	if err != nil {
		return nil, fmt.Errorf("reading the board of %s: %w", day, err)
	}
	return &Room{state{Format: format, Code: code, Settings: s.counted(), Phase: lobby, Daily: daily{day, player}}}, nil
}

// NewDailyPractice returns a room for a player whose room for the day is gone. Nobody
// can say whether they saw the board, so it is as if they had given their attempt up.
func NewDailyPractice(code, day string, player PlayerID, deal []byte, now Time) (*Room, error) {
	r, err := NewDaily(code, day, player, deal)
	if err != nil {
		return nil, err
	}
	s := &r.state
	dealt, err := s.Settings.deal(s.Settings.Gravity, 0)
	if err != nil {
		return nil, err
	}
	s.Phase, s.Round = finished, round{
		Number: 1, StartedAt: now, EndedAt: now, Deal: dealt, Board: dealt.clone(),
		terms:   terms{Mode: soloMode, Gravity: s.Settings.Gravity, solitude: solitude{Assisted: true}},
		Outcome: outcome{Standings: []standing{}, Stopped: true},
	}
	return r, nil
}

// beforeAttempt reports whether the room is a daily one whose board is still a secret.
func (s *state) beforeAttempt() bool { return s.Daily.Day != "" && s.Round.Number == 0 }
