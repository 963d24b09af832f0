package hub

import (
	"net/http"
	"net/netip"
	"sync"

	"github.com/gorilla/websocket"

	"lianlian/hub/internal/live"
	"lianlian/hub/internal/quota"
	"lianlian/room"
)

var errNoUpgrade = &room.Refusal{
	Reason:  "no_upgrade",
	Message: "This is a websocket, and the request has no Upgrade header. A proxy must pass Upgrade and Connection on.",
}

var upgrader = websocket.Upgrader{
	HandshakeTimeout: writeTimeout,
	ReadBufferSize:   512, // a claim is about 60 bytes
	WriteBufferPool:  new(sync.Pool),
	CheckOrigin:      func(*http.Request) bool { return true }, // guard has
}

// serveSocket decides whether a client gets a socket, and then serves it.
//
// A browser hides from a page why its socket was refused. So the page asks again
// with a plain request, which goes through the same checks.
func (h *Hub) serveSocket(w http.ResponseWriter, r *http.Request, who netip.Addr) error {
	if err := h.checkOrigin(r, r.URL.Query().Get("origin")); err != nil {
		return err
	}
	code, err := h.codeToTry(r, who)
	if err != nil {
		return err
	}
	if !h.quotas.Hold(who, quota.Sockets) {
		return h.reached(ownSocketLimit, who)
	}
	defer h.quotas.Release(who, quota.Sockets)
	defer h.open.Add(-1)
	if h.open.Add(1) > int64(h.config.MaxSockets) {
		return h.reached(socketLimit, who)
	}
	if !websocket.IsWebSocketUpgrade(r) {
		if r.Header.Get("Sec-WebSocket-Key") != "" {
			h.advise("a websocket request lost its Upgrade header on the way, so nobody behind that proxy can play; "+
				"the proxy must pass Upgrade and Connection on, over HTTP/1.1", "peer", parseAddress(r.RemoteAddr))
		}
		return errNoUpgrade
	}

	if conn, err := upgrader.Upgrade(w, r, nil); err == nil { // or the upgrader has answered
		h.serveUpgraded(conn, code, who)
	}
	return nil
}

func (h *Hub) serveUpgraded(conn *websocket.Conn, code string, who netip.Addr) {
	out := &outbox{conn: conn}
	defer out.hangUp()
	session := h.admit(code, out)
	if session == nil {
		out.control(websocket.CloseMessage, websocket.FormatCloseMessage(live.Reconnect.Code, live.Reconnect.Text))
		return
	}
	defer h.release(out)
	defer session.Detach()
	newSocket(h, out, session, code, who).serve()
}
