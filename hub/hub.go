// Package hub serves the game over HTTP and websockets: the client, the API and
// the sockets of live rooms. The rules are package room's, and it doesn't know
// which store it has.
package hub

import (
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/netip"
	"path"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"

	"lianlian/hub/internal/live"
	"lianlian/room/store"
	"lianlian/web"
)

// Config is how a hub is set up. Only Store is required.
type Config struct {
	Store  store.Store
	Logger *slog.Logger

	// BasePath is the sub-path to serve under, such as "/play".
	BasePath string

	// HomeAddress returns where others on this machine's network reach the hub,
	// if they can. An invite made on localhost uses it.
	HomeAddress func() (netip.AddrPort, bool)

	// NoRateLimits lifts the limits on how often, but not those on how much.
	NoRateLimits bool
}

// A Hub is one instance of the game. It is an [http.Handler].
type Hub struct {
	config  Config
	base    string // begins and ends with a slash
	handler http.Handler
	rooms   *live.Rooms
	serving sync.WaitGroup // sockets

	draining atomic.Bool

	mu      sync.Mutex
	sockets map[*outbox]struct{}
	closed  bool
}

// New starts a hub. The caller closes it, and then its store.
func New(config Config) (*Hub, error) {
	if config.Logger == nil {
		config.Logger = slog.Default()
	}
	base, err := cleanBase(config.BasePath)
	if err != nil {
		return nil, err
	}
	client, err := loadClient(web.Files(), base)
	if err != nil {
		return nil, fmt.Errorf("loading the client: %w", err)
	}
	h := &Hub{
		config:  config,
		base:    base,
		rooms:   live.NewRooms(config.Store, config.Logger, rand.Uint64), // ChaCha8, seeded by the system
		sockets: map[*outbox]struct{}{},
	}
	h.handler = h.routes(client)
	return h, nil
}

var plainPath = regexp.MustCompile(`^[\w./~-]*$`)

func cleanBase(basePath string) (string, error) {
	if !plainPath.MatchString(basePath) {
		return "", fmt.Errorf("the base path %q may hold only letters, digits and / . _ ~ -, as in /play", basePath)
	}
	return strings.TrimSuffix(path.Clean("/"+basePath), "/") + "/", nil
}

// BasePath returns the path that the hub serves under, with its final slash.
func (h *Hub) BasePath() string { return h.base }

func (h *Hub) routes(client *client) http.Handler {
	mux := http.NewServeMux()
	get := func(route string, handler http.HandlerFunc) { mux.Handle("GET "+h.base+route, handler) }
	get("{$}", client.servePage)
	get("r/{code}", client.servePage)
	get("r/{code}/{$}", client.servePage)
	get("assets/{version}/{file...}", client.serveAsset)
	mux.HandleFunc("POST "+h.base+"api/rooms", h.createRoom)
	get("api/rooms/{code}", h.showRoom)
	get("api/rooms/{code}/invite", h.showInvite)
	get("ws/{code}", h.serveSocket)
	get("healthz", serveHealth)
	get("readyz", h.serveReadiness)
	return mux
}

func (h *Hub) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	h.handler.ServeHTTP(w, r)
}

func serveHealth(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") }

func (h *Hub) serveReadiness(w http.ResponseWriter, _ *http.Request) {
	switch {
	case h.draining.Load():
		http.Error(w, "shutting down", http.StatusServiceUnavailable)
	case !h.rooms.Ready():
		http.Error(w, "the store is not answering", http.StatusServiceUnavailable)
	default:
		fmt.Fprintln(w, "ok")
	}
}

// admit attaches a socket to its room. It returns nil if the hub is closed.
func (h *Hub) admit(code string, out *outbox) *live.Session {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		return nil
	}
	h.sockets[out] = struct{}{}
	h.serving.Add(1)
	return h.rooms.Attach(code, out)
}

func (h *Hub) release(out *outbox) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.sockets, out)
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

	h.rooms.Close()

	h.mu.Lock()
	for out := range h.sockets {
		out.Close(live.Reconnect)
	}
	h.mu.Unlock()
	h.serving.Wait()
}
