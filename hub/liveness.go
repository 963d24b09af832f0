package hub

import (
	"time"

	"github.com/gorilla/websocket"
)

const (
	joinTimeout = 10 * time.Second
	maxSilence  = 25 * time.Second
)

// startTimers ends a socket that never joins or has gone silent, and keeps up the pings that show which.
func (s *socket) startTimers() (stop func()) {
	join := time.AfterFunc(joinTimeout, func() {
		if !s.session.Joined() {
			s.out.Close(neverJoined)
		}
	})
	ping := func() { s.out.control(websocket.PingMessage, s.roundTrip.ping()) }
	s.watchdog = startWatchdog(ping, s.session.SetSilence)
	s.conn.SetPongHandler(func(payload string) error {
		s.watchdog.heard()
		if allowed := s.allow(0); s.roundTrip.pong(payload) && allowed {
			if !s.roundTrip.known() {
				ping()
			}
			if s.roundTrip.worthShowing() {
				s.session.SetRoundTrip(s.roundTrip.lowest())
			}
		}
		return s.listen()
	})
	s.conn.SetPingHandler(func(data string) error {
		if s.allow(0) {
			s.out.control(websocket.PongMessage, []byte(data))
		}
		return nil
	})
	return func() {
		join.Stop()
		s.watchdog.stop()
	}
}

// listen begins the wait for the client's next frame.
func (s *socket) listen() error {
	s.watchdog.listen()
	return s.conn.SetReadDeadline(time.Now().Add(maxSilence))
}
