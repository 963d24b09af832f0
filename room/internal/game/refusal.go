package game

import "fmt"

// A Refusal says why a command was not carried out.
type Refusal struct {
	Reason  string `json:"reason"`  // for programs; fixed by the protocol
	Message string `json:"message"` // for people

	// A refusal of a board has these too, for a client to word it in its own language.
	Cause  string         `json:"cause,omitzero"`
	Values map[string]any `json:"values,omitzero"`
}

// Refuse returns the refusal with a reason from the protocol.
func Refuse(reason, message string) *Refusal { return &Refusal{Reason: reason, Message: message} }

func (r *Refusal) Error() string { return r.Message }

// Refusals that a caller may need to tell from the rest.
var (
	ErrGone    = Refuse("gone", "One of those tiles is no longer on the board.")
	ErrRemoved = Refuse("removed", "The host removed you from this room.")
)

// The refusals that the core and the modes share.
var (
	errSameTile       = Refuse("same_tile", "A pair needs two different tiles.")
	errDifferentKinds = Refuse("different_kinds", "Those tiles are not of one kind.")
	errNoPath         = Refuse("no_path", "No line with at most two turns joins those tiles.")
	ErrNotPlaying     = Refuse("not_playing", "That round is not being played.")
	ErrInProgress     = Refuse("in_progress", "That has to wait until the round is over.")
	ErrNotHost        = Refuse("not_host", "Only the host may do that.")
	errNotYetGuests   = Refuse("not_host", "A guest may start only once the guests are ready and the host has been idle for 30 seconds.")
	errNoPlayer       = Refuse("no_player", "No such player is in the room.")
	errLocked         = Refuse("locked", "The host has locked this room.")
	errRoomFull       = Refuse("room_full", "This room has all the players that it seats.")
	errEnoughWatchers = Refuse("room_full", fmt.Sprintf("This room has its %d spectators.", maxWatchers))
	errWatching       = Refuse("watching", "A spectator has to take a seat first.")
	errSittingOut     = Refuse("watching", "You have no part in this round.")
	ErrWaiting        = Refuse("waiting", "You have to wait a moment.")
	ErrNoneLeft       = Refuse("none_left", "There is none of those left.")
	errNoHelp         = Refuse("not_allowed", "This mode has no hints or shuffles to ask for.")
	errStuck          = Refuse("stuck", "No move is left. Shuffle, or undo.")
	errOldConn        = Refuse("no_player", "That connection no longer holds the seat.")
)

// BadRequest returns the refusal of something malformed or past a limit.
func BadRequest(format string, args ...any) *Refusal {
	return Refuse("bad_request", fmt.Sprintf(format, args...))
}
