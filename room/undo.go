package room

import (
	"errors"
	"slices"
)

func (s *state) mayRetrace(id PlayerID) (*player, error) {
	if !s.solo() {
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
	before, err := newBoard(s.Round.Deal, s.Round.Board.physics)
	for _, m := range moves[:len(moves)-1] {
		if err == nil {
			before, err = before.after(m)
		}
	}
	if err != nil {
		return nil, err
	}

	f, now := undone{Player: c.Player}, s.Round.Board.tilesByID()
	for _, t := range layoutOf(before.Layout()).Tiles {
		if moved, present := now[t.ID]; !present {
			f.Tiles = append(f.Tiles, t)
		} else if moved != t {
			f.Moved = append(f.Moved, fall{t.ID, t.Row, t.Col})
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
		return []fact{shuffled{Board: *next.Shuffled, By: p.ID, Redos: left}}, nil
	}
	path, err := s.Round.Board.Connect(next.Pair.A, next.Pair.B)
	if err != nil {
		return nil, err
	}
	return []fact{matched{Player: p.ID, pair: next.Pair, Path: pointsOf(path), Moved: next.Moved, Streak: 1, OwnTime: m.now, Redos: left}}, nil
}

type undone struct {
	Player PlayerID `json:"player"`
	Tiles  []tile   `json:"tiles,omitempty"` // the pair that comes back
	Moved  []fall   `json:"moved,omitempty"`
}

func (undone) name() string { return "undone" }

func (f undone) apply(s *state, _ Time) (err error) {
	r := &s.Round
	last := len(r.Moves) - 1
	if last < 0 {
		return errors.New("there is no move to undo")
	}
	l := layoutOf(r.Board.Layout())
	for i, t := range l.Tiles {
		if j := slices.IndexFunc(f.Moved, func(m fall) bool { return m.ID == t.ID }); j >= 0 {
			l.Tiles[i].Row, l.Tiles[i].Col = f.Moved[j].Row, f.Moved[j].Col
		}
	}
	l.Tiles = append(l.Tiles, f.Tiles...)
	if r.Board, err = newBoard(l, r.Board.physics); err != nil {
		return err
	}
	r.Moves, r.Undone, r.Assisted = r.Moves[:last], append(r.Undone, r.Moves[last]), true
	return s.update(f.Player, func(p *player) { p.Score, p.Hint = p.Score-len(f.Tiles)/2, nil })
}

// record adds a move, after which so many of those that were undone can be redone.
func (r *round) record(m move, redos int) {
	r.Moves, r.Undone = append(r.Moves, m), r.Undone[:min(redos, len(r.Undone))]
}
