package room

import (
	"slices"

	"lianlian/engine"
)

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

	// Removed are those whom the host removed, and whose pairs still count.
	Removed []profile `json:"removed,omitempty"`

	StopsAt Time    `json:"stopsAt,omitzero"` // if the host's stop is waiting for a claim
	EndedAt Time    `json:"endedAt,omitzero"`
	Outcome outcome `json:"outcome,omitzero"`
}

// terms are what a round is played under. The settings may have changed since.
type terms struct {
	Mode     string         `json:"mode,omitzero"`
	Gravity  engine.Gravity `json:"gravity,omitzero"`
	EndsAt   Time           `json:"endsAt,omitzero"`
	Series   int            `json:"series,omitzero"`
	TeamWins []int          `json:"teamWins,omitempty"` // in a series of teams, from team 1
	Coop     supplies       `json:"coop,omitzero"`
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

// lastOwnTime returns the own time of the last pair.
func (r *round) lastOwnTime() Time {
	for _, m := range slices.Backward(r.Moves) {
		if m.isPair() {
			return m.OwnTime
		}
	}
	return r.StartedAt
}

// timeAt returns what the round's clock shows at t, in milliseconds. It is never 0,
// which stands for no time at all.
func (r *round) timeAt(t Time) int64 { return max(1, t.Sub(r.StartedAt).Milliseconds()) }

// timeOf returns how long a player took to clear their own board, or 0.
func (r *round) timeOf(p *profile) int64 {
	if p.Time == 0 && p.ClearedAt != 0 { // format 1 kept only the arrival
		return r.timeAt(p.ClearedAt)
	}
	return p.Time
}

func (r *round) outOfTime(t Time) bool { return r.EndsAt != 0 && t >= r.EndsAt }

// open reports whether there has been a deal whose result is still to come.
func (r *round) open() bool { return r.Number > 0 && r.EndedAt == 0 }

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
