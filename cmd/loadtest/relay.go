package main

import (
	"log"
	"net/http"
	"os"
	"sync"

	"github.com/gorilla/websocket"
)

// relayVariable makes this program the relay, so that it has a process of its own
// to be measured in. It holds the address to listen on.
const relayVariable = "LOADTEST_RELAY"

// relayed is as long as a real one.
var relayed = []byte(`[{"type":"matched","seq":42,"at":1798195346000,"player":"pJllLosc-vBcgR_Iw","a":12,"b":57,"path":[[1,3],[0,3],[0,9],[1,9]],"streak":3}]`)

func becomeRelayIfAsked() {
	if address := os.Getenv(relayVariable); address != "" {
		log.Fatal(serveRelay(address))
	}
}

// serveRelay is the least that a server could do: gorilla with its default settings,
// writing one fixed event to a room for each frame, with no parsing, rules or storage.
func serveRelay(address string) error {
	type room struct {
		sync.Mutex
		conns []*websocket.Conn
	}
	var (
		rooms    sync.Map
		upgrader websocket.Upgrader
	)
	http.HandleFunc("/ws/{code}", func(w http.ResponseWriter, r *http.Request) {
		conn, err := upgrader.Upgrade(w, r, nil)
		if err != nil {
			return
		}
		defer conn.Close()
		found, _ := rooms.LoadOrStore(r.PathValue("code"), new(room))
		here := found.(*room)
		here.Lock()
		here.conns = append(here.conns, conn)
		err = conn.WriteMessage(websocket.TextMessage, []byte(`[{"type":"ok"}]`)) // as the answer to a join
		here.Unlock()
		for err == nil {
			if _, _, err = conn.ReadMessage(); err == nil {
				here.Lock()
				for _, listener := range here.conns {
					_ = listener.WriteMessage(websocket.TextMessage, relayed) // the players count what is lost
				}
				here.Unlock()
			}
		}
	})
	return http.ListenAndServe(address, nil)
}
