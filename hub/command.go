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
	id    json.RawMessage
	kind  string
	emoji string
	join  *room.Join
	build func(room.PlayerID) room.Command
}

// boardBytes is more than a pair takes in the log, and less than a board of any size to mind.
const boardBytes = 2 << 10

// costlyAbove has the commands that can run the solver or log a whole board. One that
// logs more than so many bytes has done that.
var costlyAbove = map[string]int{
	"start": 0, "restart": 0, "hint": 0, "shuffle": 0,
	"undo": boardBytes, "redo": boardBytes, "resume": boardBytes,
}

// A stamp is what the server has measured of a frame.
type stamp struct {
	arrived   room.Time
	roundTrip time.Duration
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

	if f.Type == "pause" && f.Paused != nil && !*f.Paused {
		c.kind = "resume"
	}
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
		claim := func(p id) room.Command {
			return room.Claim{Player: p, Round: *f.Round, A: *f.A, B: *f.B, Arrived: at.arrived, RoundTrip: at.roundTrip}
		}
		return claim, f.need(f.Round != nil && f.A != nil && f.B != nil, `"round", "a" and "b"`)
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
		return func(p id) room.Command { return room.Pause{Player: p, Paused: *f.Paused} },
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
	case "":
		return nil, room.BadRequest(`A command needs a "type".`)
	}
	return nil, room.BadRequest("There is no command %.40q.", f.Type)
}

func (f *fields) need(present bool, names string) error {
	if !present {
		return room.BadRequest("The command %q needs %s.", f.Type, names)
	}
	return nil
}
