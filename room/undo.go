package room

import (
	"errors"

	"lianlian/engine"
)

func (s *state) mayRetrace(id PlayerID) (*player, error) {
	if !s.Settings.mode().unhurried {
		return nil, errNotSolo
	}
	return s.playerAtBoard(id)
}

// Undo takes back a solo round's last pair or shuffle.
type Undo struct {
	Player PlayerID
}

func (c Undo) decide(s *state, _ moment) ([]fact, error) {
	if _, err := s.mayRetrace(c.Player); err != nil {
		return nil, err
	}
	moves := s.Round.Moves
	if len(moves) == 0 {
		return nil, errNoneLeft
	}
	before := s.Round.Deal.clone()
	for _, m := range moves[:len(moves)-1] {
		if !m.isPair() {
			before = m.Shuffled.clone()
		} else if _, err := before.play(m.Pair); err != nil {
			return nil, err
		}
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
	return []fact{f}, nil
}

// Redo makes the move that was last taken back, if there has been no other since.
type Redo struct {
	Player PlayerID
}

func (c Redo) decide(s *state, m moment) ([]fact, error) {
	p, err := s.mayRetrace(c.Player)
	if err != nil {
		return nil, err
	}
	left := len(s.Round.Undone) - 1
	if left < 0 {
		return nil, errNoneLeft
	}
	next := s.Round.Undone[left]
	if !next.isPair() {
		return []fact{shuffled{Board: next.Shuffled, By: p.ID, Redos: left}}, nil
	}
	path, err := s.Round.Board.Connect(next.Pair.A, next.Pair.B)
	if err != nil {
		return nil, err
	}
	falls, _ := s.Round.Board.Foresee(engine.Pair(next.Pair))
	return []fact{matched{Player: p.ID, pair: next.Pair, Path: path, Moved: falls, Streak: 1, OwnTime: m.now, Redos: left}}, nil
}

type undone struct {
	Player PlayerID      `json:"player"`
	Tiles  []engine.Tile `json:"tiles,omitempty"` // the pair that comes back
	Moved  []engine.Fall `json:"moved,omitempty"`
}

func (undone) name() string { return "undone" }

func (f undone) apply(s *state, _ Time) (err error) {
	r := &s.Round
	last := len(r.Moves) - 1
	if last < 0 {
		return errors.New("there is no move to undo")
	}
	if err := r.Board.Move(f.Moved); err != nil {
		return err
	}
	l := r.Board.Layout()
	l.Tiles = append(l.Tiles, f.Tiles...)
	if r.Board, err = newBoard(l, r.Board.physics); err != nil {
		return err
	}
	r.Moves, r.Undone, r.Assisted = r.Moves[:last], append(r.Undone, r.Moves[last]), true
	return s.update(f.Player, func(p *player) { p.Score, p.Hint = p.Score-len(f.Tiles)/2, nil })
}
