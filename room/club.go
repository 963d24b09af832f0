package room

import "lianlian/room/internal/game"

// A Club is what anyone with the code may know of a room that is kept. Its JSON is the protocol's.
type Club = game.ClubPage

// IsClub reports whether the room is kept, with a record of its rounds.
func (r *Room) IsClub() bool { return r.state.Club != nil }

// Club returns the club as it stands now. If the room is none, the error is a [*Refusal].
func (r *Room) Club(now Time) (Club, error) { return r.state.ClubPage(now) }

// Rivalries returns a member's head to head with each other, as JSON. An error is a [*Refusal].
func (r *Room) Rivalries(member PlayerID) ([]byte, error) {
	all, err := r.state.Rivalries(member)
	return game.MustMarshal(map[string]any{"rivals": all}), err
}
