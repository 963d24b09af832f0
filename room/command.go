package room

import (
	"lianlian/room/internal/bot"
	"lianlian/room/internal/game"
	"lianlian/room/internal/modes"
)

// A Command is something that a player, an instance or a timer asks of a room.
type Command = game.Command

// The commands of any room. [ParseCommand] also gives those that have no name here.
type (
	AddBot    = bot.AddBot     // the host seats a bot
	Attend    = game.Attend    // a player has done something that leaves no event
	Chat      = game.Chat      // someone says a line
	Claim     = game.Claim     // a player takes two tiles as a pair
	Configure = game.Configure // the host changes the settings
	Hint      = game.Hint      // a player asks to be shown a pair
	Join      = game.Join      // someone comes in, or comes back
	Leave     = game.Leave     // their connection has ended
	Lock      = game.Lock      // the host closes the room to newcomers, or opens it
	Ready     = game.Ready     // a player is ready for the next round, or isn't
	Remove    = game.Remove    // the host takes someone's seat away
	Rename    = game.Rename    // someone takes another name
	Screen    = game.Screen    // they say how much space they have for a board
	Shuffle   = game.Shuffle   // a player asks for the tiles to change places
	Silence   = game.Silence   // their connection has stopped answering, or answers again
	Start     = game.Start     // the host begins a round
	Stop      = game.Stop      // the host ends it early
	Tick      = game.Tick      // the earliest timer fires, if it is due
)

type (
	// A Request is a client's command that has been read, and lacks only its [Sender].
	Request = game.Request

	// A Sender is who a command came from, and what the server measured of it.
	Sender = game.Sender

	// A Refusal says why a command was not carried out.
	Refusal = game.Refusal

	// A NotedRefusal is a refusal that the whole room would like to hear of.
	NotedRefusal = game.NotedRefusal
)

// Refusals that a caller may need to tell from the rest.
var (
	ErrGone    = game.ErrGone
	ErrRemoved = game.ErrRemoved
)

// ParseCommand reads a client's JSON frame, whose type is known already. An error is a [*Refusal].
func ParseCommand(kind string, frame []byte) (Request, error) {
	return modes.Book.ParseCommand(kind, frame)
}

// BadRequest returns the refusal of something malformed or past a limit.
func BadRequest(format string, args ...any) *Refusal { return game.BadRequest(format, args...) }
