// Package hub serves the game over HTTP and websockets: the client, the API and
// the sockets of live rooms. The rules are package room's, and it doesn't know
// which store it has.
package hub

import (
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"lianlian/hub/internal/admin"
	"lianlian/hub/internal/archive"
	"lianlian/hub/internal/assets"
	"lianlian/hub/internal/live"
	"lianlian/hub/internal/metrics"
	"lianlian/hub/internal/quota"
	"lianlian/hub/internal/share"
	"lianlian/hub/internal/socket"
	"lianlian/room"
)

const (
	requestTimeout = 10 * time.Second // to send the headers, and then the body
	answerTimeout  = 30 * time.Second
	idleTimeout    = 2 * time.Minute
	maxHeaderBytes = 32 << 10

	// maxHeaderFields is for a request that waits its turn. Tiny headers take twenty times their size in memory.
	maxHeaderFields = 200
)

// A Hub is one instance of the game.
type Hub struct {
	config  Config
	site    site
	proxies proxies
	client  *client
	rooms   *live.Rooms
	archive *archive.Archive
	quotas  *quota.Table
	shares  *share.Keeper
	metrics *metrics.Set
	filter  *room.Filter
	desk    reception
	admin   *admin.Desk  // nil without an admin token
	signIns *quota.Table // the same

	stopChores context.CancelFunc
	chores     sync.WaitGroup

	serving     sync.WaitGroup // sockets
	connections sync.Map       // the account that each is counted against
	advice      sync.Map       // how often each message may be logged
	open        atomic.Int64   // sockets, counted from before their upgrade
	draining    atomic.Bool

	mu      sync.Mutex
	sockets map[*socket.Conn]struct{}
	closed  bool
}

// New starts a hub. The caller closes it, and then its store.
func New(config Config) (h *Hub, err error) {
	config = config.withDefaults()
	desk, err := adminConfig(config)
	if err != nil {
		return nil, err
	} else if desk != nil {
		config.Logger = desk.Log
	}
	h = &Hub{config: config, proxies: config.TrustedProxies, desk: noAdmin{}, sockets: map[*socket.Conn]struct{}{}}
	if h.site, err = newSite(config); err != nil {
		return nil, err
	}
	if h.client, err = newClient(config.ClientDir); err != nil {
		return nil, err
	}
	if !config.NoRateLimits {
		h.quotas = quota.NewTable(config.MaxSocketsPerAddress)
	}
	h.metrics, h.filter = metrics.New(config.Metrics), room.NewFilter(config.BlockedWords)
	h.openStorage()
	h.rooms = live.NewRooms(live.Config{
		Store: h.metrics.Measure(config.Store), Log: config.Logger, File: h.fileResult, SoloTTL: config.SoloTTL,
		Seed: rand.Uint64, // ChaCha8, seeded by the system
	})
	h.metrics.Count(h.rooms.Len, h.rooms.Players)
	var ctx context.Context
	ctx, h.stopChores = context.WithCancel(context.Background())
	h.chores.Go(func() { h.compareZones(ctx) })
	if desk != nil {
		h.openDesk(*desk)
	}
	return h, nil
}

// BasePath returns the path that the hub serves under, with its final slash.
func (h *Hub) BasePath() string { return h.site.base }

// Server returns an HTTP server for the hub, which is safe to put on the open
// internet.
func (h *Hub) Server() *http.Server {
	return &http.Server{
		Handler:        h.routes(),
		ReadTimeout:    requestTimeout,
		WriteTimeout:   answerTimeout,
		IdleTimeout:    idleTimeout,
		MaxHeaderBytes: maxHeaderBytes,
		ConnState:      h.limitConnections,
		ErrorLog:       slog.NewLogLogger(h.config.Logger.Handler(), slog.LevelWarn),
	}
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
	handle("POST", "api/rooms", h.guard(h.createRoom))
	handle("GET", "api/rooms/{code}", h.guard(h.showRoom))
	handle("GET", "api/rooms/{code}/invite", h.guard(h.showInvite))
	handle("GET", "api/public", h.guard(h.listPublicRooms))
	handle("GET", "api/shapes", h.guard(listShapes))
	handle("POST", "api/preview", h.guard(h.previewBoard))
	handle("GET", "api/replays/{id}", h.guard(h.showReplay))
	handle("GET", "api/daily", h.guard(h.showDaily))
	handle("POST", "api/daily", h.guard(h.enterDaily))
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

// admit attaches a socket to its room. It returns nil if the hub is closed.
func (h *Hub) admit(code string, conn *socket.Conn, who caller) *live.Session {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		return nil
	}
	h.sockets[conn] = struct{}{}
	h.serving.Add(1)
	return h.rooms.Attach(code, conn, who)
}

func (h *Hub) release(conn *socket.Conn) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.sockets, conn)
	h.serving.Done()
}

// Drain fails readyz, so that a balancer sends no more players. Play goes on.
func (h *Hub) Drain() { h.draining.Store(true) }

// Close drains, answers the commands that are waiting, tells every socket
// to reconnect, and waits until they have gone. [http.Server.Shutdown] does
// none of that for websockets.
func (h *Hub) Close() {
	h.Drain()
	h.mu.Lock()
	h.closed = true
	h.mu.Unlock()

	h.stopChores()
	h.chores.Wait()
	h.desk.Stop()
	h.rooms.Close()
	h.shares.Stop()

	h.mu.Lock()
	for conn := range h.sockets {
		conn.Close(live.Reconnect)
	}
	h.mu.Unlock()
	h.serving.Wait()
}
