package room

import "lianlian/room/internal/game"

// IsCrowd reports whether the room seats so many that each hears only some of its events, and a summary.
func (r *Room) IsCrowd() bool { return r.state.NextMode().Crowd != nil }

// OnlyListener returns the one player who is to hear an event that has just been applied, or
// nobody if everyone is.
func (r *Room) OnlyListener(e Event) PlayerID { return r.state.OnlyListener(e) }

// Summaries returns a function for the note that tells each of a crowd how things stand. That must
// not be kept past the room's next change.
func (r *Room) Summaries() func(you PlayerID) []byte {
	summaryFor := r.state.NextMode().Crowd.Summaries(r.state)
	return func(you PlayerID) []byte { return game.MustMarshal(summaryFor(you)) }
}

// Results returns a crowd's standings: a header, and a row for each player.
func (r *Room) Results() [][]string { return r.state.NextMode().Crowd.Results(r.state) }
