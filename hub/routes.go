package hub

import (
	"fmt"
	"net/http"

	"lianlian/hub/internal/assets"
	"lianlian/hub/internal/creation"
)

// maxHeaderFields is for a request that waits its turn. Tiny headers take twenty times their size in memory.
const maxHeaderFields = 200

// api returns the handlers under /api, by route and method.
func (h *Hub) api() map[string]map[string]callerHandler {
	routes := map[string]map[string]callerHandler{
		"rooms":                    {"POST": h.createRoom},
		"rooms/{code}":             {"GET": h.showRoom},
		"rooms/{code}/invite":      {"GET": h.showInvite},
		"rooms/{code}/results.csv": {"GET": h.exportResults},
		"public":                   {"GET": h.listPublicRooms},
		"shapes":                   {"GET": listShapes},
		"preview":                  {"POST": h.previewBoard},
		"replays/{id}":             {"GET": h.showReplay},
		"replays/{id}/entries.csv": {"GET": h.exportEntries},

		"clubs/{code}":              {"GET": h.showClub, "POST": h.commandClub},
		"clubs/{code}/members/{id}": {"GET": h.showRivalries},
		"clubs/{code}/record.csv":   {"GET": h.exportClub},

		"me":       {"GET": h.showProfile, "PUT": h.saveProfile, "DELETE": h.deletePlayer},
		"me/news":  {"GET": h.showNews},
		"me/link":  {"GET": h.showTravelLink},
		"me/token": {"GET": h.recallToken, "POST": h.signOut, "DELETE": h.forgetToken},
	}
	for route, find := range map[string]challengeFinder{
		"daily": h.findDaily, "clubs/{code}/daily": h.findClubDaily, "replays/{id}/challenge": h.findDare,
	} {
		routes[route] = map[string]callerHandler{
			"GET": h.atChallenge(find, h.tableOf), "POST": h.atChallenge(find, h.attempt), "DELETE": h.atChallenge(find, h.eraseEntry),
		}
		routes[route+"/ghosts"] = map[string]callerHandler{"GET": h.atChallenge(find, h.ghostsOf)}
	}
	for route, kind := range map[string]creation.Kind{"packs": creation.Pack, "maps": creation.Map} {
		routes[route] = map[string]callerHandler{"POST": forKind(kind, h.makeCreation)}
		routes["preview/"+route] = map[string]callerHandler{"POST": forKind(kind, h.previewCreation)}
		routes[route+"/{id}"] = map[string]callerHandler{"GET": forKind(kind, h.showCreation), "DELETE": forKind(kind, h.deleteCreation)}
	}
	return routes
}

func (h *Hub) routes() http.Handler {
	mux := http.NewServeMux()
	handle := func(method, route string, handler http.HandlerFunc) {
		mux.Handle(method+" "+h.site.base+route, handler)
	}
	for route, about := range pages {
		handle("GET", route, h.guardPage(h.servePage(assets.GamePage, about, http.StatusOK)))
	}
	handle("GET", "assets/{version}/{file...}", h.guardPage(h.client.serveAsset))
	for route, methods := range h.api() {
		for method, handler := range methods {
			handle(method, "api/"+route, h.guard(handler))
		}
		handle("OPTIONS", "api/"+route, h.guard(answerPreflight))
	}
	handle("OPTIONS", "api/{route}", h.guard(answerPreflight))
	handle("GET", "ws/{code}", h.guard(h.serveSocket))
	handle("GET", "healthz", serveHealth)
	handle("GET", "readyz", h.serveReadiness)
	if h.admin != nil {
		h.routeAdmin(handle)
	}
	if h.site.base != "/" { // a health check needn't know the base path
		mux.HandleFunc("GET /healthz", serveHealth)
		mux.HandleFunc("GET /readyz", h.serveReadiness)
	}

	// This is no route of its own, which would hide the 405 of every other.
	noPage := h.guardPage(h.servePage(assets.GamePage, homeBlurb, http.StatusNotFound))

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		if len(r.Header) > maxHeaderFields {
			http.Error(w, "too many headers", http.StatusRequestHeaderFieldsTooLarge)
		} else if link, stuck := h.site.linkIn(r.URL); stuck && (r.Method == http.MethodGet || r.Method == http.MethodHead) {
			http.Redirect(w, r, link, http.StatusFound)
		} else if h.opensPage(r) && !hasRoute(mux, r) {
			noPage(w, r)
		} else {
			mux.ServeHTTP(w, r)
		}
	})
}

func hasRoute(mux *http.ServeMux, r *http.Request) bool {
	_, route := mux.Handler(r)
	return route != ""
}

func serveHealth(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") }

func (h *Hub) serveReadiness(w http.ResponseWriter, _ *http.Request) {
	switch {
	case h.draining.Load():
		http.Error(w, "shutting down", http.StatusServiceUnavailable)
	case !h.rooms.Ready():
		http.Error(w, "the store is not answering, or can't be written to; the log has the cause", http.StatusServiceUnavailable)
	default:
		fmt.Fprintln(w, "ok")
	}
}
