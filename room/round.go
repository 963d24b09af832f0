package room

import "lianlian/engine"

// A round is one deal and all that was done with it.
type round struct {
	Number    int  `json:"number"`
	StartedAt Time `json:"startedAt"`
	terms
	Deal *board `json:"deal"`

	// Board is the one that everyone plays on, or else what their Copies start as.
	Board  *board              `json:"board"`
	Copies map[PlayerID]*board `json:"copies,omitempty"`
	Moves  moves               `json:"moves,omitempty"`
	Undone moves               `json:"undone,omitempty"` // the last is the next to redo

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

func (r *round) mode() *mode { return modes[r.Mode] }

// ownerOf returns whose board a player's moves are on, which is nobody if it is everyone's.
func (r *round) ownerOf(id PlayerID) PlayerID {
	if r.mode().ownBoards {
		return id
	}
	return ""
}

// boardOf returns the board that a player sees, which the caller must not change.
func (r *round) boardOf(id PlayerID) *board {
	if own, copied := r.Copies[id]; copied {
		return own
	}
	return r.Board
}

// boardToPlay returns the board that a player's moves change.
func (r *round) boardToPlay(id PlayerID) *board {
	if _, copied := r.Copies[id]; !copied && r.ownerOf(id) != "" {
		r.setBoard(id, r.Board.clone())
	}
	return r.boardOf(id)
}

// setBoard replaces one player's board, or with no id everyone's.
func (r *round) setBoard(id PlayerID, b *board) {
	switch {
	case id == "":
		r.Board = b
	case r.Copies == nil:
		r.Copies = map[PlayerID]*board{id: b}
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

// record adds a move, after which so many of those that were undone can be redone.
func (r *round) record(m move, redos int) {
	r.Moves, r.Undone = append(r.Moves, m), r.Undone[:min(max(redos, 0), len(r.Undone))]
}

// pairs returns how many were dealt.
func (r *round) pairs() int {
	if r.Deal == nil {
		return 0
	}
	return r.Deal.Len() / 2
}
