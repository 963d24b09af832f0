package hub

import (
	"cmp"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"lianlian/internal/cloudflare"
)

// proxies are the peers that may speak for a client.
type proxies []netip.Prefix

func (p proxies) trust(peer netip.Addr) bool {
	return slices.ContainsFunc(p, func(network netip.Prefix) bool { return network.Contains(peer) })
}

// The advice for when a request names a client, and is not believed.
const (
	untrustedProxy = "ignored X-Forwarded-For; if this peer is your proxy, name it in --trusted-proxies, " +
		"or all players share one address's limits"
	untrustedHop = "ignored the start of X-Forwarded-For; if this peer is your proxy's or your platform's address, " +
		"name it in --trusted-proxies or set --address-header, or all players share one address's limits"
	untrustedCloudflare = "ignored the address that Cloudflare forwards; add cloudflare to --trusted-proxies, " +
		"or players share the limits of a few addresses"
	noAddressHeader = "a trusted proxy sent no address in the header that --address-header names"
)

// addressOf returns the client's address, and warns if it may be a proxy's.
func (h *Hub) addressOf(r *http.Request) netip.Addr {
	client, advice := h.proxies.clientOf(r, h.config.AddressHeader)
	if advice != "" {
		h.advise(advice, "peer", client)
	}
	return client
}

// clientOf believes a trusted peer's addressHeader, if there is one, and otherwise X-Forwarded-For.
func (p proxies) clientOf(r *http.Request, addressHeader string) (client netip.Addr, advice string) {
	peer := parseAddress(r.RemoteAddr)
	client, unread := p.follow(peer, r.Header.Values("X-Forwarded-For"))
	if addressHeader != "" && p.trust(peer) {
		if named := parseAddress(r.Header.Get(addressHeader)); named.IsValid() {
			return named, ""
		}
		return client, noAddressHeader
	}
	if cloudflare.Has(peer) && r.Header.Get("Cf-Connecting-Ip") != "" {
		client = peer // its X-Forwarded-For begins with whatever the player sent, which is no sign of a proxy
	}
	// Caddy and nginx replace X-Forwarded-For, but pass Cloudflare's own header on.
	if visitor := r.Header.Get("Cf-Connecting-Ip"); visitor != "" && cloudflare.Has(client) {
		if !p.trust(client) {
			return client, untrustedCloudflare
		}
		return cmp.Or(parseAddress(visitor), client), ""
	}
	switch {
	case !unread:
		return client, ""
	case p.trust(peer):
		return client, untrustedHop
	}
	return client, untrustedProxy
}

// follow reads X-Forwarded-For from the right, for as long as a trusted proxy
// wrote it. What stands further left is whatever the client cared to send.
func (p proxies) follow(client netip.Addr, lines []string) (_ netip.Addr, unread bool) {
	if len(lines) == 0 {
		return client, false
	}
	for _, hop := range slices.Backward(strings.Split(strings.Join(lines, ","), ",")) {
		earlier := parseAddress(strings.TrimSpace(hop))
		if !p.trust(client) || !earlier.IsValid() {
			return client, true
		}
		client = earlier
	}
	return client, false
}

// hostOf returns the host that the client asked for.
func (p proxies) hostOf(r *http.Request) string {
	return cmp.Or(p.forwarded(r, "X-Forwarded-Host"), r.Host)
}

// schemeOf returns the scheme that the client used.
func (p proxies) schemeOf(r *http.Request) string {
	own := "http"
	if r.TLS != nil {
		own = "https"
	}
	return cmp.Or(p.forwarded(r, "X-Forwarded-Proto"), own)
}

func (p proxies) forwarded(r *http.Request, header string) string {
	if !p.trust(parseAddress(r.RemoteAddr)) {
		return ""
	}
	first, _, _ := strings.Cut(r.Header.Get(header), ",")
	return strings.TrimSpace(first)
}

// parseAddress takes an address with or without a port, and returns the zero
// Addr for anything else.
func parseAddress(text string) netip.Addr {
	address, err := netip.ParseAddr(strings.Trim(text, "[]"))
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}
