package room

import "fmt"

// A Refusal says why a command was not carried out.
type Refusal struct {
	Reason  string `json:"reason"`  // for programs; fixed by the protocol
	Message string `json:"message"` // for people
}

func (r *Refusal) Error() string { return r.Message }

// Refusals that a caller may need to tell from the rest.
var (
	ErrGone    = &Refusal{"gone", "One of those tiles is no longer on the board."}
	ErrRemoved = &Refusal{"removed", "The host removed you from this room."}
)

var (
	errSameTile       = &Refusal{"same_tile", "A pair needs two different tiles."}
	errDifferentKinds = &Refusal{"different_kinds", "Those tiles are not of one kind."}
	errNoPath         = &Refusal{"no_path", "No line with at most two turns joins those tiles."}
	errNotPlaying     = &Refusal{"not_playing", "That round is not being played."}
	errInProgress     = &Refusal{"in_progress", "That has to wait until the round is over."}
	errNotHost        = &Refusal{"not_host", "Only the host may do that."}
	errNoPlayer       = &Refusal{"no_player", "No such player is in the room."}
	errLocked         = &Refusal{"locked", "The host has locked this room."}
	errRoomFull       = &Refusal{"room_full", fmt.Sprintf("This room has its %d players.", maxPlayers)}
	errEnoughWatchers = &Refusal{"room_full", fmt.Sprintf("This room has its %d spectators.", maxWatchers)}
	errEnoughBots     = &Refusal{"room_full", fmt.Sprintf("This room has its %d bots.", maxBots)}
	errWatching       = &Refusal{"watching", "A spectator has to take a seat first."}
	errWaiting        = &Refusal{"waiting", "You are in the lead, and have to wait a moment."}
	errNoneLeft       = &Refusal{"none_left", "There is none of those left."}
	errNoHelp         = &Refusal{"not_allowed", "This mode has no hints or shuffles to ask for."}
	errStuck          = &Refusal{"stuck", "No move is left. Shuffle, or undo."}
	errPaused         = &Refusal{"paused", "The game is paused."}
	errAlone          = &Refusal{"room_full", "This is someone else's solo game."}
	errNotSolo        = &Refusal{"not_allowed", "Only a solo game has that."}
	errNotOnDaily     = &Refusal{"not_allowed", "The daily board is played without that."}
	errDayOver        = &Refusal{"not_allowed", "That board's day is over."}
	errOldConn        = &Refusal{"no_player", "That connection no longer holds the seat."}
)

// BadRequest returns the refusal of something malformed or past a limit.
func BadRequest(format string, args ...any) *Refusal {
	return &Refusal{"bad_request", fmt.Sprintf(format, args...)}
}
