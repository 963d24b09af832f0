package room

import "lianlian/engine"

// shuffleIfStuck mends a board that has no move. It is everyone's, unless it has an owner.
func shuffleIfStuck(b *engine.Board, owner PlayerID, seed uint64) []fact {
	if !b.Stuck() {
		return nil
	}
	return []fact{shuffled{Board: layoutOf(b.Reshuffled(seed).Layout()), Player: owner}}
}

type shuffled struct {
	Board  layout   `json:"board"`
	Player PlayerID `json:"player,omitzero"` // whose board, if not everyone's
	By     PlayerID `json:"by,omitzero"`     // who asked for it
	Redos  int      `json:"redos,omitzero"`
}

func (shuffled) name() string { return "shuffled" }

func (f shuffled) apply(s *state, at Time) error {
	if s.Phase != playing {
		return errNoRound
	}
	fresh, err := newBoard(f.Board, s.Round.Board.physics)
	if err != nil {
		return err
	}
	s.Round.setBoard(f.Player, fresh)
	s.Round.record(move{At: at, Player: f.Player, Shuffled: &f.Board}, f.Redos)
	s.Round.Coop.Hint = nil
	switch {
	case f.By == "":
	case s.solo():
		s.Round.Assisted = true
	default:
		s.Round.Coop.Shuffles--
	}
	for _, p := range s.Players {
		p.Hint = nil
	}
	return nil
}
