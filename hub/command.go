package hub

import (
	"encoding/json"
	"errors"
	"strings"
	"time"
	"unicode/utf8"

	"lianlian/hub/internal/admin"
	"lianlian/room"
)

// maxID bounds a command's id, which is sent back as it came.
const maxID = 128

// A command is a frame, understood. It is a ping, a reaction, a report, a join, or something
// that build makes into a room's command once the player is known.
type command struct {
	id   json.RawMessage
	kind string

	emoji     string
	complaint admin.Complaint
	token     string // of a join
	join      *room.Join
	settings  json.RawMessage // of a configure, which may name a pack or a map
	build     func(room.PlayerID, room.Creations) room.Command
}

// A stamp is what the server adds to a frame: what it has measured, and its filter.
type stamp struct {
	arrived   room.Time
	roundTrip time.Duration
	filter    *room.Filter
}

// An envelope has what every command has, and the fields of the hub's own.
type envelope struct {
	Type     string          `json:"type"`
	ID       json.RawMessage `json:"id"`
	Settings json.RawMessage `json:"settings"`
	joinArgs
	reactArgs
}

type joinArgs struct {
	Token    string `json:"token"`
	Name     string `json:"name,omitzero"`
	Avatar   string `json:"avatar,omitzero"`
	Watch    *bool  `json:"watch,omitzero"`
	Language string `json:"language,omitzero"`
}

type reactArgs struct {
	Emoji string `json:"emoji"`
}

// parseCommand reads a frame. The error is a [*room.Refusal], and comes with
// the command's id if that much could be read.
func parseCommand(frame []byte, at stamp) (command, error) {
	if !utf8.Valid(frame) {
		return command{}, room.BadRequest("The frame is not UTF-8.")
	}
	var e envelope
	err := json.Unmarshal(frame, &e)
	if len(e.ID) > maxID {
		return command{}, room.BadRequest("An id has at most %d bytes.", maxID)
	}
	c := command{id: e.ID, kind: e.Type}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		name := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:] // without the embedded struct's
		return c, room.BadRequest("The field %q can't hold that %.40s.", name, wrong.Value)
	} else if err != nil {
		return c, room.BadRequest("A frame must hold one JSON object.")
	}

	switch e.Type {
	case "":
		return c, room.BadRequest(`A command needs a "type".`)
	case "ping", "react":
		c.emoji = e.Emoji
		return c, nil
	case "report":
		if json.Unmarshal(frame, &c.complaint) != nil || c.complaint.Player == "" {
			return c, room.BadRequest(`A report needs a "player", and may have the "at" of their chat line.`)
		}
		return c, nil
	case "join":
		c.token, c.join = e.Token, &room.Join{Name: e.Name, Avatar: e.Avatar, Watch: e.Watch, Language: e.Language, Filter: at.filter}
		c.join.Player, err = room.Identify(e.Token)
		return c, err
	}
	request, err := room.ParseCommand(e.Type, frame)
	if e.Type == "configure" {
		c.settings = e.Settings
	}
	c.build = func(player room.PlayerID, found room.Creations) room.Command {
		return request.Command(room.Sender{Player: player, Arrived: at.arrived, RoundTrip: at.roundTrip, Filter: at.filter, Found: found})
	}
	return c, err
}
