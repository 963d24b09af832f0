package hub_test

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/prometheus/client_golang/prometheus"

	"lianlian/hub"
	"lianlian/hub/internal/mirror"
	"lianlian/room"
	"lianlian/room/store"
	"lianlian/room/store/sqlite"
)

var loopback = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}

// startProxied returns one hub as two clients see it, each through a trusted proxy.
func startProxied(t *testing.T, config hub.Config) (flooder, bystander server) {
	t.Helper()
	config.TrustedProxies = loopback
	s, _ := startHub(t, config)
	return s.from("203.0.113.1"), s.from("203.0.113.2")
}

// expectRefusal repeats a request until it is refused, which must be after at
// least so many, and before twice that.
func (s server) expectRefusal(allowed int, method string, path func(i int) string, want string) {
	s.t.Helper()
	for i := range 2 * allowed {
		status, header, body := s.request(method, path(i), "")
		if status != http.StatusTooManyRequests {
			continue
		}
		if i < allowed || !strings.Contains(body, `"rate_limited"`) || !strings.Contains(body, want) || header.Get("Retry-After") == "" || limitIn(body) == "" {
			s.t.Errorf("request %d got %s, want %q after %d", i+1, body, want, allowed)
		}
		return
	}
	s.t.Errorf("%d requests were all let in", 2*allowed)
}

func always(path string) func(int) string { return func(int) string { return path } }

func TestAnOfficeJoinsAtOnce(t *testing.T) {
	t.Parallel()
	office, _ := startProxied(t, hub.Config{})
	code := office.createRoom(`{"countdown":0}`)
	players := make([]*player, 60)
	var arriving sync.WaitGroup
	for i := range players {
		p := newPlayer(t, code, fmt.Sprint("p", i))
		players[i] = p
		arriving.Go(func() {
			// Each first tries last week's link, mistypes this one, and has a go alone.
			made, _, _ := office.request("POST", "/api/rooms", "")
			got := fmt.Sprint(office.status("/api/rooms/K7QM2X"), office.status("/api/rooms/"+room.NewCode(uint64(i))),
				made, office.status("/api/rooms/"+code+"/invite"), p.dial(office))
			if got != "404 404 201 200 <nil>" {
				t.Errorf("colleague %d got %s", i, got)
				return
			}
			p.send("join", p.credentials())
		})
	}
	if arriving.Wait(); t.Failed() {
		return
	}

	// Then each makes ten seconds' worth of a fast player's claims, with no pause.
	for _, p := range players {
		for range 100 {
			p.send("claim", claimOf(1, 1, 2))
		}
	}
	for _, p := range players {
		if got := p.answer(1) + " " + p.answer(p.lastID); got != "ok not_playing" {
			t.Errorf("%s's join and last claim got %q", p.name, got)
		}
	}
}

func TestNewRoomsPerAddress(t *testing.T) {
	t.Parallel()
	flooder, bystander := startProxied(t, hub.Config{})
	flooder.expectRefusal(1000, "POST", always("/api/rooms"), "too many rooms")
	flooder.join(bystander.createRoom(""), "ann")
}

func TestAForgedAddressEscapesNoLimit(t *testing.T) {
	t.Parallel()
	s, _ := startHub(t, hub.Config{})
	s.expectRefusal(1000, "POST", always("/api/rooms"), "too many rooms")

	// The allowance may just have grown by one. Each address is new, so one that was believed would never be refused.
	forged := netip.MustParseAddr("198.18.0.0")
	await(t, "a refusal, with X-Forwarded-For from no trusted proxy", func() bool {
		forged = forged.Next()
		status, _, body := s.from(forged.String()).request("POST", "/api/rooms", "")
		return status == http.StatusTooManyRequests && limitIn(body) == "address_rooms"
	})
}

// It asks the handler itself, since over a socket a busy machine may not outrun the allowance.
func TestRequestsPerAddress(t *testing.T) {
	t.Parallel()
	_, h := startHub(t, hub.Config{})
	handler := h.Server().Handler
	status := func(from string) int {
		request, answer := httptest.NewRequest("GET", "/api/rooms/impossible/invite", nil), httptest.NewRecorder()
		request.RemoteAddr = from
		handler.ServeHTTP(answer, request)
		return answer.Code
	}
	sent := 1
	for status("203.0.113.1:1") != http.StatusTooManyRequests && sent < 100_000 {
		sent++
	}
	if other := status("203.0.113.2:1"); sent <= 4000 || sent == 100_000 || other != http.StatusNotFound {
		t.Errorf("request %d was refused, and then another address got %d", sent, other)
	}
}

func TestWrongCodesPerAddress(t *testing.T) {
	t.Parallel()
	guesser, bystander := startProxied(t, hub.Config{})
	ours, theirs := bystander.createRoom(""), bystander.createRoom("")
	guesser.join(ours, "colleague").hangUp()
	for i := range 50 {
		p := guesser.connect(room.NewCode(uint64(i)), "guesser")
		p.expect("no_room", "join", p.credentials())
		p.expect("no_room", "join", p.credentials())
		p.hangUp()
	}
	guesser.expectRefusal(50, "GET", func(i int) string { return "/api/rooms/" + room.NewCode(uint64(1000+i)) }, "wrong codes")

	// A right guess looks like a wrong one, unless the allowance has just grown by one.
	await(t, "a right guess to be refused", func() bool {
		guesser.status("/api/rooms/" + room.NewCode(uint64(time.Now().UnixNano())))
		theirs = bystander.createRoom("")
		_, err := guesser.dial(theirs)
		return err != nil && guesser.status("/api/rooms/"+theirs) == http.StatusTooManyRequests
	})
	guesser.join(ours, "colleague")
	bystander.join(theirs, "ann")
}

// This runs alone, since it keeps a core busy.
func TestTimePerAddress(t *testing.T) {
	slow(t)
	flooder, bystander := startProxied(t, hub.Config{})
	var board strings.Builder // which the solver takes long over
	for i, place := range rand.New(rand.NewPCG(1, 0)).Perm(900) {
		fmt.Fprint(&board, 1+place/30, map[bool]string{false: " ", true: `\n`}[i%30 == 29])
	}
	costly := `{"gravity":"down", "board":"` + board.String() + `"}`
	for sent, status, body := 0, http.StatusOK, ""; limitIn(body) != "address_time"; sent++ {
		if status != http.StatusOK {
			t.Fatalf("request %d got %d %s", sent, status, body)
		}
		status, _, body = flooder.request("POST", "/api/preview", costly)
	}
	if status, _, _ := bystander.request("POST", "/api/preview", costly); status != http.StatusOK {
		t.Errorf("another address got %d", status)
	}
}

// This runs alone, or it might never outpace the allowance.
func TestCommandsPerAddress(t *testing.T) {
	slow(t)
	flooder, bystander := startProxied(t, hub.Config{})
	code := flooder.createRoom("")
	var sent int
	for limited := false; !limited; {
		p := flooder.connect(code, "flooder") // each within its own limit
		for range 200 {
			p.send("ping", nil)
		}
		p.answer(p.lastID)
		p.hangUp()
		limited = slices.ContainsFunc(p.messages, func(m mirror.Message) bool { return strings.Contains(m.Message, "from your address") })
		if sent += 200; limited && sent <= 20_000 || sent > 300_000 {
			t.Fatalf("after %d commands, limited: %v", sent, limited)
		}
	}
	bystander.join(code, "ann")
}

func TestSocketsPerAddressAndInAll(t *testing.T) {
	t.Parallel()
	flooder, bystander := startProxied(t, hub.Config{MaxSocketsPerAddress: 2, MaxSockets: 3})
	code := flooder.createRoom("")
	expectNoSocket := func(s server, status int, reason string) {
		t.Helper()
		_, err := s.dial(code)
		if got, why := s.get("/ws/" + code); err == nil || got != status || !strings.Contains(why, reason) {
			t.Errorf("a socket gave %v, and asking why gave %d %s; want %d %s", err, got, why, status, reason)
		}
	}
	first, _ := flooder.join(code, "a"), flooder.join(code, "b")
	expectNoSocket(flooder, http.StatusTooManyRequests, "too many sockets")
	bystander.join(code, "c")
	expectNoSocket(bystander, http.StatusServiceUnavailable, "server_full")

	first.hangUp()
	await(t, "a socket to be free", func() bool { return flooder.status("/ws/"+code) == http.StatusUpgradeRequired })
	await(t, "to get it", func() bool { return newPlayer(t, code, "d").dial(flooder) == nil })
}

func TestRoomsInAll(t *testing.T) {
	t.Parallel()
	small, err := sqlite.Open(t.Context(), t.TempDir(), store.Retention{MaxRooms: 1})
	must(t, err)
	t.Cleanup(func() { must(t, small.Close()) })
	s, _ := startHub(t, hub.Config{Store: small, NoRateLimits: true})
	code := s.createRoom("")
	if status, _, body := s.request("POST", "/api/rooms", ""); status != 503 || !strings.Contains(body, `"server_full"`) || limitIn(body) != "rooms" {
		t.Errorf("one room too many gave %d %s", status, body)
	}
	s.join(code, "ann").expect("ok", "start", nil)
}

func (s server) dialRaw(send string) *bufio.Reader {
	s.t.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(s.url, "http://"))
	must(s.t, err)
	s.t.Cleanup(func() { _ = conn.Close() })
	must(s.t, conn.SetDeadline(time.Now().Add(time.Minute)))
	_, _ = io.WriteString(conn, send)
	return bufio.NewReader(conn)
}

func TestConnectionsPerAddress(t *testing.T) {
	t.Parallel()
	s, _ := startHub(t, hub.Config{MaxSocketsPerAddress: 1})
	for i := range 9 {
		line, _ := s.dialRaw("GET /healthz HTTP/1.1\r\nHost: h\r\n\r\n").ReadString('\n')
		if served := strings.Contains(line, "200"); served != (i < 8) {
			t.Errorf("connection %d got %q", i+1, line)
		}
	}
}

func TestUnansweredBytesPerAddress(t *testing.T) {
	t.Parallel()
	registry := prometheus.NewRegistry()
	s, _ := startHub(t, hub.Config{Metrics: registry})
	cookie := strings.Repeat("x", 30<<10)
	for range 120 {
		if status, _ := s.get("/healthz", "Cookie", cookie); status != http.StatusOK {
			t.Fatalf("after requests that were all answered, one got %d", status)
		}
	}
	for range 120 {
		s.dialRaw("GET /healthz HTTP/1.1\r\nHost: h\r\nCookie: " + cookie)
	}
	awaitMetrics(t, registry, `limited_total{limit="address_connections"} \d+`)
}

func TestSlowAndLargeRequests(t *testing.T) {
	slow(t)
	t.Parallel()
	s, _ := startHub(t, hub.Config{})
	var manyHeaders strings.Builder
	for i := range 201 {
		fmt.Fprint(&manyHeaders, "h", i, ":\r\n")
	}
	for want, answer := range map[string]*bufio.Reader{
		"":                     s.dialRaw("GET / HTTP/1.1\r\nHost: h\r\n"),
		"did not arrive whole": s.dialRaw("POST /api/rooms HTTP/1.1\r\nHost: h\r\nContent-Length: 9\r\n\r\n{"),
		"too many headers":     s.dialRaw("GET / HTTP/1.1\r\nHost: h\r\nConnection: close\r\n" + manyHeaders.String() + "\r\n"),
		"431":                  s.dialRaw("GET / HTTP/1.1\r\nHost: h\r\nCookie: " + strings.Repeat("x", 40<<10) + "\r\n\r\n"),
	} {
		got, err := io.ReadAll(answer)
		if timeout, ok := err.(net.Error); ok && timeout.Timeout() || !strings.Contains(string(got), want) { //nolint:errorlint // nothing wraps it
			t.Errorf("got %q and %v, want %q and a hang-up", got, err, want)
		}
	}
}

func TestLongFramesCountForMore(t *testing.T) {
	t.Parallel()
	s, _ := startHub(t, hub.Config{})
	ann := s.join(s.createRoom(""), "ann")
	for range 60 {
		ann.send("chat", fields{"text": strings.Repeat("👨‍👩‍👧‍👦", 120)})
	}
	ann.awaitLimit("commands")
}

func TestAFloodThatGoesOnEndsItsSocket(t *testing.T) {
	t.Parallel()
	s, _ := startHub(t, hub.Config{})
	code := s.createRoom("")
	ann := s.join(code, "ann")
	for name, flood := range map[string]func(*player){
		"commands": func(p *player) { p.send("ping", nil) },
		"pings":    func(p *player) { _ = p.conn.WriteMessage(websocket.PingMessage, nil) },
	} {
		flooder := s.join(code, name)
		for range 5000 {
			flood(flooder)
		}
		if got := flooder.closeCode(); got != websocket.ClosePolicyViolation {
			t.Errorf("a flood of %s closed the socket with %d", name, got)
		}
	}
	ann.expect("ok", "start", nil)
}
