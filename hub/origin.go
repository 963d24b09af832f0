package hub

import (
	"net/http"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/idna"

	"lianlian/room"
)

const maxOrigin = 300 // a DNS name, a scheme and a port

var errForeignOrigin = &room.Refusal{Reason: "foreign_origin", Message: "Pages on that site may not use this server."}

var defaultPorts = map[string]string{"http": ":80", "https": ":443"}

// parseOrigin returns the scheme and host of a URL, as a browser writes them.
func parseOrigin(text string) (*url.URL, bool) {
	if len(text) > maxOrigin {
		return nil, false
	}
	u, err := url.Parse(text)
	if err != nil || u.Hostname() == "" || strings.HasSuffix(u.Host, ":") || defaultPorts[u.Scheme] == "" {
		return nil, false
	}
	host, err := idna.ToASCII(strings.ToLower(strings.TrimSuffix(u.Host, defaultPorts[u.Scheme])))
	return &url.URL{Scheme: u.Scheme, Host: host}, err == nil
}

// checkSender also refuses another site's images and frames, which have no Origin.
func (h *Hub) checkSender(r *http.Request) error {
	origin := r.Header.Get("Origin")
	if origin == "" && r.Header.Get("Sec-Fetch-Site") == "cross-site" && !slices.Contains(h.site.origins, "*") {
		return errForeignOrigin
	}
	return h.checkOrigin(r, origin)
}

// checkOrigin refuses a page on another site, which could otherwise spend its
// visitors' quotas, or reach a server on their home network. A request with no
// origin is a program's.
func (h *Hub) checkOrigin(r *http.Request, origin string) error {
	if origin == "" || slices.Contains(h.site.origins, "*") {
		return nil
	}
	host := h.proxies.hostOf(r)
	if theirs, ok := parseOrigin(origin); ok {
		ours, ok := parseOrigin(theirs.Scheme + "://" + host)
		if ok && ours.Host == theirs.Host || slices.Contains(h.site.origins, theirs.String()) {
			return nil
		}
	}
	h.advise("refused a page from another origin; if it is this server's own, "+
		"have the proxy pass Host on, or set --public-url", "origin", clip(origin), "host", clip(host))
	return errForeignOrigin
}

// allowOrigin lets a page that checkOrigin has passed read the answer.
func allowOrigin(w http.ResponseWriter, r *http.Request) {
	if origin := r.Header.Get("Origin"); origin != "" {
		w.Header().Set("Access-Control-Allow-Origin", origin)
		w.Header().Set("Access-Control-Allow-Headers", "Content-Type, "+tokenHeader)
		w.Header().Set("Access-Control-Allow-Methods", "GET, POST, PUT, DELETE")
	}
}
