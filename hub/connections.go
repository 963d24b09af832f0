package hub

// These limits are on peers that open connections, and may never finish a request. A trusted
// proxy's connections are not one client's.

import (
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"sync/atomic"

	"lianlian/hub/internal/quota"
)

// limitConnections is an [http.Server.ConnState].
func (h *Hub) limitConnections(conn net.Conn, state http.ConnState) {
	if secure, ok := conn.(*tls.Conn); ok {
		conn = secure.NetConn()
	}
	if metered, ok := conn.(*meteredConn); ok && state != http.StateNew && state != http.StateActive {
		metered.settle(state != http.StateIdle)
	}
	switch state {
	case http.StateNew:
		address := parseAddress(conn.RemoteAddr().String())
		if h.proxies.trust(address) {
			return
		}
		if peer := h.callerAt(address); peer.account.Hold(quota.Connections) {
			h.connections.Store(conn, peer.account)
		} else {
			_ = peer.reached(connectionLimit) // there is no request to answer
			_ = conn.Close()
		}
	case http.StateHijacked, http.StateClosed:
		if account, held := h.connections.LoadAndDelete(conn); held {
			account.(*quota.Account).Adjust(quota.Connections, -1)
		}
	}
}

// Listener returns l for [Hub.Server] to serve, with a limit on the bytes of each address's
// unanswered requests. A server can't see those until their headers end, by when tiny ones
// have taken twenty times their size in memory.
func (h *Hub) Listener(l net.Listener) net.Listener { return meteredListener{l, h} }

type meteredListener struct {
	net.Listener
	hub *Hub
}

func (l meteredListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if tcp, ok := conn.(*net.TCPConn); ok && l.hub.quotas != nil {
		if address := parseAddress(conn.RemoteAddr().String()); !l.hub.proxies.trust(address) {
			return &meteredConn{TCPConn: tcp, peer: l.hub.callerAt(address)}, nil
		}
	}
	return conn, err
}

type meteredConn struct {
	*net.TCPConn
	peer       caller
	unanswered atomic.Int64 // bytes
	done       atomic.Bool  // it is a socket now, or closed
}

var errTooMuchUnanswered = errors.New("the address has sent too much that is not answered")

func (c *meteredConn) Read(p []byte) (int, error) {
	n, err := c.TCPConn.Read(p)
	if n == 0 || c.done.Load() {
		return n, err
	}
	c.unanswered.Add(int64(n))
	if c.peer.account.Adjust(quota.Unanswered, n); !c.peer.account.Within(quota.Unanswered) {
		_ = c.peer.reached(connectionLimit) // there is no request to answer
		return 0, errors.Join(errTooMuchUnanswered, c.Close())
	}
	return n, err
}

func (c *meteredConn) settle(done bool) {
	c.done.Store(done)
	c.peer.account.Adjust(quota.Unanswered, -int(c.unanswered.Swap(0)))
}
