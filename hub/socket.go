package hub

import (
	"net/http"
	"runtime/debug"
	"strings"
	"time"

	"github.com/gorilla/websocket"

	"lianlian/hub/internal/live"
	"lianlian/hub/internal/quota"
	"lianlian/hub/internal/socket"
	"lianlian/room"
)

var errNoUpgrade = &room.Refusal{
	Reason:  "no_upgrade",
	Message: "This is a websocket, and the request has no Upgrade header. A proxy must pass Upgrade and Connection on.",
}

const joinTimeout = 10 * time.Second

// serveSocket decides whether a client gets a socket, and then serves it.
//
// A browser hides from a page why its socket was refused. So the page asks again
// with a plain request, which goes through the same checks.
func (h *Hub) serveSocket(w http.ResponseWriter, r *http.Request, who caller) error {
	if err := h.checkOrigin(r, r.URL.Query().Get("origin")); err != nil {
		return err
	}
	code, err := who.codeToTry(r)
	if err != nil {
		return err
	}
	if !h.holdSocket(who) {
		return who.reached(ownSocketLimit)
	}
	conn, err := h.upgrade(w, r, who, h.open.Add(1))
	if conn == nil {
		h.uncount(who)
		return err
	}
	// Until the handler returns, net/http holds the request and two buffers, which are
	// more than all else that a player needs. The code is cloned to let go of the request too.
	go h.serveUpgraded(conn, strings.Clone(code), who)
	return nil
}

// uncount gives back a socket's place under the limits.
func (h *Hub) uncount(who caller) {
	h.open.Add(-1)
	who.account.Adjust(quota.Sockets, -1)
}

// upgrade returns neither a socket nor an error if the upgrader has answered.
func (h *Hub) upgrade(w http.ResponseWriter, r *http.Request, who caller, open int64) (*socket.Conn, error) {
	if open > int64(h.config.MaxSockets) {
		return nil, who.reached(socketLimit)
	}
	if !websocket.IsWebSocketUpgrade(r) {
		if r.Header.Get("Sec-WebSocket-Key") != "" {
			h.advise("a websocket request lost its Upgrade header on the way, so nobody behind that proxy can play; "+
				"the proxy must pass Upgrade and Connection on, over HTTP/1.1", "peer", parseAddress(r.RemoteAddr))
		}
		return nil, errNoUpgrade
	}
	return socket.Upgrade(w, r), nil
}

// serveUpgraded returns when the socket has ended.
func (h *Hub) serveUpgraded(conn *socket.Conn, code string, who caller) {
	defer h.uncount(who)
	defer conn.HangUp()
	defer func() {
		if cause := recover(); cause != nil { // as net/http would
			h.config.Logger.Error("a socket's reader panicked", "cause", cause, "stack", string(debug.Stack()))
		}
	}()
	session := h.admit(code, conn, who)
	if session == nil {
		conn.Close(live.Reconnect)
		return
	}
	defer h.release(conn)
	defer session.Detach()
	joinTimer := time.AfterFunc(joinTimeout, func() {
		if !session.Joined() {
			conn.Drop(socket.NeverJoined)
		}
	})
	defer joinTimer.Stop()

	d := newDispatcher(h, conn, session, code, who)
	defer d.depart()
	defer h.silent.mark(who.account, conn, false)
	dropped := conn.Serve(d)
	if dropped != "" {
		h.metrics.Dropped.WithLabelValues(dropped).Inc()
	}
	h.config.Logger.Debug("a socket ended", "room", code, "address", who.address, "joined", session.Joined(), "dropped", dropped)
}
