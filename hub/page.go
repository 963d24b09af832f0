package hub

import (
	"bytes"
	"cmp"
	"net/http"
	"strings"

	"lianlian/hub/internal/gz"
)

const contentSecurityPolicy = "default-src 'self'; img-src 'self' data: blob:; " +
	"object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// A blurb is what a chat app shows of a link. The app says nothing of its reader's
// language, so a blurb has both. It tells nothing of the room, so it needs no lookup.
type blurb struct{ Title, Description string }

var (
	homeBlurb   = blurb{"lianlian 连连看", "Race your friends to clear the board. 和朋友比一局连连看。"}
	clubBlurb   = blurb{"Our lianlian club · 我们的连连看俱乐部", "The table, the records and today's board. 排行榜、纪录和今天的牌局。"}
	inviteBlurb = blurb{"Come and play lianlian · 来玩连连看", "Tap to join the race, with no account. 点开就能加入，无需注册。"}
)

// pages are the routes that the client draws.
var pages = map[string]blurb{
	"{$}":             homeBlurb,
	"arcade":          homeBlurb,
	"solo":            homeBlurb,
	"r/{code}":        inviteBlurb,
	"r/{code}/{$}":    inviteBlurb,
	"r/{code}/screen": inviteBlurb,
	"club/{code}":     clubBlurb,
	"daily/{code}":    clubBlurb,
	"me":              homeBlurb,
	"mine":            homeBlurb,
	"make/{what}":     homeBlurb,
	"pack/{id}":       {"A lianlian pack · 连连看牌组", "Someone's own tiles, to play with friends. 自己做的牌，和朋友一起玩。"},
	"map/{id}":        {"A lianlian map · 连连看地图", "Someone's own board, to play with friends. 自己画的地图，和朋友一起玩。"},
	"daily":           {"Today's lianlian board · 每日连连看", "One board, one attempt, everyone's times. 每天一局，和大家比比用时。"},
	"replay/{id}":     {"A lianlian replay · 连连看回放", "Watch how this round was won. 看看这一局是怎么赢的。"},
	"beat/{id}":       {"Beat my time at lianlian · 来挑战我的成绩", "The same deal, and a time to beat. 同一副牌，看你能不能更快。"},
}

// pageFields are those of the client's page, which is a template.
type pageFields struct {
	blurb
	Base, Assets string
	URL, Image   string // absolute, as previews need
	PublicRooms  bool
	PicturePacks bool
	ReplayDays   int
	HasAdmin     bool
	Language     string
}

// opensPage reports whether a person is opening an address under the base path. Programs
// and a page's own requests don't ask for HTML.
func (h *Hub) opensPage(r *http.Request) bool {
	return r.Method == http.MethodGet && strings.HasPrefix(r.URL.Path, h.site.base) &&
		strings.Contains(r.Header.Get("Accept"), "text/html")
}

func (h *Hub) servePage(name string, about blurb, status int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		files, err := h.client.forPage()
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		fields := pageFields{
			blurb: about, Base: h.site.base, Assets: h.site.base + "assets/" + files.Version + "/",
			PublicRooms: h.config.PublicRooms, ReplayDays: int(h.config.ReplayTTL.Hours() / 24), HasAdmin: h.admin != nil,
			PicturePacks: h.config.PicturePacks, Language: files.LanguageFor(r),
		}
		requested, _ := parseOrigin(h.proxies.schemeOf(r) + "://" + h.proxies.hostOf(r))
		if origin := cmp.Or(h.site.public, requested); origin != nil {
			fields.URL, fields.Image = origin.String()+r.URL.RequestURI(), origin.String()+fields.Assets+"art/preview.png"
		}
		var page bytes.Buffer
		if err := files.Pages.ExecuteTemplate(&page, name, fields); err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		w.Header().Set("Content-Security-Policy", contentSecurityPolicy)
		w.Header().Set("Referrer-Policy", "same-origin") // the address is the key to the room
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Vary", "Accept-Encoding, Accept-Language")
		body := page.Bytes()
		if gz.AcceptedBy(r) {
			w.Header().Set("Content-Encoding", "gzip")
			body = gz.Quickly(body)
		}
		w.WriteHeader(status)
		_, _ = w.Write(body) // it fails only if the browser has gone
	}
}
