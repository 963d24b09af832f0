package solo

import (
	"errors"
	"slices"

	"lianlian/engine"
	"lianlian/room/internal/game"
)

var (
	undoneMoves = game.Declare[game.Moves](modeName, "undone", game.Secret) // the last is the next to redo

	// undos is how many moves can be taken back.
	undos = game.Declare[int](modeName, "undos", game.OnRoom)

	// Redos is how many can be made again.
	Redos = game.Declare[int](modeName, "redos", game.OnRoom|game.OnMove)
)

// keepRedos forgets the undone moves that can't be redone after a move with these fields.
func keepRedos(s *game.State, move game.Fields) {
	undoneMoves.Change(&s.Round.Fields, func(ms *game.Moves) {
		*ms = append(game.Moves(nil), (*ms)[:min(max(Redos.Of(move), 0), len(*ms))]...)
	})
}

func mayRetrace(s *game.State, id game.PlayerID) (*game.Player, error) {
	if s.Settings.Mode != modeName {
		return nil, errNotSolo
	}
	return s.PlayerAtBoard(id)
}

// Undo takes back a solo round's last pair or shuffle.
type Undo struct {
	Player game.PlayerID
}

func (c Undo) Decide(s *game.State, _ game.Moment) ([]game.Fact, error) {
	if _, err := mayRetrace(s, c.Player); err != nil {
		return nil, err
	}
	moves := s.Round.Moves
	if len(moves) == 0 {
		return nil, game.ErrNoneLeft
	}
	before, err := boardAfter(s.Round.Deal, moves[:len(moves)-1])
	if err != nil {
		return nil, err
	}

	f, now := undone{Player: c.Player}, map[engine.TileID]engine.Cell{}
	for t := range s.Round.Board.Tiles() {
		now[t.ID] = t.Cell
	}
	for t := range before.Tiles() {
		if cell, present := now[t.ID]; !present {
			f.Tiles = append(f.Tiles, t)
		} else if cell != t.Cell {
			f.Moved = append(f.Moved, engine.Fall{ID: t.ID, Cell: t.Cell})
		}
	}
	return []game.Fact{f}, nil
}

// boardAfter lets the tiles fall only once. They keep their order in each lane, so they
// land where they did by falling after every pair.
func boardAfter(deal *game.Board, moves game.Moves) (*game.Board, error) {
	start, pairs := deal, moves
	for i, m := range moves {
		if !m.IsPair() {
			start, pairs = m.Shuffled, moves[i+1:]
		}
	}
	if len(pairs) == 0 {
		return start, nil
	}
	board := start.Clone()
	for _, m := range pairs {
		if err := board.Remove(m.Pair.A, m.Pair.B); err != nil {
			return nil, err
		}
	}
	return board, board.Move(board.Falls())
}

// Redo makes the move that was last taken back, if there has been no other since.
type Redo struct {
	Player game.PlayerID
}

func (c Redo) Decide(s *game.State, m game.Moment) ([]game.Fact, error) {
	p, err := mayRetrace(s, c.Player)
	if err != nil {
		return nil, err
	}
	waiting := undoneMoves.Of(s.Round.Fields)
	left := len(waiting) - 1
	if left < 0 {
		return nil, game.ErrNoneLeft
	}
	next := waiting[left]
	if !next.IsPair() {
		return []game.Fact{game.Shuffled{Board: next.Shuffled, By: p.ID, Fields: Redos.Is(left)}}, nil
	}
	path, err := s.Round.Board.Connect(next.Pair.A, next.Pair.B)
	if err != nil {
		return nil, err
	}
	falls, _ := s.Round.Board.Foresee(engine.Pair(next.Pair))
	return []game.Fact{game.Matched{Player: p.ID, Pair: next.Pair, Path: game.Corners(path), Moved: falls, Streak: 1, OwnTime: m.Now, Fields: Redos.Is(left)}}, nil
}

type undone struct {
	Player game.PlayerID `json:"player"`
	Tiles  []engine.Tile `json:"tiles,omitempty"` // the pair that comes back
	Moved  []engine.Fall `json:"moved,omitempty"`
}

func (undone) Type() string { return "undone" }

func (f undone) Apply(s *game.State, _ game.Time) (err error) {
	r := &s.Round
	last := len(r.Moves) - 1
	if last < 0 {
		return errors.New("there is no move to undo")
	}
	moved := r.Board.Clone()
	if err := moved.Move(f.Moved); err != nil {
		return err
	}
	l := moved.Layout()
	l.Tiles = append(l.Tiles, f.Tiles...)
	if r.Board, err = game.NewBoard(l, r.Board.Physics); err != nil {
		return err
	}
	undoneMoves.Set(&r.Fields, slices.Concat(undoneMoves.Of(r.Fields), r.Moves[last:]))
	r.Moves = slices.Clip(r.Moves[:last])
	return s.Update(f.Player, func(p *game.Player) { p.Score, p.Hint = p.Score-len(f.Tiles)/2, nil })
}
