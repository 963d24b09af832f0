package hub

import (
	"bufio"
	"net"
	"net/http"
	"net/netip"
	"runtime/debug"
	"strings"
	"sync"

	"github.com/gorilla/websocket"

	"lianlian/hub/internal/eager"
	"lianlian/hub/internal/live"
	"lianlian/hub/internal/quota"
	"lianlian/room"
)

var errNoUpgrade = &room.Refusal{
	Reason:  "no_upgrade",
	Message: "This is a websocket, and the request has no Upgrade header. A proxy must pass Upgrade and Connection on.",
}

var upgrader = websocket.Upgrader{
	ReadBufferSize:  512, // a claim is about 60 bytes
	WriteBufferPool: new(sync.Pool),
	CheckOrigin:     func(*http.Request) bool { return true }, // guard has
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
	out, err := h.upgrade(w, r, who, h.open.Add(1))
	release := func() {
		h.open.Add(-1)
		h.quotas.Release(who, quota.Sockets)
	}
	if out == nil {
		release()
		return err
	}
	// Until the handler returns, net/http keeps the request and two buffers, which
	// are more than all else that a player needs.
	go func() {
		defer release()
		h.serveUpgraded(out, strings.Clone(code), who) // or it would keep the request's text
	}()
	return nil
}

// upgrade returns neither a socket nor an error if the upgrader has answered.
func (h *Hub) upgrade(w http.ResponseWriter, r *http.Request, who netip.Addr, open int64) (*outbox, error) {
	if open > int64(h.config.MaxSockets) {
		return nil, h.reached(socketLimit, who)
	}
	if !websocket.IsWebSocketUpgrade(r) {
		if r.Header.Get("Sec-WebSocket-Key") != "" {
			h.advise("a websocket request lost its Upgrade header on the way, so nobody behind that proxy can play; "+
				"the proxy must pass Upgrade and Connection on, over HTTP/1.1", "peer", parseAddress(r.RemoteAddr))
		}
		return nil, errNoUpgrade
	}
	hijacker := &eagerHijacker{ResponseWriter: w}
	if conn, _ := upgrader.Upgrade(hijacker, r, nil); conn != nil {
		return &outbox{conn: conn, wire: hijacker.wire}, nil
	}
	return nil, nil
}

// An eagerHijacker gives gorilla a connection whose writes never wait.
type eagerHijacker struct {
	http.ResponseWriter
	wire *eager.Conn
}

func (h *eagerHijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	h.wire = eager.New(conn)
	return h.wire, buffers, nil
}

func (h *Hub) serveUpgraded(out *outbox, code string, who netip.Addr) {
	defer out.hangUp()
	defer func() {
		if cause := recover(); cause != nil { // as net/http would
			h.config.Logger.Error("a socket's reader panicked", "cause", cause, "stack", string(debug.Stack()))
		}
	}()
	session := h.admit(code, out)
	if session == nil {
		out.Close(live.Reconnect)
		return
	}
	defer h.release(out)
	defer session.Detach()
	newSocket(h, out, session, code, who).serve()
}
