package hub

import (
	"errors"
	"net"
	"net/http"
	"net/netip"

	"lianlian/hub/internal/live"
	"lianlian/hub/internal/quota"
	"lianlian/room"
)

// A limit is one that a client can run into, and the refusal that they get.
type limit struct {
	name    string // in metrics and the log
	refusal *room.Refusal
}

func rateLimit(name, message string) limit {
	return limit{name, &room.Refusal{Reason: "rate_limited", Message: message}}
}

var (
	commandLimit    = rateLimit("commands", "Too many commands. Slow down.")
	sharedLimit     = rateLimit("address_commands", "Too many commands from your address. Slow down.")
	requestLimit    = rateLimit("address_requests", "Too many requests from your address. Slow down.")
	newRoomLimit    = rateLimit("address_rooms", "Your address has made too many rooms. Try again in a minute.")
	dealLimit       = rateLimit("address_deals", "Your address has asked for too many boards. Try again in a moment.")
	wrongCodeLimit  = rateLimit("address_wrong_codes", "Your address has tried too many wrong codes. Try again in a minute.")
	ownSocketLimit  = rateLimit("address_sockets", "Your address has too many sockets open.")
	connectionLimit = rateLimit("address_connections", "Your address has too many connections open.")

	roomLimit   = limit{"rooms", live.ErrFull}
	socketLimit = limit{"sockets", &room.Refusal{Reason: live.ErrFull.Reason, Message: "The server has no room for another socket. Try again later."}}
)

// reached records that a client has run into a limit, and returns their refusal.
func (h *Hub) reached(l limit, who netip.Addr) error {
	h.metrics.Limited.WithLabelValues(l.name).Inc()
	h.advise("reached the limit on "+l.name, "address", who)
	return l.refusal
}

// A clientHandler answers a client whose address is known, or returns the
// [*room.Refusal] to answer with.
type clientHandler func(w http.ResponseWriter, r *http.Request, who netip.Addr) error

// guard puts what the API and the sockets have in common before a handler.
func (h *Hub) guard(handle clientHandler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		who := h.clientOf(r)
		err := h.checkSender(r)
		if err == nil {
			allowOrigin(w, r)
			if h.quotas.Spend(who, quota.Requests) {
				err = handle(w, r, who)
			} else {
				err = h.reached(requestLimit, who)
			}
		}
		if err != nil {
			refuse(w, err)
		}
	}
}

func (h *Hub) clientOf(r *http.Request) netip.Addr {
	who := h.proxies.clientOf(r)
	nearby := who.IsLoopback() || who.IsPrivate()
	if nearby && r.Header.Get("X-Forwarded-For") != "" && !h.proxies.trust(parseAddress(r.RemoteAddr)) {
		h.advise("ignored X-Forwarded-For; if this peer is your proxy, name it in --trusted-proxies, "+
			"or all players share one address's limits", "peer", who)
	}
	return who
}

// codeToTry returns the room code in a request, if the client may learn whether
// it is right. An impossible code becomes one that no room has.
func (h *Hub) codeToTry(r *http.Request, who netip.Addr) (string, error) {
	code, possible := room.ParseCode(r.PathValue("code"))
	if !possible {
		code = ""
	}
	if !h.quotas.MayTry(who, code) {
		return "", h.reached(wrongCodeLimit, who)
	}
	return code, nil
}

// tried records what the answer to a lookup or a join has told a client.
func (h *Hub) tried(who netip.Addr, code string, answer error) {
	if !errors.Is(answer, live.ErrUnavailable) {
		h.quotas.Tried(who, code, !errors.Is(answer, live.ErrNoRoom))
	}
}

// limitConnections is an [http.Server.ConnState]. It sees the peers that open
// connections and never send a request. A proxy's are not one client's.
func (h *Hub) limitConnections(conn net.Conn, state http.ConnState) {
	switch state {
	case http.StateNew:
		peer := parseAddress(conn.RemoteAddr().String())
		switch {
		case h.proxies.trust(peer):
		case h.quotas.Hold(peer, quota.Connections):
			h.connections.Store(conn, peer)
		default:
			_ = h.reached(connectionLimit, peer) // there is no request to answer
			_ = conn.Close()
		}
	case http.StateHijacked, http.StateClosed:
		if peer, held := h.connections.LoadAndDelete(conn); held {
			h.quotas.Release(peer.(netip.Addr), quota.Connections)
		}
	}
}
