package game

import "fmt"

// maxKeptTiles bounds the changed boards among a round's moves, which every checkpoint has.
// It is enough for 64 players on the default board. Past it, the round has no replay.
const maxKeptTiles = 40_000

// Change returns the facts that give a player another board, and all that follows from it.
// own is the own time of their command, or 0 if it was none of their doing.
func (s *State) Change(p *Player, board *Board, own Time, m Moment) []Fact {
	facts := []Fact{Changed{p.ID, board, board.Len() / 2, own}}
	switch {
	case board.Len() == 0:
		return append(facts, s.clearing(p, own, m.Now))
	case board.Stuck():
		return append(facts, Shuffled{Board: board.Reshuffled(m.Seed), Player: p.ID})
	}
	return facts
}

// Changed replaces a player's own board with one that has any of the deal's tiles, anywhere.
type Changed struct {
	Player  PlayerID `json:"player"`
	Board   *Board   `json:"board,omitzero"` // missing only from a move, past maxKeptTiles
	Left    int      `json:"left"`           // pairs
	OwnTime Time     `json:"ownTime,omitzero" secret:"true"`
}

func (Changed) Type() string { return "changed" }

func (f Changed) Apply(s *State, at Time) error {
	switch {
	case s.Phase != Playing:
		return errNoRound
	case f.Board == nil:
		return errNoBoard
	case s.OwnerOf(f.Player) == "":
		return fmt.Errorf("%q has no board of their own", f.Player)
	}
	s.Round.SetBoard(f.Player, f.Board)
	if s.Round.Moves.keptTiles()+f.Board.Len() > maxKeptTiles {
		f.Board = nil
	}
	s.Round.Moves = append(s.Round.Moves, Move{At: at, Player: f.Player, OwnTime: f.OwnTime, Fact: f})
	return s.Update(f.Player, func(p *Player) { p.Hint, p.IdleSince = nil, at })
}

func (ms Moves) keptTiles() (tiles int) {
	for _, m := range ms {
		if f, ok := m.Fact.(Changed); ok {
			tiles += 2 * f.Left
		}
	}
	return tiles
}
