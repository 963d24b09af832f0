package room

import "fmt"

// A Refusal says why a command was not carried out.
type Refusal struct {
	Reason  string `json:"reason"`  // for programs; fixed by the protocol
	Message string `json:"message"` // for people

	// A refusal of a board has these too, for a client to word it in its own language.
	Cause  string         `json:"cause,omitzero"`
	Values map[string]any `json:"values,omitzero"`
}

func refusal(reason, message string) *Refusal { return &Refusal{Reason: reason, Message: message} }

func (r *Refusal) Error() string { return r.Message }

// Refusals that a caller may need to tell from the rest.
var (
	ErrGone    = refusal("gone", "One of those tiles is no longer on the board.")
	ErrRemoved = refusal("removed", "The host removed you from this room.")
)

var (
	errSameTile       = refusal("same_tile", "A pair needs two different tiles.")
	errDifferentKinds = refusal("different_kinds", "Those tiles are not of one kind.")
	errNoPath         = refusal("no_path", "No line with at most two turns joins those tiles.")
	errNotPlaying     = refusal("not_playing", "That round is not being played.")
	errInProgress     = refusal("in_progress", "That has to wait until the round is over.")
	errNotHost        = refusal("not_host", "Only the host may do that.")
	errNotYetGuests   = refusal("not_host", "A guest may start only once the guests are ready and the host has been idle for 30 seconds.")
	errNoPlayer       = refusal("no_player", "No such player is in the room.")
	errLocked         = refusal("locked", "The host has locked this room.")
	errRoomFull       = refusal("room_full", fmt.Sprintf("This room has its %d players.", maxPlayers))
	errEnoughWatchers = refusal("room_full", fmt.Sprintf("This room has its %d spectators.", maxWatchers))
	errEnoughBots     = refusal("room_full", fmt.Sprintf("This room has its %d bots.", maxBots))
	errWatching       = refusal("watching", "A spectator has to take a seat first.")
	errWaiting        = refusal("waiting", "You are in the lead, and have to wait a moment.")
	errNoneLeft       = refusal("none_left", "There is none of those left.")
	errNoHelp         = refusal("not_allowed", "This mode has no hints or shuffles to ask for.")
	errStuck          = refusal("stuck", "No move is left. Shuffle, or undo.")
	errPaused         = refusal("paused", "The game is paused.")
	errAlone          = refusal("room_full", "This is someone else's solo game.")
	errNotSolo        = refusal("not_allowed", "Only a solo game has that.")
	errNotOnDaily     = refusal("not_allowed", "The daily board is played without that.")
	errDayOver        = refusal("not_allowed", "That board's day is over.")
	errOldConn        = refusal("no_player", "That connection no longer holds the seat.")
)

// BadRequest returns the refusal of something malformed or past a limit.
func BadRequest(format string, args ...any) *Refusal {
	return refusal("bad_request", fmt.Sprintf(format, args...))
}
