package hub_test

import (
	"crypto/rand"
	"crypto/tls"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus"

	"lianlian/hub"
)

func TestUnansweredBytesUnderTLS(t *testing.T) {
	slow(t)
	t.Parallel()
	registry := prometheus.NewRegistry()
	h, err := hub.New(hub.Config{Store: openSQLite(t), Metrics: registry, Logger: slog.New(slog.DiscardHandler)})
	must(t, err)
	s := httptest.NewUnstartedServer(nil)
	s.Config, s.Listener, s.EnableHTTP2 = h.Server(), h.Listener(s.Listener), true
	s.TLS = &tls.Config{NextProtos: []string{"h2", "http/1.1"}}
	s.StartTLS()
	t.Cleanup(func() {
		h.Close()
		s.Close()
	})
	trusting := s.Client().Transport.(*http.Transport).TLSClientConfig
	dial := func(protocol string) {
		conn, err := tls.Dial("tcp", s.Listener.Addr().String(), &tls.Config{RootCAs: trusting.RootCAs, NextProtos: []string{protocol}})
		must(t, err)
		t.Cleanup(func() { _ = conn.Close() })
	}

	// Each phone has shaken hands for its page and for its socket, and has asked for nothing yet.
	for range 300 {
		dial("h2")
		dial("http/1.1")
	}
	// One connection carries twice the limit. No header repeats, so none is compressed away.
	for i := range 400 {
		r, err := http.NewRequest("GET", s.URL+"/healthz", nil)
		must(t, err)
		r.Header.Set("Cookie", strings.Repeat(rand.Text(), 800))
		response, err := s.Client().Do(r)
		must(t, err)
		if must(t, response.Body.Close()); response.ProtoMajor != 2 || response.StatusCode != http.StatusOK {
			t.Fatalf("request %d got %s %s", i, response.Proto, response.Status)
		}
	}
	families, err := registry.Gather()
	must(t, err)
	for _, family := range families {
		if strings.Contains(family.String(), "address_connections") {
			t.Fatalf("a limit was met: %v", family)
		}
	}

	for range 120 {
		conn, err := tls.Dial("tcp", s.Listener.Addr().String(), &tls.Config{RootCAs: trusting.RootCAs})
		if err != nil {
			break // the limit has closed it
		}
		t.Cleanup(func() { _ = conn.Close() })
		_, _ = io.WriteString(conn, "GET /healthz HTTP/1.1\r\nHost: h\r\nCookie: "+strings.Repeat("x", 30<<10))
	}
	awaitMetrics(t, registry, `limited_total{limit="address_connections"} \d+`)
}
