package game

import "fmt"

// Shuffle asks for the tiles that are left to change places.
type Shuffle struct {
	Player PlayerID
}

func (c Shuffle) Decide(s *State, m Moment) ([]Fact, error) {
	p, help, err := s.helpFor(c.Player)
	if err != nil {
		return nil, err
	}
	if needed, err := help.AllowShuffle(s, p.ID, m.Now); !needed {
		return nil, err
	}
	return []Fact{Shuffled{Board: s.Round.BoardOf(p.ID).Reshuffled(m.Seed), Player: s.OwnerOf(p.ID), By: p.ID}}, nil
}

// Shuffled replaces a board with the same tiles in other places.
type Shuffled struct {
	Board  *Board   `json:"board"`
	Player PlayerID `json:"player,omitzero"` // whose board, if not everyone's
	By     PlayerID `json:"by,omitzero"`     // who asked for it
	Fields Fields   `json:",embed"`
}

func (Shuffled) Type() string { return "shuffled" }

func (f Shuffled) Apply(s *State, at Time) error {
	switch {
	case s.Phase != Playing:
		return errNoRound
	case f.Board == nil:
		return errNoBoard
	case f.Player != s.OwnerOf(f.Player):
		return fmt.Errorf("%s has no board of their own", f.Player)
	}
	s.Round.SetBoard(f.Player, f.Board)
	s.Round.Moves = append(s.Round.Moves, Move{At: at, Player: f.Player, Shuffled: f.Board})
	for _, p := range s.Players {
		if f.Player == "" || f.Player == p.ID {
			p.Hint = nil
		}
	}
	return nil
}
