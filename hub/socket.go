package hub

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"lianlian/hub/internal/live"
	"lianlian/room"
)

const (
	// maxFrame holds a full chat line of the longest emoji, escaped as JSON.
	maxFrame = 32 << 10

	joinTimeout = 10 * time.Second
	pingPeriod  = 10 * time.Second // well inside the idle timeout of any proxy
	maxSilence  = 25 * time.Second

	// A fast player makes ten claims a second.
	commandRate, commandBurst = 40, 200
)

var (
	errRateLimited = &room.Refusal{Reason: "rate_limited", Message: "Too many commands. Slow down."}
	neverJoined    = live.Goodbye{Code: websocket.ClosePolicyViolation, Text: "no join in time"}
)

var upgrader = websocket.Upgrader{
	HandshakeTimeout: writeTimeout,
	ReadBufferSize:   512, // a claim is about 60 bytes
	WriteBufferPool:  new(sync.Pool),
}

// A socket reads one client's commands and passes them to its room.
type socket struct {
	conn    *websocket.Conn
	out     *outbox
	session *live.Session
	limiter *rate.Limiter
	now     func() room.Time
}

func (h *Hub) serveSocket(w http.ResponseWriter, r *http.Request) {
	conn, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return // the upgrader has answered
	}
	out := &outbox{conn: conn}
	defer out.hangUp()
	// An impossible code is a room that doesn't exist, as the join will find.
	code, ok := room.ParseCode(r.PathValue("code"))
	if !ok {
		code = ""
	}
	session := h.admit(code, out)
	if session == nil {
		out.control(websocket.CloseMessage, websocket.FormatCloseMessage(live.Reconnect.Code, live.Reconnect.Text))
		return
	}
	defer h.release(out)
	defer session.Detach()

	s := &socket{conn, out, session, rate.NewLimiter(commandRate, commandBurst), h.rooms.Now}
	if h.config.NoRateLimits {
		s.limiter.SetLimit(rate.Inf)
	}
	defer s.startTimers()()
	s.read()
}

func (s *socket) startTimers() (stop func()) {
	join := time.AfterFunc(joinTimeout, func() {
		if !s.session.Joined() {
			s.out.Close(neverJoined)
		}
	})
	ping := time.AfterFunc(pingPeriod, func() { s.out.control(websocket.PingMessage, nil) })
	// Each pong asks for the next ping, so a client that is gone gets no more.
	s.conn.SetPongHandler(func(string) error {
		ping.Reset(pingPeriod)
		return s.heard()
	})
	return func() {
		join.Stop()
		ping.Stop()
	}
}

func (s *socket) heard() error { return s.conn.SetReadDeadline(time.Now().Add(maxSilence)) }

func (s *socket) read() {
	s.conn.SetReadLimit(maxFrame)
	for s.heard() == nil {
		kind, frame, err := s.conn.ReadMessage()
		if errors.Is(err, websocket.ErrReadLimit) {
			// gorilla has sent the close frame. Unread data would reset it away.
			time.AfterFunc(closeGrace, s.out.hangUp)
			_, _ = io.CopyN(io.Discard, s.conn.NetConn(), 32*maxFrame)
		}
		if err != nil {
			return
		}
		if !s.out.closing() {
			s.handle(kind, frame)
		}
	}
}

func (s *socket) handle(kind int, frame []byte) {
	c, err := parseCommand(frame)
	switch {
	case !s.limiter.Allow():
		s.reply(live.Answer(c.id, errRateLimited))
	case kind != websocket.TextMessage:
		s.reply(live.Answer(c.id, room.BadRequest("A command goes in a text frame.")))
	case err != nil:
		s.reply(live.Answer(c.id, err))
	case c.ping:
		s.reply(pong(c.id, s.now()))
	case c.join != nil:
		s.session.Join(c.id, c.join.Player, c.join.Name)
	default:
		s.session.Do(c.id, c.build)
	}
}

func (s *socket) reply(message []byte) {
	s.out.Queue(message)
	s.out.Flush()
}

func pong(id json.RawMessage, now room.Time) []byte {
	ok := live.Answer(id, nil)
	return fmt.Appendf(ok[:len(ok)-1], `,"now":%d}`, now)
}
