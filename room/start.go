package room

import (
	"fmt"
	"slices"
	"time"

	"lianlian/engine"
)

// Start is the host beginning a round, whoever is ready.
type Start struct {
	Player PlayerID
	Now    bool // with no countdown
}

func (c Start) decide(s *state, m moment) ([]fact, error) {
	switch err := s.mayChangeRounds(c.Player); {
	case err != nil:
		return nil, err
	case s.beforeAttempt() && s.Daily.Day != m.now.Day():
		return nil, errDayOver
	case c.Now || s.Settings.Countdown == 0:
		return s.deal(m)
	}
	return []fact{s.countdownFrom(m.now)}, nil
}

func (s *state) countdownFrom(now Time) counting {
	return counting{StartsAt: now.Add(time.Duration(s.Settings.Countdown) * time.Second)}
}

type counting struct {
	StartsAt Time  `json:"startsAt"`
	Next     level `json:"next,omitzero"`
}

func (counting) name() string { return "countdown" }

func (f counting) apply(s *state, _ Time) error {
	s.Phase, s.StartsAt, s.Next = countdown, f.StartsAt, f.Next
	return nil
}

// dealDue is the timer that ends the countdown. The board isn't dealt before
// then, so there is nothing to leak.
func (s *state) dealDue() (Time, bool) { return s.StartsAt, s.Phase == countdown }

func (s *state) deal(m moment) ([]fact, error) {
	t := terms{Mode: s.Settings.Mode, Gravity: s.Settings.Gravity, Series: s.Settings.Series}
	if limit := s.Settings.TimeLimit; limit > 0 {
		t.EndsAt = m.now.Add(time.Duration(limit) * time.Second)
	}
	modes[t.Mode].prepare(s, &t, m.now)

	seed := m.seed
	if s.Settings.Seed != nil {
		seed = uint64(*s.Settings.Seed)
	}
	dealt, err := s.Settings.deal(t.Gravity, seed)
	if err != nil {
		return nil, err
	}
	return s.begin(dealt, t, seed), nil
}

func (s *state) begin(dealt *engine.Board, t terms, seed uint64) []fact {
	present := []PlayerID{}
	for p := range s.present() {
		present = append(present, p.ID)
	}
	facts := []fact{started{s.Round.Number + 1, layoutOf(dealt.Layout()), present, t, s.beginsSeries(t)}}
	return slices.Concat(facts, s.balanceAtDeal(), shuffleIfStuck(dealt, "", seed))
}

type started struct {
	Round   int        `json:"round"`
	Board   layout     `json:"board"`
	Players []PlayerID `json:"players"`
	terms
	NewSeries bool `json:"newSeries,omitzero"`
}

func (started) name() string { return "started" }

func (f started) apply(s *state, at Time) error {
	if modes[f.Mode] == nil {
		return fmt.Errorf("there is no mode %q", f.Mode)
	}
	dealt, err := newBoard(f.Board, physics{s.Settings.Ring, f.Gravity})
	if err != nil {
		return err
	}
	s.enter(playing)
	s.Round = round{Number: f.Round, StartedAt: at, terms: f.terms, Deal: f.Board, Board: dealt}
	s.Settings.Seed = nil // a rematch is not the same deal again
	for _, p := range s.Players {
		fresh := progress{}
		if f.Coop.Level > 1 {
			fresh.Carried = p.Carried + p.Score
		}
		p.progress, p.Ready, p.IdleSince, p.Aim, p.Waits = fresh, false, at, aim{}, 0
		p.Benched = !slices.Contains(f.Players, p.ID)
		if p.Benched {
			p.Team, p.Pinned = 0, false // to be put where they are needed
		}
		if f.NewSeries {
			p.Wins = 0
		}
	}
	return nil
}
