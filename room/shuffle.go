package room

type shuffled struct {
	Board  *board   `json:"board,omitzero"`
	Player PlayerID `json:"player,omitzero"` // whose board, if not everyone's
	By     PlayerID `json:"by,omitzero"`     // who asked for it
	Redos  int      `json:"redos,omitzero"`
}

func (shuffled) name() string { return "shuffled" }

func (f shuffled) appendFields(b []byte) []byte {
	b, f.Board = f.Board.appendField(b), nil
	return appendFields(b, f)
}

func (f shuffled) apply(s *state, at Time) error {
	switch {
	case s.Phase != playing:
		return errNoRound
	case f.Board == nil:
		return errNoBoard
	}
	s.Round.setBoard(f.Player, f.Board.clone())
	s.Round.record(move{At: at, Player: f.Player, Shuffled: f.Board}, f.Redos)
	s.Round.Coop.Hint = nil
	if f.By != "" {
		s.Round.mode().help.countShuffle(&s.Round.terms)
	}
	for _, p := range s.Players {
		p.Hint = nil
	}
	return nil
}

// Shuffle asks for the tiles that are left to change places.
type Shuffle struct {
	Player PlayerID
}

func (c Shuffle) decide(s *state, m moment) ([]fact, error) {
	_, help, err := s.helpFor(c.Player)
	if err != nil {
		return nil, err
	}
	if needed, err := help.allowShuffle(s, m.now); !needed {
		return nil, err
	}
	return []fact{shuffled{Board: s.Round.Board.reshuffled(m.seed), By: c.Player}}, nil
}
