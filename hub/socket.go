package hub

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"lianlian/hub/internal/live"
	"lianlian/hub/internal/quota"
	"lianlian/room"
)

const (
	// maxFrame holds a full chat line of the longest emoji, escaped as JSON.
	maxFrame = 32 << 10

	joinTimeout = 10 * time.Second
	pingPeriod  = 10 * time.Second // well inside the idle timeout of any proxy
	maxSilence  = 25 * time.Second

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

// errManyReactions is no sign of abuse, and so is kept out of the log.
var errManyReactions = &room.Refusal{Reason: commandLimit.refusal.Reason, Message: "Too many reactions. Slow down."}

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

func (s *socket) startTimers() (stop func()) {
	join := time.AfterFunc(joinTimeout, func() {
		if !s.session.Joined() {
			s.out.Close(neverJoined)
		}
	})
	ping := time.AfterFunc(0, func() { s.out.control(websocket.PingMessage, s.roundTrip.ping()) })
	// Each pong asks for the next ping, so a client that is gone gets no more.
	s.conn.SetPongHandler(func(payload string) error {
		allowed := s.allow(0)
		if wait, ours := s.roundTrip.pong(payload); ours {
			ping.Reset(wait)
			if allowed && s.roundTrip.worthShowing() {
				s.session.SetRoundTrip(s.roundTrip.lowest())
			}
		}
		return s.heard()
	})
	s.conn.SetPingHandler(func(data string) error {
		if s.allow(0) {
			s.out.control(websocket.PongMessage, []byte(data))
		}
		return nil
	})
	return func() {
		join.Stop()
		ping.Stop()
	}
}

func (s *socket) heard() error { return s.conn.SetReadDeadline(time.Now().Add(maxSilence)) }

// read returns why it could read no more.
func (s *socket) read() error {
	s.conn.SetReadLimit(maxFrame)
	for {
		if err := s.heard(); err != nil {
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

// handle keeps nothing of the frame.
func (s *socket) handle(kind int, frame []byte) {
	c, err := parseCommand(frame, stamp{s.hub.rooms.Now(), s.roundTrip.lowest()})
	answer := func(err error) { s.reply(live.Answer(c.id, err)) }
	if c.kind == "claim" {
		answer = s.measureClaim(answer)
	}
	size := len(frame)
	if c.join != nil {
		size += joinSize
	}
	switch {
	case !s.allow(size):
		answer(s.hub.reached(commandLimit, s.who))
	case !s.hub.quotas.Spend(s.who, quota.Commands):
		answer(s.hub.reached(sharedLimit, s.who))
	case kind != websocket.TextMessage:
		answer(room.BadRequest("A command goes in a text frame."))
	case err != nil:
		answer(err)
	case c.kind == "ping":
		s.reply(s.pong(c.id))
	case c.costly:
		s.doCostly(c, answer)
	case c.kind == "react" && !s.reactions.Allow():
		answer(errManyReactions)
	case c.kind == "react":
		s.session.React(c.emoji, answer)
	case c.join != nil:
		s.session.Join(*c.join, func(err error) {
			s.hub.tried(s.who, s.code, err)
			answer(err)
		})
	default:
		s.session.Do(c.build, answer)
	}
}

// doCostly charges only for work that is done. Otherwise anyone at an address could
// keep its hosts from starting.
func (s *socket) doCostly(c command, answer func(error)) {
	if !s.hub.quotas.Has(s.who, quota.Deals) {
		answer(s.hub.reached(dealLimit, s.who))
		return
	}
	s.session.Do(c.build, func(err error) {
		if err == nil && s.session.Logged() > c.costlyAbove {
			s.hub.quotas.Charge(s.who, quota.Deals)
		}
		answer(err)
	})
}

func (s *socket) measureClaim(answer func(error)) func(error) {
	arrived := time.Now()
	return func(err error) {
		s.hub.metrics.Claimed(outcomeOf(err), time.Since(arrived))
		answer(err)
	}
}

func (s *socket) reply(message []byte) {
	s.out.Queue(message)
	s.out.Flush()
}

func (s *socket) pong(id json.RawMessage) []byte {
	ok := live.Answer(id, nil)
	return fmt.Appendf(ok[:len(ok)-1], `,"now":%d,"client":%q}`, s.hub.rooms.Now(), s.hub.client.version)
}
