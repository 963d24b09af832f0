// Package nonblock has a connection whose writes never wait, so that a room can write to
// its sockets itself. A goroutine for each write would cost as much as the write.
//
// It knows nothing of websockets.
package nonblock

import (
	"net"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// timeout is how long a peer has to take a backlog.
	timeout = 10 * time.Second

	// linger is the same, once the connection is closed.
	linger = time.Second
)

// A Conn hands the system as much of a write as it takes at once, which is nearly
// always all of it. The rest is the backlog, which a goroutine sends for as long as
// there is one. It is for the caller to keep that bounded.
type Conn struct {
	net.Conn
	unsent atomic.Int64 // changed under mu; the backlog, and what has been taken from it

	mu      sync.Mutex
	try     func([]byte) (written int)
	backlog []byte
	closing bool
}

var allUnsent atomic.Int64

// AllUnsent returns the sum of every connection's [Conn.Unsent].
func AllUnsent() int { return int(allUnsent.Load()) }

// New takes over all writing to conn.
func New(conn net.Conn) *Conn { return &Conn{Conn: conn, try: tryWriter(conn)} }

// Unsent returns how many bytes are waiting for the peer.
func (c *Conn) Unsent() int { return int(c.unsent.Load()) }

// Write fails only on a closed connection. Any other failure closes it, for its reader
// to find.
func (c *Conn) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closing {
		return 0, net.ErrClosed
	}
	rest, sending := p, c.Unsent() > 0
	if !sending {
		rest = p[c.try(p):]
	}
	if len(rest) > 0 {
		c.backlog = append(c.backlog, rest...)
		allUnsent.Add(int64(len(rest)))
		if c.unsent.Add(int64(len(rest))); !sending {
			go c.sendBacklog()
		}
	}
	return len(p), nil
}

func (c *Conn) sendBacklog() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for len(c.backlog) > 0 {
		part := c.backlog
		c.backlog = nil
		c.mu.Unlock()
		err := c.writeInTime(part)
		c.mu.Lock()
		if err != nil {
			c.backlog, c.closing = nil, true
		}
		left := int64(len(c.backlog))
		allUnsent.Add(left - c.unsent.Swap(left))
	}
	if c.closing {
		_ = c.Conn.Close() // nobody is left to tell
	}
}

func (c *Conn) writeInTime(p []byte) error {
	if err := c.Conn.SetWriteDeadline(time.Now().Add(timeout)); err != nil {
		return err
	}
	if _, err := c.Conn.Write(p); err != nil {
		return err
	}
	return c.Conn.SetWriteDeadline(time.Time{})
}

// SetWriteDeadline does nothing, since no write waits.
func (c *Conn) SetWriteDeadline(time.Time) error { return nil }

// Close doesn't wait either, but gives a backlog a moment to go out.
func (c *Conn) Close() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.closing = true
	if c.Unsent() == 0 {
		return c.Conn.Close()
	}
	time.AfterFunc(linger, func() { _ = c.Conn.Close() })
	return nil
}

func writeNothing([]byte) int { return 0 }
