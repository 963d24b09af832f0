package hub

import (
	"errors"
	"io"
	"net"
	"net/netip"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"lianlian/hub/internal/live"
)

const (
	// maxFrame holds a full chat line of the longest emoji, escaped as JSON.
	maxFrame = 32 << 10

	// A fast player makes ten claims a second. A frame counts once more for each
	// bytesPerCommand, since the room may store it and send it to everyone.
	commandRate, commandBurst = 40, 200
	bytesPerCommand           = 512
	joinSize                  = 9 * bytesPerCommand // for the state that answers it

	reactionRate, reactionBurst = 2, 10

	// A socket that goes on and on past its limit isn't worth reading.
	refusalRate, refusalBurst = 100, 2000
)

var (
	neverJoined = live.Goodbye{Code: websocket.ClosePolicyViolation, Text: "no join in time"}
	flooding    = live.Goodbye{Code: websocket.ClosePolicyViolation, Text: "too many commands"}
)

// dropReasons name, for the metrics, the goodbyes that give up on a client.
var dropReasons = map[live.Goodbye]string{tooSlow: "too_slow", neverJoined: "never_joined", flooding: "flooding"}

// A socket reads one client's commands and passes them to its room.
type socket struct {
	hub       *Hub
	conn      *websocket.Conn
	out       *outbox
	session   *live.Session
	code      string
	who       netip.Addr
	commands  *rate.Limiter
	refusals  *rate.Limiter
	reactions *rate.Limiter
	roundTrip roundTrip
	watchdog  *watchdog
}

func newSocket(h *Hub, out *outbox, session *live.Session, code string, who netip.Addr) *socket {
	s := &socket{
		hub: h, conn: out.conn, out: out, session: session, code: code, who: who,
		commands:  rate.NewLimiter(commandRate, commandBurst),
		refusals:  rate.NewLimiter(refusalRate, refusalBurst),
		reactions: rate.NewLimiter(reactionRate, reactionBurst),
		roundTrip: roundTrip{opened: time.Now()},
	}
	if h.config.NoRateLimits {
		s.commands.SetLimit(rate.Inf)
		s.reactions.SetLimit(rate.Inf)
	}
	return s
}

// serve returns when the socket has ended.
func (s *socket) serve() {
	defer s.startTimers()()
	dropped := s.dropReason(s.read())
	if dropped != "" {
		s.hub.metrics.Dropped.WithLabelValues(dropped).Inc()
	}
	s.hub.config.Logger.Debug("a socket ended", "room", s.code, "address", s.who, "joined", s.session.Joined(), "dropped", dropped)
}

// dropReason returns "" for a socket that ended in the ordinary way.
func (s *socket) dropReason(readErr error) string {
	if goodbye := s.out.goodbye.Load(); goodbye != nil {
		return dropReasons[*goodbye]
	}
	if errors.Is(readErr, websocket.ErrReadLimit) {
		return "frame_too_large"
	}
	if failure, ok := errors.AsType[net.Error](readErr); ok && failure.Timeout() {
		return "silent"
	}
	return ""
}

// read returns why it could read no more.
func (s *socket) read() error {
	s.conn.SetReadLimit(maxFrame)
	for {
		if err := s.listen(); err != nil {
			return err
		}
		kind, frame, err := s.conn.NextReader()
		if err == nil {
			err = s.receive(kind, frame)
		}
		if errors.Is(err, websocket.ErrReadLimit) {
			// gorilla has sent the close frame. Unread data would reset it away.
			time.AfterFunc(closeGrace, s.out.hangUp)
			_, _ = io.CopyN(io.Discard, s.conn.NetConn(), 32*maxFrame)
		}
		if err != nil {
			return err
		}
	}
}

func (s *socket) receive(kind int, from io.Reader) error {
	frame := borrowFrame()
	defer returnFrame(frame)
	_, err := frame.ReadFrom(from)
	if err == nil && s.out.goodbye.Load() == nil {
		s.watchdog.heard()
		s.handle(kind, frame.Bytes())
	}
	return err
}

// allow counts a frame of any kind against the socket's limit.
func (s *socket) allow(size int) bool {
	now, cost := time.Now(), 1+size/bytesPerCommand
	if s.commands.AllowN(now, cost) {
		return true
	}
	if !s.refusals.AllowN(now, cost) {
		s.out.Close(flooding)
	}
	return false
}
