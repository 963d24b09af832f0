package hub

import (
	"cmp"
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// proxies are the peers that may speak for a client.
type proxies []netip.Prefix

func (p proxies) trust(peer netip.Addr) bool {
	return slices.ContainsFunc(p, func(network netip.Prefix) bool { return network.Contains(peer) })
}

// clientOf reads X-Forwarded-For from the right, for as long as a trusted proxy
// wrote it. What stands further left is whatever the client cared to send.
func (p proxies) clientOf(r *http.Request) netip.Addr {
	client := parseAddress(r.RemoteAddr)
	if !p.trust(client) {
		return client
	}
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		earlier := parseAddress(strings.TrimSpace(hop))
		if !earlier.IsValid() {
			break
		}
		if client = earlier; !p.trust(client) {
			break
		}
	}
	return client
}

// hostOf returns the host that the client asked for.
func (p proxies) hostOf(r *http.Request) string {
	return cmp.Or(p.forwarded(r, "X-Forwarded-Host"), r.Host)
}

// schemeOf returns the scheme that the client used.
func (p proxies) schemeOf(r *http.Request) string {
	return cmp.Or(p.forwarded(r, "X-Forwarded-Proto"), "http")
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
