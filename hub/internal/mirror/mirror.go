// Package mirror is a client's picture of a room, for tests. It is written from
// docs/protocol.md and knows nothing of package room, so that the two can be
// held against each other.
package mirror

import (
	"encoding/json"
	"fmt"
	"slices"

	"lianlian/engine"
)

// Message has the fields of every message from the server.
type Message struct {
	Raw string `json:"-"`

	Type, Reason, Message, You, Name, Avatar, Text, Item, Target string
	From, To, By, Winner, Loser, Emoji, Phase, StartedBy         string
	ID, Round, Redos, Time                                       int
	Seq                                                          uint64
	At, Now, StartsAt, StartedAt, WaitUntil, Margin              int64
	A, B                                                         engine.TileID
	Available, Ready, Locked, NewSeries                          bool
	Silent, GuestsMayStart, Returned                             bool
	Stays                                                        *Player
	Player                                                       json.RawMessage // an id, or in joined the whole player
	Watcher                                                      Watcher
	Players                                                      []string
	Teams, Pings                                                 map[string]int
	Room                                                         Room
	Board                                                        *engine.Layout
	Screen                                                       [2]int
	Tiles                                                        []engine.Tile
	Moved                                                        []engine.Fall
	Settings                                                     map[string]any
	Next                                                         Level
	Chat                                                         []Line
	Terms
	Outcome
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
	case "ok", "refused", "pings", "reacted", "photo", "summary":
	case "status":
		m.Unavailable = !message.Available
	case "state":
		m.Room, m.You, m.Seq, m.Unavailable = message.Room, message.You, message.Seq, false
		m.Chat = message.Chat
		m.States++
	default:
		maySkip := m.Room.Settings["mode"] == "tournament"
		if m.States == 0 || message.Seq <= m.Seq || message.Seq > m.Seq+1 && !maySkip {
			return message, fmt.Errorf("after seq %d came %s", m.Seq, raw)
		}
		m.Seq, m.Events = message.Seq, append(m.Events, message)
		if message.Type == "chatted" {
			m.Chat = append(m.Chat, Line{message.Name, message.Text})
		}
		if err := m.Room.apply(message, m.You); err != nil {
			return message, fmt.Errorf("%w: %s", err, raw)
		}
	}
	return message, nil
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
	if m.Unavailable || m.Seq != want.Seq || !m.Room.equal(want.Room) || !slices.Equal(latest, want.Chat) {
		return fmt.Errorf("at seq %d it shows %+v and %v (unavailable: %v), but the room is %s", m.Seq, m.Room, m.Chat, m.Unavailable, state)
	}
	return nil
}

// Replay returns what a player's mirror shows at the end of a replay.
func Replay(text []byte, you string) (*Mirror, error) {
	var replay struct {
		Room   Room
		Events []json.RawMessage
	}
	if err := json.Unmarshal(text, &replay); err != nil {
		return nil, fmt.Errorf("%w in %s", err, text)
	}
	m := &Mirror{Room: replay.Room, You: you, States: 1}
	for _, e := range replay.Events {
		if _, err := m.Hear(e); err != nil {
			return nil, err
		}
	}
	return m, nil
}
