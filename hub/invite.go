package hub

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	qr "github.com/piglig/go-qr"

	"lianlian/hub/internal/live"
	"lianlian/room"
)

// A reach says who can open a link.
type reach string

const (
	reachPublic  reach = "public"
	reachNetwork reach = "network"
	reachDevice  reach = "device"
)

const maxOrigin = 300 // a DNS name, a scheme and a port

type invite struct {
	URL   string   `json:"url"`
	Reach reach    `json:"reach"`
	QR    []string `json:"qr"`
}

func (h *Hub) showInvite(w http.ResponseWriter, r *http.Request) {
	code, ok := room.ParseCode(r.PathValue("code"))
	if !ok {
		refuse(w, live.ErrNoRoom)
		return
	}
	link, err := originOf(r)
	if err != nil {
		refuse(w, err)
		return
	}
	link.Path = h.base + "r/" + code
	who := reachOf(link.Hostname())
	if who == reachDevice && h.config.HomeAddress != nil && fromThisMachine(r) {
		if home, ok := h.config.HomeAddress(); ok {
			link.Scheme, link.Host, who = "http", home.String(), reachNetwork
		}
	}
	modules, err := qrRows(link.String())
	if err != nil {
		refuse(w, room.BadRequest("That origin makes no QR code: %v.", err))
		return
	}
	respond(w, http.StatusOK, invite{link.String(), who, modules})
}

// originOf prefers the page's word: behind a proxy, only the browser knows the
// address that people use.
func originOf(r *http.Request) (*url.URL, error) {
	origin := r.URL.Query().Get("origin")
	if origin == "" {
		origin = "http://" + r.Host
	}
	u, err := url.Parse(origin)
	if err != nil || len(origin) > maxOrigin || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil, room.BadRequest("The origin must be a scheme and a host, such as https://example.com.")
	}
	return &url.URL{Scheme: u.Scheme, Host: u.Host}, nil
}

func reachOf(host string) reach {
	host = strings.ToLower(host)
	ip, _ := netip.ParseAddr(host) // a name gives the zero Addr, which is none of these
	switch {
	case ip.IsLoopback(), ip.IsUnspecified(), host == "localhost", strings.HasSuffix(host, ".localhost"):
		return reachDevice
	case ip.IsPrivate(), ip.IsLinkLocalUnicast(), strings.HasSuffix(host, ".local"):
		return reachNetwork
	}
	return reachPublic
}

// fromThisMachine keeps the home address from strangers who merely claim to be
// on localhost, and out of a container, where it would be the wrong one.
func fromThisMachine(r *http.Request) bool {
	peer, _, _ := net.SplitHostPort(r.RemoteAddr)
	return reachOf(peer) == reachDevice && reachOf((&url.URL{Host: r.Host}).Hostname()) == reachDevice
}

func qrRows(text string) ([]string, error) {
	code, err := qr.EncodeText(text, qr.Medium)
	if err != nil {
		return nil, err
	}
	rows := make([]string, code.Size())
	row := make([]byte, code.Size())
	for y := range rows {
		for x := range row {
			row[x] = '0'
			if code.Module(x, y) {
				row[x] = '1'
			}
		}
		rows[y] = string(row)
	}
	return rows, nil
}
