package room

import "slices"

// solo is one person against the clock, with all the help that they like. A board
// with no move waits for them to choose between a shuffle and an undo.
type solo struct{ race }

// maxShuffles bounds a round's moves. It doesn't hold for a board with no move.
const maxShuffles = 20

// solitude is what a solo round has that no other does.
type solitude struct {
	Assisted bool   `json:"assisted,omitzero"` // by a hint, a shuffle, an undo or a rehearsal
	PausedAt Time   `json:"pausedAt,omitzero"`
	Day      string `json:"day,omitzero"` // of the daily board, on the attempt that counts
}

func (solo) prepare(s *state, t *terms, _ Time) {
	t.Series, t.EndsAt = 0, 0
	if s.Round.Number == 0 {
		t.Day = s.Daily.Day
	}
}

func (solo) conclude(s *state, why ending) ended {
	result := s.result(why, why == playedOut)
	if why == playedOut {
		result.Standings[0].Time = result.Length
	}
	return result
}

func (solo) allowHint(s *state) error {
	if s.Round.Day != "" {
		return errNotOnDaily
	}
	return nil
}

func (solo) hintFor(asker PlayerID) hinted { return hinted{Player: asker} }

func (solo) countHint(t *terms)    { t.Assisted = true }
func (solo) countShuffle(t *terms) { t.Assisted = true }

func (solo) allowShuffle(s *state, _ Time) (needed bool, err error) {
	switch {
	case s.Round.Board.Stuck():
	case s.Round.Day != "":
		return false, errNotOnDaily
	case len(slices.DeleteFunc(slices.Clone(s.Round.Moves), move.isPair)) >= maxShuffles:
		return false, errNoneLeft
	}
	return true, nil
}

// waitsForPlayer reports whether an unhurried round is being played.
func (s *state) waitsForPlayer() bool { return s.Phase == playing && s.Round.mode().unhurried }

// Resumable reports whether the room holds a solo game that isn't over.
func (r *Room) Resumable() bool { return r.state.waitsForPlayer() }

// admitsAlone refuses anyone but the one player of a solo room.
func (s *state) admitsAlone(c Join) error {
	owner := s.Daily.Player
	if len(s.Players) > 0 {
		owner = s.Players[0].ID
	}
	switch {
	case owner != "" && owner != c.Player:
		return errAlone
	case c.Watch != nil && *c.Watch:
		return BadRequest("A solo game has no spectators.")
	}
	return nil
}
