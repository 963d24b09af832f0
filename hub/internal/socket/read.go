package socket

import (
	"errors"
	"io"
	"net"
	"time"

	"github.com/gorilla/websocket"
)

const (
	// MaxFrame holds the text of the largest board, or a full chat line escaped as JSON.
	MaxFrame = 32 << 10

	maxSilence = 25 * time.Second
)

// A Handler is told what a client sends, and how its link is doing.
type Handler interface {
	// Handle must keep nothing of the frame. The next is not read until it returns.
	Handle(frame []byte, text bool)

	// AllowControl counts a ping or a pong, and reports whether it is within the client's limit.
	AllowControl() bool

	SetRoundTrip(time.Duration)

	// SetSilence says for how long the client has not answered, or with 0 that it answers
	// again. It alone may be called on another goroutine than the reader's.
	SetSilence(time.Duration)
}

// Serve reads until the socket ends. It returns why the client was dropped, or "" if the
// socket ended in an ordinary way.
func (c *Conn) Serve(h Handler) (dropped string) {
	c.ws.SetReadLimit(MaxFrame)
	c.ws.SetPingHandler(func(payload string) error { return c.onPing(h, payload) })
	c.ws.SetPongHandler(func(payload string) error { return c.onPong(h, payload) })
	c.watchdog = startWatchdog(c.ping, h.SetSilence)
	defer c.watchdog.stop()

	var err error
	for err == nil {
		err = c.readFrame(h)
	}
	tooLarge := errors.Is(err, websocket.ErrReadLimit)
	if tooLarge {
		// gorilla has sent the close frame. To hang up on unread data would reset the
		// connection, and the client would never see that frame.
		time.AfterFunc(closeGrace, c.HangUp)
		_, _ = io.CopyN(io.Discard, c.wire, 32*MaxFrame)
	}

	failure, ofNetwork := errors.AsType[net.Error](err)
	switch reason := c.closing.Load(); {
	case reason != nil:
		return *reason
	case tooLarge:
		return "frame_too_large"
	case ofNetwork && failure.Timeout():
		return "silent"
	}
	return ""
}

// RoundTrip returns 0 until a ping has been answered. Only [Handler.Handle] may call it.
func (c *Conn) RoundTrip() time.Duration { return c.roundTrip.lowest() }

func (c *Conn) readFrame(h Handler) error {
	if err := c.listen(); err != nil {
		return err
	}
	kind, from, err := c.ws.NextReader()
	if err != nil {
		return err
	}
	frame := borrowFrame()
	defer returnFrame(frame)
	if _, err = frame.ReadFrom(from); err == nil && c.closing.Load() == nil {
		c.watchdog.heard()
		h.Handle(frame.Bytes(), kind == websocket.TextMessage)
	}
	return err
}

// listen begins the wait for the client's next frame.
func (c *Conn) listen() error {
	c.watchdog.listen()
	return c.ws.SetReadDeadline(time.Now().Add(maxSilence))
}

func (c *Conn) ping() { c.control(websocket.PingMessage, c.roundTrip.ping()) }

func (c *Conn) onPing(h Handler, payload string) error {
	if h.AllowControl() {
		c.control(websocket.PongMessage, []byte(payload))
	}
	return nil
}

func (c *Conn) onPong(h Handler, payload string) error {
	c.watchdog.heard()
	if allowed := h.AllowControl(); c.roundTrip.pong(payload) && allowed {
		if c.roundTrip.needsMorePings() {
			c.ping()
		}
		if c.roundTrip.worthShowing() {
			h.SetRoundTrip(c.roundTrip.lowest())
		}
	}
	return c.listen()
}
