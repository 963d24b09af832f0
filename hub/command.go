package hub

import (
	"cmp"
	"encoding/json"
	"errors"
	"time"
	"unicode/utf8"

	"lianlian/engine"
	"lianlian/room"
)

// maxID bounds a command's id, which is sent back as it came.
const maxID = 128

// A command is a frame, understood. It is a ping, a reaction, a join, or something
// that build makes into a room's command once the player is known.
type command struct {
	id   json.RawMessage
	kind string

	// A costly command can run the solver or log a whole board. One that logs more than
	// so many bytes has done that.
	costly      bool
	costlyAbove int

	emoji string
	join  *room.Join
	build func(room.PlayerID) room.Command
}

// boardBytes is more than a pair takes in the log, and less than a board of any size to mind.
const boardBytes = 2 << 10

// A stamp is what the server has measured of a frame.
type stamp struct {
	arrived   room.Time
	roundTrip time.Duration
}

func (at stamp) on(c room.Command) room.Command {
	return room.Timed{Command: c, Arrived: at.arrived, RoundTrip: at.roundTrip}
}

func (at stamp) onClaim(c room.Claim) func(room.PlayerID) room.Command {
	return func(p room.PlayerID) room.Command {
		return room.Claim{Player: p, Round: c.Round, A: c.A, B: c.B, Arrived: at.arrived, RoundTrip: at.roundTrip}
	}
}

// fields are those of every command. A pointer tells missing from zero.
type fields struct {
	Type     string          `json:"type"`
	ID       json.RawMessage `json:"id"`
	Token    string          `json:"token"`
	Name     string          `json:"name"`
	Text     string          `json:"text"`
	Round    *int            `json:"round"`
	A        *engine.TileID  `json:"a"`
	B        *engine.TileID  `json:"b"`
	Ready    *bool           `json:"ready"`
	Locked   *bool           `json:"locked"`
	Paused   *bool           `json:"paused"`
	Player   room.PlayerID   `json:"player"`
	Watch    *bool           `json:"watch"`
	Now      bool            `json:"now"`
	Team     int             `json:"team"`
	Width    int             `json:"width"`
	Height   int             `json:"height"`
	Level    string          `json:"level"`
	Emoji    string          `json:"emoji"`
	Settings json.RawMessage `json:"settings"`
}

// parseCommand reads a frame. The error is a [*room.Refusal], and comes with
// the command's id if that much could be read.
func parseCommand(frame []byte, at stamp) (command, error) {
	if id, claim, ok := plainClaim(frame); ok {
		return command{id: id, kind: "claim", build: at.onClaim(claim)}, nil
	}
	return parseJSON(frame, at)
}

func parseJSON(frame []byte, at stamp) (command, error) {
	var f fields
	if !utf8.Valid(frame) {
		return command{}, room.BadRequest("The frame is not UTF-8.")
	}
	err := json.Unmarshal(frame, &f)
	if len(f.ID) > maxID {
		return command{}, room.BadRequest("An id has at most %d bytes.", maxID)
	}
	c := command{id: f.ID, kind: f.Type}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return c, room.BadRequest("The field %q can't hold that %.40s.", wrong.Field, wrong.Value)
	} else if err != nil {
		return c, room.BadRequest("A frame must hold one JSON object.")
	}

	c.costlyAbove, c.costly = f.cost()
	switch f.Type {
	case "ping":
	case "react":
		c.emoji = f.Emoji
	case "join":
		c.join = &room.Join{Name: f.Name, Watch: f.Watch}
		c.join.Player, err = room.Identify(f.Token)
	default:
		c.build, err = f.builder(at)
	}
	return c, err
}

func (f *fields) builder(at stamp) (func(room.PlayerID) room.Command, error) {
	type id = room.PlayerID
	switch f.Type {
	case "claim":
		if err := f.need(f.Round != nil && f.A != nil && f.B != nil, `"round", "a" and "b"`); err != nil {
			return nil, err
		}
		return at.onClaim(room.Claim{Round: *f.Round, A: *f.A, B: *f.B}), nil
	case "hint":
		return func(p id) room.Command { return room.Hint{Player: p} }, nil
	case "shuffle":
		return func(p id) room.Command { return room.Shuffle{Player: p} }, nil
	case "undo":
		return func(p id) room.Command { return room.Undo{Player: p} }, nil
	case "redo":
		return func(p id) room.Command { return room.Redo{Player: p} }, nil
	case "restart":
		return func(p id) room.Command { return room.Restart{Player: p} }, nil
	case "pause":
		return func(p id) room.Command { return at.on(room.Pause{Player: p, Paused: *f.Paused}) },
			f.need(f.Paused != nil, `"paused"`)
	case "team":
		return func(p id) room.Command { return room.ChooseTeam{Player: p, Target: cmp.Or(f.Player, p), Team: f.Team} }, nil
	case "addBot":
		return func(p id) room.Command { return room.AddBot{Player: p, Level: f.Level} }, nil
	case "screen":
		return func(p id) room.Command { return room.Screen{Player: p, Width: f.Width, Height: f.Height} }, nil
	case "chat":
		return func(p id) room.Command { return room.Chat{Player: p, Text: f.Text} }, nil
	case "rename":
		return func(p id) room.Command { return room.Rename{Player: p, Name: f.Name} }, nil
	case "ready":
		return func(p id) room.Command { return room.Ready{Player: p, Ready: *f.Ready} },
			f.need(f.Ready != nil, `"ready"`)
	case "start":
		return func(p id) room.Command { return room.Start{Player: p, Now: f.Now} }, nil
	case "stop":
		return func(p id) room.Command { return room.Stop{Player: p} }, nil
	case "configure":
		return func(p id) room.Command { return room.Configure{Player: p, Settings: f.Settings} },
			f.need(f.Settings != nil, `"settings"`)
	case "lock":
		return func(p id) room.Command { return room.Lock{Player: p, Locked: *f.Locked} },
			f.need(f.Locked != nil, `"locked"`)
	case "remove":
		return func(p id) room.Command { return room.Remove{Player: p, Target: f.Player} },
			f.need(f.Player != "", `"player"`)
	case "handOver":
		return func(p id) room.Command { return room.HandOver{Player: p, Target: f.Player} },
			f.need(f.Player != "", `"player"`)
	case "":
		return nil, room.BadRequest(`A command needs a "type".`)
	}
	return nil, room.BadRequest("There is no command %.40q.", f.Type)
}

func (f *fields) cost() (above int, costly bool) {
	switch f.Type {
	case "start", "restart", "hint", "shuffle":
		return 0, true
	case "undo", "redo":
		return boardBytes, true
	case "pause": // going on shows the board again
		return boardBytes, f.Paused != nil && !*f.Paused
	}
	return 0, false
}

func (f *fields) need(present bool, names string) error {
	if !present {
		return room.BadRequest("The command %q needs %s.", f.Type, names)
	}
	return nil
}
