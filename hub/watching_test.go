package hub_test

import (
	"fmt"
	"net/http/httptest"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"unicode"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"lianlian/hub"
	"lianlian/room/store/redis"
	"lianlian/room/store/redistest"
)

func awaitMetrics(t *testing.T, registry *prometheus.Registry, patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		await(t, "the metric "+pattern, func() bool {
			scrape := httptest.NewRecorder()
			promhttp.HandlerFor(registry, promhttp.HandlerOpts{}).ServeHTTP(scrape, httptest.NewRequest("GET", "/", nil))
			return regexp.MustCompile("(?m)^lianlian_" + pattern + "$").Match(scrape.Body.Bytes())
		})
	}
}

func TestMetricsFollowAGame(t *testing.T) {
	t.Parallel()
	shared, registry := redistest.Start(t), prometheus.NewRegistry()
	deaf := startProxy(t, shared.Addr())
	here, _ := startHub(t, hub.Config{Store: openRedis(t, redis.Config{URL: deaf.url}), Metrics: registry})
	there, _ := startHub(t, hub.Config{Store: openRedis(t, redis.Config{URL: shared.URL()})})
	code := here.createRoom(`{"board":"1 1 2 2 3 3", "countdown":0}`)
	ann, bo, _ := here.join(code, "ann"), here.join(code, "bo"), here.connect(code, "shy")
	ann.expect("ok", "start", nil)
	ann.expect("ok", "claim", claimOf(1, 1, 2))
	bo.expect("gone", "claim", claimOf(1, 1, 2))
	bo.expect("different_kinds", "claim", claimOf(1, 4, 5))
	awaitMetrics(t, registry, "players 2", "rooms 1", "claim_seconds_count 3", "conflicts_total 0",
		`claims_total{outcome="ok"} 1`, `claims_total{outcome="gone"} 1`, `claims_total{outcome="different_kinds"} 1`,
		`store_seconds_count{operation="append"} 4`, `store_errors_total{operation="append"} 0`)

	// This hub misses the other's news, and so appends too late.
	kai := there.join(code, "kai")
	for i := range 5 {
		deaf.locked(func() { deaf.loseNews = fmt.Append(nil, "unheard ", i) })
		kai.expect("ok", "chat", fields{"text": fmt.Sprint("unheard ", i)})
		ann.expect("ok", "chat", fields{"text": "late"})
	}
	bo.send("chat", fields{"text": strings.Repeat("x", 33<<10)})
	ann.hangUp()
	awaitMetrics(t, registry, "conflicts_total [1-5]", "players 0", "rooms 0",
		`dropped_sockets_total{reason="frame_too_large"} 1`, `dropped_sockets_total{reason="never_joined"} 1`)
}

func TestTheLogIsQuietAndKeepsSecrets(t *testing.T) {
	slow(t)
	t.Parallel()
	logOf := func(flags ...string) string {
		in := startInstance(t, append(flags, "--data", t.TempDir())...)
		ann := in.join(in.createRoom(`{"countdown":0}`), "Annabel")
		ann.expect("ok", "chat", fields{"text": "a private word"})
		ann.expect("bad_request", "a private word", ann.credentials())
		ann.expect("ok", "start", nil)
		ann.expect("ok", "claim", ann.openClaim())
		if len(flags) > 0 {
			for range 3 {
				in.get("/ws/K7QM2X?origin=%0Aforged%1B[2J%E2%80%AE")
			}
		}
		must(t, in.process.Process.Signal(syscall.SIGTERM))
		must(t, in.process.Wait())
		return in.log.String()
	}
	if log := logOf(); log != "" {
		t.Errorf("an ordinary game logged\n%s", log)
	}
	for _, format := range []string{"text", "json"} {
		log := logOf("--log-level", "debug", "--log-format", format)
		disturbing := func(r rune) bool { return r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) }
		if regexp.MustCompile(`secret-token|private word|Annabel|\nforged`).MatchString(log) || strings.ContainsFunc(log, disturbing) ||
			!strings.Contains(log, "a socket ended") || strings.Count(log, "another origin") != 1 {
			t.Errorf("the %s log is\n%s", format, log)
		}
	}
}

func TestNothingThatARoomBroadcastsIsAKey(t *testing.T) {
	t.Parallel()
	s, _ := startHub(t, hub.Config{})
	code := s.createRoom(`{"countdown":0}`)
	spy := s.connect(code, "spy")
	host := s.join(code, "host")
	spy.expect("ok", "join", spy.credentials())
	host.hangUp()
	host = s.join(code, "host")
	host.expect("ok", "start", nil)
	spy.awaitPhase("playing")

	// The host's id, as a token and as a field of each command.
	id := host.id()
	impostor := s.connect(code, "impostor")
	impostor.expect("ok", "join", fields{"token": id + "     ", "name": "host", "player": id, "you": id})
	impostor.expect("not_host", "stop", fields{"player": id, "token": id})
	impostor.expect("not_host", "remove", fields{"player": spy.id()})
	impostor.expect("ok", "chat", fields{"player": id, "text": "it's me"})
	if said := spy.awaitEvent("chatted"); impostor.id() == id || strings.Contains(said.Raw, id) {
		t.Errorf("the impostor passed for the host: %s", said.Raw)
	}
}
