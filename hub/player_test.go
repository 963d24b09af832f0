package hub_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"lianlian/engine"
	"lianlian/hub/internal/mirror"
	"lianlian/room/store/redistest"
)

var await = redistest.Await

type fields = map[string]any

// A player is a program at the other end of a real websocket. It fails its test
// if the server ever breaks the protocol.
type player struct {
	t           *testing.T
	name, token string
	code        string
	reading     sync.WaitGroup
	pongDelay   time.Duration

	mu        sync.Mutex
	conn      *websocket.Conn
	hungUp    error // why conn ended; nil while it is open
	mirror    mirror.Mirror
	messages  []mirror.Message
	onHearing func(mirror.Message)
	lastID    int
}

func tokenOf(name string) string { return "the-secret-token-of-player-" + name }

func newPlayer(t *testing.T, code, name string) *player {
	t.Helper()
	p := &player{t: t, code: code, name: name, token: tokenOf(name)}
	t.Cleanup(p.hangUp)
	return p
}

// connect opens a socket without joining.
func (s server) connect(code, name string) *player {
	s.t.Helper()
	p := newPlayer(s.t, code, name)
	if err := p.dial(s); err != nil {
		s.t.Fatal(err)
	}
	return p
}

func (s server) join(code, name string) *player {
	s.t.Helper()
	p := s.connect(code, name)
	p.expect("ok", "join", p.credentials())
	return p
}

func (s server) watch(code, name string) *player {
	s.t.Helper()
	p := s.connect(code, name)
	p.expect("ok", "join", fields{"token": p.token, "name": name, "watch": true})
	return p
}

func (s server) dial(code string) (*websocket.Conn, error) {
	conn, _, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(s.url, "http")+"/ws/"+code, s.headerWith()) //nolint:bodyclose // gorilla's needs no closing
	return conn, err
}

func (p *player) credentials() fields { return fields{"token": p.token, "name": p.name} }

func (p *player) dial(s server) error {
	p.hangUp()
	conn, err := s.dial(p.code)
	if err != nil {
		return err
	}
	conn.SetPingHandler(func(ping string) error {
		time.AfterFunc(p.pongDelay, func() { _ = conn.WriteControl(websocket.PongMessage, []byte(ping), time.Time{}) })
		return nil
	})
	p.locked(func() { p.conn, p.hungUp = conn, nil })
	p.reading.Go(func() {
		err := p.read(conn)
		p.locked(func() { p.hungUp = err })
	})
	return nil
}

func (p *player) read(conn *websocket.Conn) error {
	for {
		_, frame, err := conn.ReadMessage()
		if err != nil {
			return err
		}
		var batch []json.RawMessage
		if err := json.Unmarshal(frame, &batch); err != nil || len(batch) == 0 {
			p.t.Errorf("%s got a frame that is no array of messages: %s", p.name, frame)
		}
		p.locked(func() {
			for _, raw := range batch {
				message, err := p.mirror.Hear(raw)
				if err != nil {
					p.t.Errorf("%s: %v", p.name, err)
				}
				if p.messages = append(p.messages, message); p.onHearing != nil {
					p.onHearing(message)
				}
			}
		})
	}
}

func (p *player) hangUp() {
	if p.conn != nil {
		_ = p.conn.Close()
	}
	p.reading.Wait()
}

func (p *player) locked(f func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	f()
}

// send returns the command's id. A failed write shows as a hang-up.
func (p *player) send(kind string, more fields) (id int) {
	p.lastID++
	command := fields{"type": kind, "id": p.lastID}
	maps.Copy(command, more)
	_ = p.conn.WriteJSON(command)
	return p.lastID
}

// answer returns "ok", a reason, or "hung up".
func (p *player) answer(id int) (answer string) {
	p.t.Helper()
	p.await(fmt.Sprint("the answer to command ", id), func() bool {
		for _, m := range slices.Backward(p.messages) {
			if m.ID == id && (m.Type == "ok" || m.Type == "refused") {
				answer = strings.TrimPrefix(m.Type+m.Reason, "refused")
				return true
			}
		}
		answer = "hung up"
		return p.hungUp != nil
	})
	return answer
}

func (p *player) expect(want, kind string, more fields) {
	p.t.Helper()
	if got := p.answer(p.send(kind, more)); got != want {
		p.t.Fatalf("%s's %s %v got %q, want %q", p.name, kind, more, got, want)
	}
}

// await calls holds with p.mu held.
func (p *player) await(what string, holds func() bool) {
	p.t.Helper()
	await(p.t, p.name+" to see "+what, func() (held bool) {
		p.locked(func() { held = holds() })
		return held
	})
}

func (p *player) awaitPhase(phase string) {
	p.t.Helper()
	p.await("the phase "+phase, func() bool { return p.mirror.Room.Phase == phase })
}

// awaitEvent returns the first event of a type.
func (p *player) awaitEvent(kind string) (event mirror.Message) {
	p.t.Helper()
	p.await(kind, func() bool {
		for _, event = range p.mirror.Events {
			if event.Type == kind {
				return true
			}
		}
		return false
	})
	return event
}

// awaitNote returns the first message that is wanted.
func (p *player) awaitNote(what string, wanted func(mirror.Message) bool) (note mirror.Message) {
	p.t.Helper()
	p.await(what, func() bool {
		i := slices.IndexFunc(p.messages, wanted)
		if i >= 0 {
			note = p.messages[i]
		}
		return i >= 0
	})
	return note
}

// clearBoard claims pairs until p has none to claim.
func (p *player) clearBoard() {
	p.t.Helper()
	for claim := p.openClaim(); claim != nil; claim = p.openClaim() {
		p.expect("ok", "claim", claim)
	}
}

// closeCode waits for the socket to end, and returns 0 if it had no goodbye.
func (p *player) closeCode() int {
	p.t.Helper()
	p.await("the socket close", func() bool { return p.hungUp != nil })
	if goodbye, ok := errors.AsType[*websocket.CloseError](p.hungUp); ok {
		return goodbye.Code
	}
	return 0
}

func (p *player) id() (id string) {
	p.locked(func() { id = p.mirror.You })
	return id
}

// openClaim returns nil if no round is being played.
func (p *player) openClaim() (claim fields) {
	p.locked(func() {
		if pair, ok := p.mirror.Room.OpenPair(); ok {
			claim = claimOf(p.mirror.Room.Round, pair.A, pair.B)
		}
	})
	return claim
}

func claimOf(round int, a, b engine.TileID) fields { return fields{"round": round, "a": a, "b": b} }

// heard returns the types of the messages so far.
func (p *player) heard() string {
	var types []string
	p.locked(func() {
		for _, m := range p.messages {
			if m.Type != "pings" { // which come when they like
				types = append(types, m.Type)
			}
		}
	})
	return strings.Join(types, " ")
}

// expectAgreement waits until every player sees the room as s does, and checks
// that they came there by one history.
func expectAgreement(s server, players ...*player) {
	s.t.Helper()
	await(s.t, "everyone to see the stored room", func() bool {
		_, view := s.get("/api/rooms/" + players[0].code)
		agreed := true
		for _, p := range players {
			p.locked(func() { agreed = agreed && p.mirror.Room.Is([]byte(view)) })
		}
		return agreed
	})
	var mirrors []*mirror.Mirror
	for _, p := range players {
		p.mu.Lock()
		defer p.mu.Unlock()
		mirrors = append(mirrors, &p.mirror)
	}
	if err := mirror.OneHistory(mirrors...); err != nil {
		s.t.Fatal(err)
	}
}
