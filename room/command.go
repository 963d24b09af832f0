package room

import (
	"lianlian/room/internal/bot"
	"lianlian/room/internal/game"
	"lianlian/room/internal/modes"
)

// A Command is something that a player, an instance or a timer asks of a room.
// [ParseCommand] also gives some that have no name here.
type Command = game.Command

type (
	// AddBot is the host seating a bot.
	AddBot = bot.AddBot

	// Attend says that a player has done something that leaves no event.
	Attend = game.Attend

	// Chat is someone saying a line to the room.
	Chat = game.Chat

	// Claim is a player taking two tiles as a pair.
	Claim = game.Claim

	// Configure is the host changing the settings.
	Configure = game.Configure

	// Hint asks for a pair to be shown.
	Hint = game.Hint

	// Join lets someone in, or gives their place to a new connection.
	Join = game.Join

	// Leave says that a connection has ended.
	Leave = game.Leave

	// Lock is the host closing the room to newcomers, or opening it.
	Lock = game.Lock

	// Ready says whether a player is ready for the next round.
	Ready = game.Ready

	// Remove is the host taking someone's seat away.
	Remove = game.Remove

	// Rename is someone taking another name, or the host giving them one.
	Rename = game.Rename

	// Screen says how much space a player has for a board.
	Screen = game.Screen

	// Shuffle asks for the tiles that are left to change places.
	Shuffle = game.Shuffle

	// Silence says that a connection has stopped answering, or answers again.
	Silence = game.Silence

	// Start begins a round.
	Start = game.Start

	// Stop is the host ending a round early, or calling off its countdown.
	Stop = game.Stop

	// Tick fires the earliest timer, if it is due.
	Tick = game.Tick

	// Unseat takes a player's seat from the socket that has it. No client can send it.
	Unseat = game.Unseat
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
