package hub_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"

	"github.com/gorilla/websocket"

	"lianlian/hub"
	"lianlian/room/store"
	"lianlian/room/store/sqlite"
)

// This serves the game from a SQLite folder, makes a room, and takes a pair in it.
// docs/protocol.md describes the messages.
func Example() {
	check := func(err error) {
		if err != nil {
			panic(err)
		}
	}
	dir, err := os.MkdirTemp("", "lianlian")
	check(err)
	defer os.RemoveAll(dir)
	rooms, err := sqlite.Open(context.Background(), dir, store.Retention{})
	check(err)
	defer rooms.Close()

	h, err := hub.New(hub.Config{Store: rooms})
	check(err)
	defer h.Close()
	server := httptest.NewServer(h.Server().Handler) // a real program calls h.Server().Serve
	defer server.Close()

	response, err := http.Post(server.URL+"/api/rooms", "application/json", strings.NewReader(`{"board":"1 1 2 2", "countdown":0}`))
	check(err)
	defer response.Body.Close()
	var room struct{ Code string }
	check(json.NewDecoder(response.Body).Decode(&room))

	conn, _, err := websocket.DefaultDialer.Dial("ws://"+server.Listener.Addr().String()+"/ws/"+room.Code, nil) //nolint:bodyclose // gorilla's needs no closing
	check(err)
	defer conn.Close()
	for _, command := range []string{
		`{"type":"join", "token":"a-secret-that-the-client-made-up", "name":"Mei"}`,
		`{"type":"start"}`,
		`{"type":"claim", "round":1, "a":1, "b":2}`,
	} {
		check(conn.WriteMessage(websocket.TextMessage, []byte(command)))
	}
	for answers := 0; answers < 3; {
		var frame []struct{ Type string }
		check(conn.ReadJSON(&frame))
		for _, message := range frame {
			if message.Type == "ok" || message.Type == "refused" {
				answers++
			}
			if message.Type != "pings" {
				fmt.Println(message.Type)
			}
		}
	}

	// Output:
	// state
	// ok
	// started
	// ok
	// matched
	// ok
}
