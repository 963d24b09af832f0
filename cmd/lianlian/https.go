package main

import (
	"cmp"
	"context"
	"errors"
	"log"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"lianlian/hub"
	"lianlian/internal/certificate"
	"lianlian/room/store"
)

// renewalCheckPeriod is a variable so that a test can use certificates that last seconds.
var renewalCheckPeriod = 10 * time.Minute

// An https is what --domain adds to a server: a certificate, and a second port for plain HTTP.
type https struct {
	keeper    *certificate.Keeper
	plain     net.Listener
	publicURL string
	log       *slog.Logger
}

// openHTTPS doesn't yet ask the authority for anything, so a server that can't start uses up none of its limits.
func openHTTPS(ctx context.Context, o options, bound netip.AddrPort, rooms store.Store, log *slog.Logger) (*https, error) {
	plain, err := listen(ctx, "--listen-http", o.listenHTTP)
	if err != nil {
		return nil, err
	}
	storage := certificate.InFolder(filepath.Join(o.data, "https"))
	if o.redis != "" {
		storage = certificate.Shared(rooms.(certificate.Files))
	}
	keeper := certificate.New(certificate.Config{
		Domain: o.domain, Authority: o.authority, Storage: storage, Log: log,
		HTTP: boundTo(plain), HTTPS: bound, CheckPeriod: renewalCheckPeriod,
	})
	host := strings.TrimSuffix(net.JoinHostPort(o.domain, strconv.Itoa(int(bound.Port()))), ":443")
	return &https{keeper: keeper, plain: plain, publicURL: cmp.Or(o.hub.PublicURL, "https://"+host), log: log}, nil
}

func (h *https) close() {
	h.keeper.Close()
	_ = h.plain.Close() // its server may have
}

// origin is for after the hub has checked the public URL.
func (h *https) origin() string {
	public, _ := url.Parse(h.publicURL)
	return "https://" + public.Host
}

// serve is the game's [http.Server.Serve] over TLS. Meanwhile it serves plain HTTP, and keeps the certificate.
func (h *https) serve(ctx context.Context, game *hub.Hub, secure *http.Server, listener net.Listener) error {
	plain := game.Server() // for its timeouts and limits
	plain.Handler = h.keeper.AnswerChallenges(h.redirect(plain.Handler))

	secure.TLSConfig = h.keeper.TLSConfig()
	secure.ErrorLog = log.New(serverLog{h.log}, "", 0)
	// The defaults would let each connection hold a megabyte or two.
	secure.HTTP2 = &http.HTTP2Config{
		MaxConcurrentStreams: 32, MaxReadFrameSize: 16 << 10, MaxReceiveBufferPerConnection: 64 << 10, MaxReceiveBufferPerStream: 64 << 10,
	}

	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer cancel()
	running.Go(func() { h.keeper.Run(ctx) })
	running.Go(func() { _ = plain.Serve(game.Listener(h.plain)) }) // it returns only once it is closed
	return errors.Join(secure.ServeTLS(game.Listener(listener), "", ""), plain.Close())
}

// redirect leaves the health checks to the game. A balancer must be able to pass a
// challenge to an instance that has no certificate yet.
func (h *https) redirect(game http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/healthz" || r.URL.Path == "/readyz" {
			game.ServeHTTP(w, r)
			return
		}
		page := url.URL{Path: "/" + strings.TrimPrefix(r.URL.Path, "/"), RawQuery: r.URL.RawQuery}
		w.Header().Set("Connection", "close")
		http.Redirect(w, r, h.origin()+page.RequestURI(), http.StatusPermanentRedirect)
	})
}

// A serverLog keeps net/http's complaints about its peers at debug. Scanners fail handshakes all day.
type serverLog struct{ *slog.Logger }

func (l serverLog) Write(line []byte) (int, error) {
	text := strings.TrimSpace(string(line))
	if ours := []string{"http: panic", "http2: panic", "http: Accept error"}; hasAnyPrefix(text, ours) {
		l.Warn(text)
	} else {
		l.Debug(text)
	}
	return len(line), nil
}
