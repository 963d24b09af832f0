package hub

import (
	"time"

	"github.com/gorilla/websocket"
)

const (
	joinTimeout = 10 * time.Second
	pingPeriod  = 10 * time.Second // well inside the idle timeout of any proxy
	maxSilence  = 25 * time.Second
)

// startTimers ends a socket that never joins or has gone silent, and keeps up the pings that show which.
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
