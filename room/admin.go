package room

import "lianlian/room/internal/game"

// These are for the server's admin. No client can send the commands.
type (
	// Close ends a room for good.
	Close = game.Close

	// Expel takes anyone's seat away, even the host's.
	Expel = game.Expel

	// Relabel gives anyone another name.
	Relabel = game.Relabel

	// A Dossier is what an admin is shown of a room.
	Dossier = game.Dossier
)

// ErrClosed refuses everything in a room that has had a [Close].
var ErrClosed = game.ErrClosed

// AsAdmin returns the id under which someone joins as an admin: only to watch, but past any lock.
func AsAdmin(id PlayerID) PlayerID { return game.AdminPrefix + id }

// Closed reports whether the room has had a [Close].
func (r *Room) Closed() bool { return r.state.Closed }

// Dossier returns what an admin is shown of the room.
func (r *Room) Dossier() Dossier { return r.state.Dossier() }
