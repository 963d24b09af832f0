package game

import (
	"slices"

	"lianlian/engine"
)

// A Round is one deal and all that was done with it.
type Round struct {
	Number    int  `json:"number"`
	StartedAt Time `json:"startedAt"`
	Terms
	Deal *Board `json:"deal"`

	// Board is the one that everyone plays on, or else what their Copies start as.
	Board  *Board              `json:"board"`
	Copies map[PlayerID]*Board `json:"copies,omitempty"`
	Moves  Moves               `json:"moves,omitempty"`

	// Removed are those whom the host removed, and whose pairs still count.
	Removed []Profile `json:"removed,omitempty"`

	// Entrants are those for whom it counts in a club's record.
	Entrants []PlayerID `json:"entrants,omitempty"`

	PausedAt Time    `json:"pausedAt,omitzero"`
	StopsAt  Time    `json:"stopsAt,omitzero"` // if the host's stop is waiting for a claim
	EndedAt  Time    `json:"endedAt,omitzero"`
	Outcome  Outcome `json:"outcome,omitzero"`
}

// Terms are what a round is played under. The settings may have changed since.
type Terms struct {
	Mode    string         `json:"mode,omitzero"`
	Gravity engine.Gravity `json:"gravity,omitzero"`
	EndsAt  Time           `json:"endsAt,omitzero"`
	Series  int            `json:"series,omitzero"`
	Faces   *Faces         `json:"faces,omitzero"` // with a pack
	Fields  Fields         `json:",embed"`
}

// BoardOf returns the board that a player sees.
func (r *Round) BoardOf(id PlayerID) *Board {
	if own, copied := r.Copies[id]; copied {
		return own
	}
	return r.Board
}

// SetBoard replaces one player's board, or with no id everyone's.
func (r *Round) SetBoard(id PlayerID, b *Board) {
	switch {
	case id == "":
		r.Board = b
	case r.Copies == nil:
		r.Copies = map[PlayerID]*Board{id: b}
	default:
		r.Copies[id] = b
	}
}

// LastMoveAt returns the time of the deal, if there has been no move.
func (r *Round) LastMoveAt() Time {
	if len(r.Moves) == 0 {
		return r.StartedAt
	}
	return r.Moves[len(r.Moves)-1].At
}

// lastOwnTime returns the own time of the last move that a player made.
func (r *Round) lastOwnTime() Time {
	for _, m := range slices.Backward(r.Moves) {
		if m.OwnTime != 0 {
			return m.OwnTime
		}
	}
	return r.StartedAt
}

// TimeAt returns what the round's clock shows at t, in milliseconds. It is never 0,
// which stands for no time at all.
func (r *Round) TimeAt(t Time) int64 { return max(1, t.Sub(r.StartedAt).Milliseconds()) }

// timeOf returns how long a player took to clear their own board, or 0.
func (r *Round) timeOf(p *Profile) int64 {
	if p.Time == 0 && p.ClearedAt != 0 { // format 1 kept only the arrival
		return r.TimeAt(p.ClearedAt)
	}
	return p.Time
}

// OutOfTime reports whether t is past the round's deadline.
func (r *Round) OutOfTime(t Time) bool { return r.EndsAt != 0 && t >= r.EndsAt }

// Open reports whether there has been a deal whose result is still to come.
func (r *Round) Open() bool { return r.Number > 0 && r.EndedAt == 0 }

// Pairs returns how many were dealt.
func (r *Round) Pairs() int {
	if r.Deal == nil {
		return 0
	}
	return r.Deal.Len() / 2
}
