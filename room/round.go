package room

import (
	"fmt"
	"slices"
	"time"

	"lianlian/engine"
)

// A round is one deal and all that was done with it.
type round struct {
	Number    int  `json:"number"`
	StartedAt Time `json:"startedAt"`
	terms
	Deal layout `json:"deal"`

	// Board is the one that everyone plays on, or else what their Copies start as.
	Board  board              `json:"board"`
	Copies map[PlayerID]board `json:"copies,omitempty"`
	Moves  []move             `json:"moves,omitempty"`

	EndedAt Time    `json:"endedAt,omitzero"`
	Outcome outcome `json:"outcome,omitzero"`
}

// terms are what a round is played under. The settings may have changed since.
type terms struct {
	Mode    string         `json:"mode,omitzero"`
	Gravity engine.Gravity `json:"gravity,omitzero"`
	EndsAt  Time           `json:"endsAt,omitzero"`
	Series  int            `json:"series,omitzero"`
	Coop    supplies       `json:"coop,omitzero"`
}

// A move is a pair that a player took, or a shuffle.
type move struct {
	At     Time     `json:"at"`
	Player PlayerID `json:"player,omitzero"` // who holds the pair, or whose board was shuffled

	Pair    pair     `json:"pair,omitzero"`
	Moved   []fall   `json:"moved,omitempty"`
	OwnTime Time     `json:"ownTime,omitzero"`
	Pipped  PlayerID `json:"pipped,omitzero"` // who held it before a photo finish

	Shuffled *layout `json:"shuffled,omitzero"`
}

func (r *round) mode() mode { return modes[r.Mode] }

// boardOf returns the board that a player sees, which the caller must not change.
func (r *round) boardOf(id PlayerID) board {
	if own, copied := r.Copies[id]; copied {
		return own
	}
	return r.Board
}

// boardToPlay returns the board that a player's moves change.
func (r *round) boardToPlay(id PlayerID) board {
	if _, copied := r.Copies[id]; !copied && r.mode().ownBoards() {
		r.setBoard(id, r.Board.clone())
	}
	return r.boardOf(id)
}

// setBoard replaces one player's board, or with no id everyone's.
func (r *round) setBoard(id PlayerID, b board) {
	switch {
	case id == "":
		r.Board = b
	case r.Copies == nil:
		r.Copies = map[PlayerID]board{id: b}
	default:
		r.Copies[id] = b
	}
}

func (r *round) lastMoveAt() Time {
	if len(r.Moves) == 0 {
		return r.StartedAt
	}
	return r.Moves[len(r.Moves)-1].At
}

func (r *round) outOfTime(now Time) bool { return r.EndsAt != 0 && now >= r.EndsAt }

// Start is the host beginning a round, whoever is ready.
type Start struct {
	Player PlayerID
	Now    bool // with no countdown
}

func (c Start) decide(s *state, m moment) ([]fact, error) {
	switch {
	case c.Player != s.Host:
		return nil, errNotHost
	case !s.betweenRounds():
		return nil, errInProgress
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
	present := []PlayerID{}
	for p := range s.present() {
		present = append(present, p.ID)
	}
	facts := []fact{started{s.Round.Number + 1, layoutOf(dealt.Layout()), present, t, s.beginsSeries(t)}}
	return append(facts, shuffleIfStuck(dealt, "", seed)...), nil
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
	s.Phase, s.StartsAt, s.Next = playing, 0, level{}
	s.Round = round{Number: f.Round, StartedAt: at, terms: f.terms, Deal: f.Board, Board: dealt}
	s.Settings.Seed = nil // a rematch is not the same deal again
	for _, p := range s.Players {
		fresh := progress{}
		if f.Coop.Level > 1 {
			fresh.Carried = p.Carried + p.Score
		}
		p.progress, p.Ready, p.IdleSince, p.Aim, p.Waits = fresh, false, at, aim{}, 0
		if p.Benched = !slices.Contains(f.Players, p.ID); p.Benched {
			p.Team, p.Pinned = 0, false // to be put where they are needed
		}
		if f.NewSeries {
			p.Wins = 0
		}
	}
	return nil
}
