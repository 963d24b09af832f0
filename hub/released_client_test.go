package hub_test

import (
	"encoding/json"
	"maps"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"lianlian/engine"
)

// A releasedClient is a program written against release 68279c1. As the protocol asks, it
// ignores the messages and fields that it doesn't know. It learns the room by joining again.
type releasedClient struct {
	sampleSeat
	t       *testing.T
	conn    *websocket.Conn
	replies chan releasedMessage // states and answers; closed with the socket
	state   releasedMessage      // the latest
	took    int                  // pairs, through this socket
}

type releasedMessage struct {
	Type, Reason, You string
	Room, Chat        json.RawMessage
}

// A releasedRoom is the part of the room object that a releasedClient uses.
type releasedRoom struct {
	Phase, Host, Daily, Replay string
	Round, Pairs, Series       int
	PausedAt                   int64
	Stopped, TimeUp            bool
	Board                      *engine.Layout
	Settings                   struct{ Ring bool }
	Coop                       struct{ Level, Levels int }
	Champions                  []string
	Players                    []struct {
		ID, Bot                    string
		Score, Carried, Wins, Team int
		ClearedAt                  int64
	}
	Standings []struct {
		Player         string
		Score, Carried int
	}
}

func decodeAs[T any](t *testing.T, text []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(text, &value); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return value
}

// dialReleased opens a socket without joining.
func dialReleased(s server, code string, seat sampleSeat) *releasedClient {
	s.t.Helper()
	conn, err := s.dial(code)
	must(s.t, err)
	s.t.Cleanup(func() { _ = conn.Close() })
	c := &releasedClient{sampleSeat: seat, t: s.t, conn: conn, replies: make(chan releasedMessage, 64)}
	go func() {
		defer close(c.replies)
		for {
			var batch []releasedMessage
			if conn.ReadJSON(&batch) != nil {
				return
			}
			for _, m := range batch {
				if m.Type == "state" || m.Type == "ok" || m.Type == "refused" {
					c.replies <- m
				}
			}
		}
	}()
	return c
}

// ask returns "ok", or the reason for a refusal.
func (c *releasedClient) ask(kind string, more fields) string {
	c.t.Helper()
	command := fields{"type": kind, "id": 1}
	maps.Copy(command, more)
	must(c.t, c.conn.WriteJSON(command))
	for {
		select {
		case m, open := <-c.replies:
			switch {
			case !open:
				c.t.Fatalf("%s's socket ended before the answer to %v", c.Name, command)
			case m.Type == "state":
				c.state = m
			case m.Type == "ok":
				return "ok"
			default:
				return m.Reason
			}
		case <-time.After(time.Minute):
			c.t.Fatalf("%s got no answer to %v", c.Name, command)
		}
	}
}

func (c *releasedClient) do(kind string, more fields) {
	c.t.Helper()
	if answer := c.ask(kind, more); answer != "ok" {
		c.t.Fatalf("%s's %s %v got %q", c.Name, kind, more, answer)
	}
}

// look joins with the token alone, so the seat and its name must be the room's own.
func (c *releasedClient) look() releasedRoom {
	c.t.Helper()
	c.do("join", fields{"token": c.Token})
	return decodeAs[releasedRoom](c.t, c.state.Room)
}

// move claims a pair if the room has one. In solo it may have to resume or shuffle instead.
func (c *releasedClient) move(room releasedRoom) {
	c.t.Helper()
	if room.PausedAt != 0 {
		c.do("pause", fields{"paused": false})
		return
	}
	if room.Phase != "playing" || len(room.Board.Tiles) == 0 {
		return
	}
	board, err := engine.NewBoard(*room.Board, room.Settings.Ring)
	must(c.t, err)
	for pair := range board.OpenPairs() {
		switch answer := c.ask("claim", fields{"round": room.Round, "a": pair.A, "b": pair.B}); answer {
		case "ok":
			c.took++
		case "waiting": // in family mode
		case "gone", "no_path", "not_playing": // a bot moved first
		default:
			c.t.Fatalf("%s's claim got %q", c.Name, answer)
		}
		return
	}
	c.do("shuffle", nil)
}

// playInTurns returns the room once it has a result.
func playInTurns(t *testing.T, players ...*releasedClient) (room releasedRoom) {
	t.Helper()
	await(t, "a result", func() bool {
		for _, c := range players {
			room = c.look()
			c.move(room)
		}
		return room.Phase == "finished"
	})
	return room
}
