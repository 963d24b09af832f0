package hub_test

import (
	"cmp"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"lianlian/hub"
	"lianlian/room/store"
	"lianlian/room/store/redis"
	"lianlian/room/store/redistest"
	"lianlian/room/store/sqlite"
)

// A server is an instance as a client sees it.
type server struct {
	t      *testing.T
	url    string
	store  store.Store // nil if it is another process
	header []string    // names and values, sent with every request
}

// from returns s as it is to a client at another address, if s trusts proxies.
func (s server) from(address string) server {
	s.header = []string{"X-Forwarded-For", address}
	return s
}

func (s server) headerWith(more ...string) http.Header {
	header := http.Header{}
	for pair := range slices.Chunk(slices.Concat(s.header, more), 2) {
		if pair[1] != "" {
			header.Set(pair[0], pair[1])
		}
	}
	return header
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// slow leaves a test out of make quick: it builds a program, or takes seconds.
func slow(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("slow")
	}
}

// startHub runs a hub in this process, on SQLite unless config has a store.
func startHub(t *testing.T, config hub.Config) (server, *hub.Hub) {
	t.Helper()
	if config.Store == nil {
		config.Store = openSQLite(t)
	}
	config.FastestDaily = cmp.Or(config.FastestDaily, time.Millisecond) // these players are programs
	config.Logger = cmp.Or(config.Logger, slog.New(slog.NewTextHandler(t.Output(), nil)))
	h, err := hub.New(config)
	must(t, err)
	listener := httptest.NewUnstartedServer(nil)
	listener.Config, listener.Listener = h.Server(), h.Listener(listener.Listener)
	listener.Start()
	t.Cleanup(func() {
		h.Close()
		listener.Close()
	})
	return server{t: t, store: config.Store, url: listener.URL + strings.TrimSuffix(h.BasePath(), "/")}, h
}

func openSQLite(t *testing.T) store.Store {
	t.Helper()
	s, err := sqlite.Open(t.Context(), t.TempDir(), store.Retention{})
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func openRedis(t *testing.T, config redis.Config) store.Store {
	t.Helper()
	s, err := redis.Open(t.Context(), config)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

// onEachStore runs a test with two ways into the same rooms: on SQLite they are
// one hub, and on Redis two.
func onEachStore(t *testing.T, test func(t *testing.T, here, there server)) {
	t.Helper()
	t.Parallel()
	onEachStoreWith(t, hub.Config{}, test)
}

// onEachStoreWith leaves it to its caller whether other tests run meanwhile.
func onEachStoreWith(t *testing.T, config hub.Config, test func(t *testing.T, here, there server)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) {
		t.Parallel()
		only, _ := startHub(t, config)
		test(t, only, only)
	})
	t.Run("redis", func(t *testing.T) {
		t.Parallel()
		here, there := startTwoHubs(t, config)
		test(t, here, there)
	})
}

func startTwoHubs(t *testing.T, config hub.Config) (here, there server) {
	t.Helper()
	shared := redis.Config{URL: redistest.Start(t).URL()}
	config.Store = openRedis(t, shared)
	here, _ = startHub(t, config)
	config.Store = openRedis(t, shared)
	there, _ = startHub(t, config)
	return here, there
}

// request returns the status 0 if the server can't be reached.
func (s server) request(method, path, body string, header ...string) (status int, _ http.Header, answer string) {
	s.t.Helper()
	r, err := http.NewRequest(method, s.url+path, strings.NewReader(body))
	must(s.t, err)
	r.Close = true
	r.Header = s.headerWith(header...)
	r.Host = r.Header.Get("Host")
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		return 0, nil, err.Error()
	}
	defer response.Body.Close()
	content, _ := io.ReadAll(response.Body)
	return response.StatusCode, response.Header, string(content)
}

func (s server) get(path string, header ...string) (status int, body string) {
	s.t.Helper()
	status, _, body = s.request("GET", path, "", header...)
	return status, body
}

func (s server) status(path string) int {
	s.t.Helper()
	status, _ := s.get(path)
	return status
}

func (s server) createRoom(settings string) string {
	s.t.Helper()
	status, _, body := s.request("POST", "/api/rooms", settings)
	var created struct{ Code string }
	if json.Unmarshal([]byte(body), &created) != nil || status != http.StatusCreated {
		s.t.Fatalf("creating a room gave %d %s", status, body)
	}
	return created.Code
}
