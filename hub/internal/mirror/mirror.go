// Package mirror is a client's picture of a room, for tests. It is written from
// docs/protocol.md and knows nothing of package room, so that the two can be
// held against each other.
package mirror

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"lianlian/engine"
)

// Room is the protocol's room object.
type Room struct {
	Code, Phase, Host            string
	Round, Pairs                 int
	Locked, Stopped              bool
	Settings                     map[string]any
	Players                      []Player
	Board                        *engine.Layout
	StartsAt, StartedAt, EndedAt int64
	Standings                    []Standing
}

// Player is one of a room's players.
type Player struct {
	ID, Name                 string
	Score, Wins, Seat, Badge int
	Connected, Ready         bool
}

// Standing is one line of a result.
type Standing struct {
	Player            string
	Score, Rank, Wins int
}

// Message has the fields of every message from the server.
type Message struct {
	Raw string `json:"-"`

	Type, Reason, Message, You, Name, Text string
	ID, Round                              int
	Seq                                    uint64
	At, Now, StartsAt                      int64
	A, B                                   engine.TileID
	Available, Ready, Locked, Stopped      bool
	Player                                 json.RawMessage // an id, or in joined the whole player
	Players                                []string
	Room                                   Room
	Board                                  *engine.Layout
	Settings                               map[string]any
	Standings                              []Standing
	Chat                                   []Line
}

// Line is one line of chat.
type Line struct{ Name, Text string }

// A Mirror follows one room. The zero Mirror has heard nothing.
type Mirror struct {
	Room        Room
	Chat        []Line
	You         string
	Seq         uint64
	Unavailable bool
	States      int       // how many it has been sent
	Events      []Message // all that it has heard, in order
}

// Hear takes in one message. An error means that the server broke the protocol.
func (m *Mirror) Hear(raw []byte) (Message, error) {
	message := Message{Raw: string(raw)}
	if err := json.Unmarshal(raw, &message); err != nil {
		return message, fmt.Errorf("%w in %s", err, raw)
	}
	switch message.Type {
	case "ok", "refused":
	case "status":
		m.Unavailable = !message.Available
	case "state":
		m.Room, m.You, m.Seq, m.Unavailable = message.Room, message.You, message.Seq, false
		m.Chat = message.Chat
		m.States++
	default:
		if m.States == 0 || message.Seq != m.Seq+1 {
			return message, fmt.Errorf("after seq %d came %s", m.Seq, raw)
		}
		m.Seq, m.Events = message.Seq, append(m.Events, message)
		if message.Type == "chatted" {
			m.Chat = append(m.Chat, Line{message.Name, message.Text})
		}
		if err := m.Room.apply(message); err != nil {
			return message, fmt.Errorf("%w: %s", err, raw)
		}
	}
	return message, nil
}

// Player returns nil if id is not listed.
func (r *Room) Player(id string) *Player {
	if i := slices.IndexFunc(r.Players, func(p Player) bool { return p.ID == id }); i >= 0 {
		return &r.Players[i]
	}
	return nil
}

func (r *Room) apply(e Message) error {
	var id string
	_ = json.Unmarshal(e.Player, &id) // not every event names one
	player := r.Player(id)
	if player == nil {
		player = new(Player) // away, and not listed
	}
	switch e.Type {
	case "joined":
		var p Player
		if err := json.Unmarshal(e.Player, &p); err != nil {
			return err
		}
		r.Players = append(slices.DeleteFunc(r.Players, func(q Player) bool { return q.ID == p.ID }), p)
		slices.SortFunc(r.Players, func(p, q Player) int { return p.Seat - q.Seat })
	case "left":
		player.Connected, player.Ready = false, false
	case "removed":
		r.Players = slices.DeleteFunc(r.Players, func(p Player) bool { return p.ID == id })
	case "hosted":
		r.Host = id
	case "renamed":
		player.Name = e.Name
	case "readied":
		player.Ready = e.Ready
	case "chatted":
	case "configured":
		r.Settings = e.Settings
	case "locked":
		r.Locked = e.Locked
	case "countdown":
		r.Phase, r.StartsAt = "countdown", e.StartsAt
	case "started":
		r.start(e)
	case "matched":
		player.Score++
		return r.take(e.A, e.B)
	case "shuffled":
		r.Board = e.Board
	case "finished":
		r.Phase, r.EndedAt, r.Standings, r.Stopped = "finished", e.At, e.Standings, e.Stopped
		for _, s := range e.Standings {
			r.Player(s.Player).Wins = s.Wins
		}
	default:
		return errors.New("an event that the protocol doesn't have")
	}
	return nil
}

func (r *Room) start(e Message) {
	r.Phase, r.Round, r.Board, r.Pairs = "playing", e.Round, e.Board, len(e.Board.Tiles)/2
	r.StartsAt, r.StartedAt, r.EndedAt, r.Standings, r.Stopped = 0, e.At, 0, nil, false
	r.Players = slices.DeleteFunc(r.Players, func(p Player) bool { return !slices.Contains(e.Players, p.ID) })
	for i := range r.Players {
		r.Players[i].Score, r.Players[i].Ready = 0, false
	}
}

func (r *Room) take(a, b engine.TileID) error {
	left := slices.DeleteFunc(slices.Clone(r.Board.Tiles), func(t engine.Tile) bool { return t.ID == a || t.ID == b })
	if len(left) != len(r.Board.Tiles)-2 {
		return errors.New("a tile was taken twice")
	}
	r.Board = &engine.Layout{Rows: r.Board.Rows, Cols: r.Board.Cols, Tiles: left}
	return nil
}

// OpenPair returns a pair that could be claimed now, if there is one.
func (r *Room) OpenPair() (engine.Pair, bool) {
	if r.Phase != "playing" {
		return engine.Pair{}, false
	}
	board, err := engine.NewBoard(*r.Board, r.Settings["ring"] == true)
	if err != nil {
		return engine.Pair{}, false
	}
	for pair := range board.OpenPairs() {
		return pair, true
	}
	return engine.Pair{}, false
}

// Is reports whether r is the room that a room object describes.
func (r *Room) Is(view []byte) bool {
	var other Room
	return json.Unmarshal(view, &other) == nil && reflect.DeepEqual(*r, other)
}

// OneHistory returns an error if two mirrors heard different events under one
// seq, or if one heard an event twice.
func OneHistory(mirrors ...*Mirror) error {
	history := map[uint64]string{}
	for _, m := range mirrors {
		for i, e := range m.Events {
			if other, known := history[e.Seq]; known && other != e.Raw {
				return fmt.Errorf("there are two histories:\n%s\n%s", other, e.Raw)
			}
			if i > 0 && e.Seq <= m.Events[i-1].Seq {
				return fmt.Errorf("a player heard this again: %s", e.Raw)
			}
			history[e.Seq] = e.Raw
		}
	}
	return nil
}

// Differs returns an error unless m shows all that a state message does.
func (m *Mirror) Differs(state []byte) error {
	var want Mirror
	if _, err := want.Hear(state); err != nil {
		return err
	}
	latest := m.Chat[max(0, len(m.Chat)-len(want.Chat)):] // a state has only the latest lines
	if m.Unavailable || m.Seq != want.Seq || !reflect.DeepEqual(m.Room, want.Room) || !slices.Equal(latest, want.Chat) {
		return fmt.Errorf("at seq %d it shows %+v and %v (unavailable: %v), but the room is %s", m.Seq, m.Room, m.Chat, m.Unavailable, state)
	}
	return nil
}
