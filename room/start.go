package room

import (
	"slices"
	"time"
)

// Start is the host beginning a round, whoever is ready, or a guest doing so for a
// host who is idle.
type Start struct {
	Player PlayerID
	Now    bool // with no countdown
}

func (c Start) decide(s *state, m moment) ([]fact, error) {
	switch err := s.mayChangeRounds(c.Player); {
	case c.Player != s.Host:
		return s.startAsGuest(c.Player, m.now)
	case err != nil:
		return nil, err
	case s.beforeAttempt() && s.Daily.Day != m.now.Day():
		return nil, errDayOver
	case c.Now || s.Settings.Countdown == 0:
		return s.deal(m)
	}
	return []fact{s.countdownFrom(m.now)}, nil
}

// mayChangeRounds refuses a new round or new settings while others depend on this one.
func (s *state) mayChangeRounds(id PlayerID) error {
	switch {
	case id != s.Host:
		return errNotHost
	case s.betweenRounds(), s.waitsForPlayer() && s.Round.Day == "":
		return nil
	}
	return errInProgress
}

func (s *state) countdownFrom(now Time) counting {
	return counting{StartsAt: now.Add(time.Duration(s.Settings.Countdown) * time.Second)}
}

type counting struct {
	StartsAt Time     `json:"startsAt"`
	Next     level    `json:"next,omitzero"`
	By       PlayerID `json:"startedBy,omitzero"` // a guest
}

func (counting) name() string { return "countdown" }

func (f counting) apply(s *state, _ Time) error {
	s.Phase, s.StartsAt, s.Next, s.StartedBy = countdown, f.StartsAt, f.Next, f.By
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

func (s *state) begin(dealt *board, t terms, seed uint64) []fact {
	present := []PlayerID{}
	for p := range s.present() {
		present = append(present, p.ID)
	}
	newSeries := s.enterInSeries(&t)
	facts := []fact{started{s.Round.Number + 1, dealt, present, t, newSeries}}
	if facts = append(facts, s.balanceAtDeal()...); dealt.Stuck() {
		facts = append(facts, shuffled{Board: dealt.reshuffled(seed)})
	}
	return facts
}

type started struct {
	Round   int        `json:"round"`
	Board   *board     `json:"board,omitzero"`
	Players []PlayerID `json:"players"`
	terms
	NewSeries bool `json:"newSeries,omitzero"`
}

func (started) name() string { return "started" }

func (f started) appendFields(b []byte) []byte {
	b, f.Board = f.Board.appendField(b), nil
	return appendFields(b, f)
}

// spareMoves is room for a round's shuffles, so that its moves need never be copied.
const spareMoves = 4

func (f started) apply(s *state, at Time) error {
	if f.Board == nil {
		return errNoBoard
	}
	s.enter(playing)
	nextLevel, removed := f.Coop.Level > 1, s.Round.Removed
	s.Round = round{Number: f.Round, StartedAt: at, terms: f.terms, Deal: f.Board, Board: f.Board.clone()}
	if nextLevel {
		for _, p := range removed {
			p.progress = p.carriedOn()
			s.Round.Removed = append(s.Round.Removed, p)
		}
	}
	s.Round.Moves = make(moves, 0, s.Round.pairs()+spareMoves)
	s.Settings.Seed = nil // a rematch is not the same deal again
	for _, p := range s.Players {
		fresh := progress{}
		if nextLevel {
			fresh = p.carriedOn()
		}
		p.progress, p.Ready, p.IdleSince, p.Aim, p.Waits = fresh, false, at, aim{}, 0
		p.Benched = !slices.Contains(f.Players, p.ID)
		if midSeries := f.Series > 0 && !f.NewSeries; p.Benched && !p.Pinned && !midSeries {
			p.Team = 0 // to be put where they are needed
		}
		if f.NewSeries {
			p.Wins = 0
		}
	}
	return nil
}

// Restart plays a solo round's deal again, with the clock at zero. After a move that
// counts as assisted, because the player has already tried the deal.
type Restart struct {
	Player PlayerID
}

func (c Restart) decide(s *state, m moment) ([]fact, error) {
	switch err := s.mayChangeRounds(c.Player); {
	case !s.Settings.mode().unhurried:
		return nil, errNotSolo
	case err != nil:
		return nil, err
	case s.Round.Number == 0:
		return nil, errNotPlaying
	}
	t := terms{Mode: s.Round.Mode, Gravity: s.Round.Gravity, solitude: solitude{Assisted: s.Round.Assisted || len(s.Round.Moves) > 0}}
	again, err := newBoard(s.Round.Deal.Layout(), physics{s.Settings.Ring, t.Gravity})
	if err != nil {
		return nil, err
	}
	return s.begin(again, t, m.seed), nil
}
