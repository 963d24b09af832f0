// Package hub serves the game over HTTP and websockets: the client, the API and
// the sockets of live rooms. The rules are package room's, and it doesn't know
// which store it has.
package hub

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"lianlian/hub/internal/admin"
	"lianlian/hub/internal/archive"
	"lianlian/hub/internal/creation"
	"lianlian/hub/internal/live"
	"lianlian/hub/internal/metrics"
	"lianlian/hub/internal/player"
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
)

// A Hub is one instance of the game.
type Hub struct {
	config    Config
	site      site
	proxies   proxies
	client    *client
	rooms     *live.Rooms
	archive   *archive.Archive
	players   *player.Directory
	creations *creation.Library
	quotas    *quota.Table
	shares    *share.Keeper
	metrics   *metrics.Set
	filter    *room.Filter
	desk      reception
	admin     *admin.Desk  // nil without an admin token
	signIns   *quota.Table // the same

	stopChores context.CancelFunc
	chores     sync.WaitGroup

	serving     sync.WaitGroup // sockets
	connections sync.Map       // the account that each is counted against
	advice      sync.Map       // how often each message may be logged
	open        atomic.Int64   // sockets, counted from before their upgrade
	draining    atomic.Bool
	silent      silentSockets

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
	h.silent.byAccount = map[*quota.Account]map[*socket.Conn]bool{}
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
	h.players, h.creations = player.NewDirectory(config.Store, h.shares), creation.NewLibrary(config.Store, h.shares)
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
