package hub

import (
	"cmp"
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

type invite struct {
	URL   string   `json:"url"`
	Reach reach    `json:"reach"`
	QR    []string `json:"qr"`
}

func (h *Hub) showInvite(w http.ResponseWriter, r *http.Request, who caller) error {
	code, ok := room.ParseCode(r.PathValue("code"))
	if !ok {
		return live.ErrNoRoom
	}
	return h.showLink(w, r, who, url.URL{Path: "r/" + code})
}

// showLink answers with one of the game's addresses, as others can best reach it.
func (h *Hub) showLink(w http.ResponseWriter, r *http.Request, who caller, link url.URL) error {
	origin, err := h.publicOrigin(r)
	if err != nil {
		return err
	}
	link.Scheme, link.Host, link.Path = origin.Scheme, origin.Host, h.site.base+link.Path
	reach := reachOf(link.Hostname())
	if reach == reachDevice && h.site.public == nil && h.config.HomeAddress != nil && fromThisMachine(r, who.address) {
		if home, ok := h.config.HomeAddress(); ok {
			link.Scheme, link.Host, reach = "http", home.String(), reachNetwork
		}
	}
	modules, err := compute(who, func() ([]string, error) { return qrRows(link.String()) })
	if err == nil {
		respond(w, http.StatusOK, invite{link.String(), reach, modules})
	}
	return err
}

// publicOrigin takes the page's word unless it was told better: behind a proxy,
// only the browser is sure of the address that people use.
func (h *Hub) publicOrigin(r *http.Request) (*url.URL, error) {
	if h.site.public != nil {
		return h.site.public, nil
	}
	origin, ok := parseOrigin(cmp.Or(r.URL.Query().Get("origin"), h.proxies.schemeOf(r)+"://"+h.proxies.hostOf(r)))
	if !ok {
		return nil, room.BadRequest("The origin must be a scheme and a host, such as https://example.com.")
	}
	return origin, nil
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
func fromThisMachine(r *http.Request, who netip.Addr) bool {
	return who.IsLoopback() && reachOf((&url.URL{Host: r.Host}).Hostname()) == reachDevice
}

func qrRows(text string) ([]string, error) {
	code, err := qr.EncodeText(text, qr.Medium)
	if err != nil {
		return nil, room.BadRequest("That origin makes no QR code: %v.", err)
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
