package hub_test

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/gorilla/websocket"
	"go.uber.org/goleak"

	"lianlian/hub"
	"lianlian/hub/internal/mirror"
	"lianlian/room/store"
)

func TestAMalformedCommandDisturbsNobody(t *testing.T) {
	t.Parallel()
	s, _ := startHub(t, hub.Config{})
	code := s.createRoom(`{"countdown":0}`)
	bo := s.join(code, "bo")
	bo.expect("ok", "start", nil)

	ann := s.connect(code, "ann")
	ann.expect("bad_request", "chat", fields{"text": "before joining"})
	ann.expect("bad_request", "join", fields{"token": "short", "name": "ann"})
	ann.expect("bad_request", "join", fields{"token": ann.token, "name": strings.Repeat("长", 25)})
	ann.expect("ok", "join", ann.credentials())

	for _, test := range []struct {
		frame string
		id    int
		want  string
	}{
		{``, 0, "one JSON object"},
		{`{"type":"start"`, 0, "one JSON object"},
		{`[{"type":"start","id":9}]`, 0, "one JSON object"},
		{`{"type":"ping"} {"type":"ping"}`, 0, "one JSON object"},
		{strings.Repeat("[", 20000), 0, "one JSON object"},
		{"{\"type\":\"chat\",\"text\":\"\xff\"}", 0, "not UTF-8"},
		{`{"type":"ping","id":"` + strings.Repeat("x", 200) + `"}`, 0, "An id has at most"},
		{`null`, 0, `needs a "type"`},
		{`{"id":9}`, 9, `needs a "type"`},
		{`{"type":"dance","id":9}`, 9, `no command "dance"`},
		{`{"type":"claim","id":9,"round":1,"a":1}`, 9, `needs "round", "a" and "b"`},
		{`{"type":"claim","round":1,"a":"one","b":2,"id":9}`, 9, `"a" can't hold that string`},
		{`{"type":"claim","id":9,"round":1,"a":1e99,"b":2}`, 9, `"a" can't hold that number`},
		{`{"type":"ready","id":9}`, 9, `needs "ready"`},
		{`{"type":"chat","id":9,"text":" "}`, 9, "can't be blank"},
	} {
		ann.locked(func() { ann.messages = nil })
		must(t, ann.conn.WriteMessage(websocket.TextMessage, []byte(test.frame)))
		got := ann.awaitNote("an answer", func(m mirror.Message) bool { return m.Type != "pings" })
		if got.Reason != "bad_request" || got.ID != test.id || !strings.Contains(got.Message, test.want) {
			t.Errorf("%.60s got %s, want bad_request with %q", test.frame, got.Raw, test.want)
		}
	}
	must(t, ann.conn.WriteMessage(websocket.BinaryMessage, []byte(`{"type":"ping","id":77}`)))
	if got := ann.answer(77); got != "bad_request" {
		t.Errorf("a binary frame got %q", got)
	}

	ann.expect("ok", "claim", ann.openClaim())
	bo.awaitEvent("matched")
	if got, want := bo.heard(), "state ok started ok joined matched"; got != want {
		t.Errorf("bo heard %q, want %q", got, want)
	}
}

func TestFrameSize(t *testing.T) {
	t.Parallel()
	s, _ := startHub(t, hub.Config{})
	ann := s.join(s.createRoom(""), "ann")

	// The longest emoji there is, as often as a line can have it, as the clumsiest encoder writes it.
	const kiss = `\ud83d\udc69\ud83c\udffb\u200d\u2764\ufe0f\u200d\ud83d\udc8b\u200d\ud83d\udc68\ud83c\udfff`
	must(t, ann.conn.WriteMessage(websocket.TextMessage, []byte(`{"type":"chat","id":9,"text":"`+strings.Repeat(kiss, 85)+`"}`)))
	if got := ann.answer(9); got != "ok" {
		t.Errorf("the longest chat line got %q", got)
	}

	ann.send("chat", fields{"text": strings.Repeat("x", 33<<10)})
	if got := ann.closeCode(); got != websocket.CloseMessageTooBig {
		t.Errorf("a frame over the limit closed the socket with %d", got)
	}
}

func TestAFlooderIsLimitedAlone(t *testing.T) {
	t.Parallel()
	for _, lifted := range []bool{false, true} {
		s, _ := startHub(t, hub.Config{NoRateLimits: lifted})
		code := s.createRoom("")
		ann, flooder := s.join(code, "ann"), s.join(code, "flooder")
		for range 1000 {
			flooder.send("chat", fields{"text": "me me me"})
		}
		ann.expect("ok", "chat", fields{"text": "in the thick of it"})
		flooder.answer(flooder.lastID)
		flooder.hangUp()
		if limited := strings.Contains(fmt.Sprint(flooder.messages), "rate_limited"); limited == lifted {
			t.Errorf("with the limits lifted: %v, the flooder was limited: %v", lifted, limited)
		}
		ann.expect("ok", "start", nil)
	}
}

func TestAFrozenClientStallsNobody(t *testing.T) {
	slow(t)
	t.Parallel()
	s, _ := startHub(t, hub.Config{NoRateLimits: true})
	code := s.createRoom("")
	ann := s.join(code, "ann")
	frozen, err := s.dial(code)
	must(t, err)
	defer frozen.Close()
	must(t, frozen.NetConn().(*net.TCPConn).SetReadBuffer(1))
	must(t, frozen.WriteJSON(fields{"type": "join", "token": "a client that never reads", "name": "ice"}))
	ann.awaitEvent("joined")

	// Each line is answered, until the frozen socket's buffers and queue overflow.
	line := fields{"text": strings.Repeat("👨‍👩‍👧‍👦", 120)}
	for lines := 0; !strings.Contains(ann.heard(), "left"); lines += 20 {
		if lines > 10_000 {
			t.Fatal("30 MB is waiting for the frozen socket")
		}
		for range 19 {
			ann.send("chat", line)
		}
		ann.expect("ok", "chat", line)
	}
}

func TestSilentSockets(t *testing.T) {
	slow(t)
	t.Parallel()
	s, _ := startHub(t, hub.Config{})
	code := s.createRoom("")
	idle, neverJoins := s.join(code, "idle"), s.connect(code, "shy")
	vanished, err := s.dial(code) // answers no ping, like a phone out of range
	must(t, err)
	defer vanished.Close()
	must(t, vanished.WriteJSON(fields{"type": "join", "token": "a client that has vanished", "name": "gone"}))

	if got := neverJoins.closeCode(); got != websocket.ClosePolicyViolation {
		t.Errorf("a socket that never joined was closed with %d", got)
	}
	idle.awaitEvent("left")
	idle.expect("ok", "ping", nil) // as silent for as long, but for its pongs
}

// buggy is a store that panics at one word.
type buggy struct{ store.Store }

func (b buggy) Append(ctx context.Context, code string, e store.Entry, checkpoint []byte) error {
	if bytes.Contains(e.Data, []byte("boom")) {
		panic("a bug")
	}
	return b.Store.Append(ctx, code, e, checkpoint)
}

func TestAPanicInOneRoomSparesTheRest(t *testing.T) {
	t.Parallel()
	s, _ := startHub(t, hub.Config{Store: buggy{openSQLite(t)}})
	ann, bo := s.join(s.createRoom(""), "ann"), s.join(s.createRoom(""), "bo")
	ann.send("chat", fields{"text": "boom"})
	if got := ann.closeCode(); got != websocket.CloseServiceRestart {
		t.Errorf("ann's socket was closed with %d", got)
	}
	bo.expect("ok", "start", nil)
	s.join(ann.code, "ann").expect("ok", "start", nil)
}

// comeAndGo opens a socket and drops it: before a join, during one, or after.
func comeAndGo(s server, code string, turn int) error {
	conn, err := s.dial(code)
	if err != nil {
		return err
	}
	defer conn.Close()
	if turn%3 > 0 {
		err = conn.WriteJSON(fields{"type": "join", "token": fmt.Sprintf("%22d", turn%5), "name": "ann"})
	}
	if turn%3 > 1 && err == nil {
		_, _, err = conn.ReadMessage()
	}
	return err
}

// Not parallel, so that every goroutine it sees is its own.
func TestNothingOutlivesItsSocket(t *testing.T) {
	slow(t)
	s, h := startHub(t, hub.Config{NoRateLimits: true})
	running := goleak.IgnoreCurrent()
	heapAfter := func(sockets int) int64 {
		var churning sync.WaitGroup
		for range 10 {
			code := s.createRoom("")
			churning.Go(func() {
				for i := range sockets / 10 {
					if err := comeAndGo(s, code, i); err != nil {
						t.Error(err)
						return
					}
				}
			})
		}
		churning.Wait()
		await(t, "the sockets and rooms to end", func() bool { return goleak.Find(running) == nil })
		var memory runtime.MemStats
		runtime.GC()
		runtime.GC() // which empties the pools
		runtime.ReadMemStats(&memory)
		return int64(memory.HeapAlloc)
	}
	// The least that a socket could leak, its connection and buffers, is over 1 KB.
	if before, after := heapAfter(200), heapAfter(10_000); after-before > 10_000*100 {
		t.Errorf("the heap grew from %d to %d bytes", before, after)
	}

	ann := s.join(s.createRoom(""), "ann")
	h.Close()
	for _, p := range []*player{ann, s.connect(ann.code, "late")} {
		if got := p.closeCode(); got != websocket.CloseServiceRestart {
			t.Errorf("%s's socket was closed with %d", p.name, got)
		}
	}
}
