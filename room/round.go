package room

import "lianlian/engine"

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
	Undone []move             `json:"undone,omitempty"` // the last is the next to redo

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
	solitude
}

// A move is a pair that a player took, or a shuffle.
type move struct {
	At     Time     `json:"at"`
	Player PlayerID `json:"player,omitzero"` // who holds the pair, or whose board was shuffled

	Pair    pair     `json:"pair,omitzero"`
	Moved   []fall   `json:"moved,omitempty"`
	OwnTime Time     `json:"ownTime,omitzero"`
	Pipped  PlayerID `json:"pipped,omitzero"` // who held it before a photo finish
	Margin  int64    `json:"margin,omitzero"` // of that, in milliseconds

	Shuffled *layout `json:"shuffled,omitzero"`
}

func (m move) isPair() bool { return m.Shuffled == nil }

func (r *round) mode() mode { return modes[r.Mode] }

// ownerOf returns whose board a player's moves are on, which is nobody if it is everyone's.
func (r *round) ownerOf(id PlayerID) PlayerID {
	if r.mode().ownBoards() {
		return id
	}
	return ""
}

// boardOf returns the board that a player sees, which the caller must not change.
func (r *round) boardOf(id PlayerID) board {
	if own, copied := r.Copies[id]; copied {
		return own
	}
	return r.Board
}

// boardToPlay returns the board that a player's moves change.
func (r *round) boardToPlay(id PlayerID) board {
	if _, copied := r.Copies[id]; !copied && r.ownerOf(id) != "" {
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
