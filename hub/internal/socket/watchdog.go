package socket

import (
	"sync"
	"time"
)

const (
	// A client that has sent nothing for quietAfter is pinged. It is silent if it doesn't
	// answer within pongTimeout.
	quietAfter  = 2500 * time.Millisecond
	pongTimeout = 2500 * time.Millisecond
)

// A watchdog pings a socket, and finds out within seconds when its client stops answering.
// That is long before the socket is given up, since the link may only be passing a tunnel.
type watchdog struct {
	ping   func()
	report func(silence time.Duration) // with 0 once the client is heard again

	mu        sync.Mutex
	timer     *time.Timer // nil once stopped
	listening time.Time   // since when; zero while the reader is busy, and so can hear nothing
	pingedAt  time.Time
	silent    bool
}

// startWatchdog sends the first ping at once.
func startWatchdog(ping func(), report func(time.Duration)) *watchdog {
	w := &watchdog{ping: ping, report: report}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.timer = time.AfterFunc(0, w.check)
	return w
}

// listen says that the socket's reader is waiting for a frame.
func (w *watchdog) listen() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.listening = time.Now()
}

// heard says that the reader has a frame, and is busy with it until it listens again.
func (w *watchdog) heard() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.listening = (time.Time{}); w.silent {
		w.silent = false
		w.report(0)
		w.timer.Reset(quietAfter)
	}
}

func (w *watchdog) check() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.timer == nil {
		return
	}
	var quiet time.Duration
	if !w.listening.IsZero() {
		quiet = time.Since(w.listening)
	}
	unanswered := quiet > 0 && w.pingedAt.After(w.listening)
	switch {
	case unanswered && quiet >= quietAfter+pongTimeout:
		w.silent = true
		w.report(quiet)
	case unanswered:
		w.timer.Reset(quietAfter + pongTimeout - quiet)
	case quiet >= quietAfter, time.Since(w.pingedAt) >= measurePeriod:
		w.pingedAt = time.Now()
		w.ping()
		w.timer.Reset(pongTimeout)
	default:
		w.timer.Reset(quietAfter - quiet)
	}
}

func (w *watchdog) stop() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.timer.Stop()
	w.timer = nil
}
