package socket

import (
	"time"

	"github.com/gorilla/websocket"

	"lianlian/hub/internal/live"
	"lianlian/hub/internal/socket/nonblock"
)

const (
	// maxUnsent is well above the largest state, and is thousands of events.
	maxUnsent = 512 << 10

	// fullFrame is sent without waiting for more. A client is not behind on what it was never offered.
	fullFrame = 64 << 10

	// maxAllUnsent is for all sockets together. The nearer they come to it, the less each may have.
	maxAllUnsent = 96 << 20

	// closeGrace is how long a client has to read its goodbye. Hanging up at once
	// could reset the connection, and the goodbye would be lost with it.
	closeGrace = time.Second
)

// A Drop is a goodbye that gives up on a client.
type Drop struct {
	Reason string // in metrics and the log
	live.Goodbye
}

// The ways in which a client is dropped with a goodbye.
var (
	NeverJoined = Drop{"never_joined", live.Goodbye{Code: websocket.ClosePolicyViolation, Text: "no join in time"}}
	Flooding    = Drop{"flooding", live.Goodbye{Code: websocket.ClosePolicyViolation, Text: "too many commands"}}
	tooSlow     = Drop{"too_slow", live.Goodbye{Code: websocket.CloseTryAgainLater, Text: "too far behind"}}
)

// Queue adds a JSON message to the next frame, which is an array of them.
func (c *Conn) Queue(message []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	separator := byte(',')
	if c.frame == nil {
		c.frame, separator = borrowFrame(), '['
	}
	c.frame.WriteByte(separator)
	c.frame.Write(message)
	if c.checkBacklog(c.frame.Len()); c.frame != nil && c.frame.Len() >= fullFrame {
		c.flush()
	}
}

// checkBacklog needs c.mu. It drops a slow client rather than some of its messages, since
// a log with a gap is of no use. The client rejoins, and gets the state.
func (c *Conn) checkBacklog(more int) {
	if unsent := c.wire.Unsent(); unsent+more > maxUnsent || unsent > 0 && unsent > mostUnsent(nonblock.AllUnsent()) {
		c.frame = nil
		c.sayGoodbye(tooSlow)
	}
}

func mostUnsent(all int) int { return (maxAllUnsent - all) / (maxAllUnsent / maxUnsent) }

// Flush sends what is queued.
func (c *Conn) Flush() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.flush()
}

// flush needs c.mu.
func (c *Conn) flush() {
	if c.frame == nil {
		return
	}
	c.frame.WriteByte(']')
	// This fails only once the socket is ending, which its reader will see.
	_ = c.ws.WriteMessage(websocket.TextMessage, c.frame.Bytes())
	returnFrame(c.frame)
	c.frame = nil
}

// Close sends what is queued, says why, and soon hangs up.
func (c *Conn) Close(why live.Goodbye) { c.Drop(Drop{Goodbye: why}) }

// Drop is Close with a reason, which [Conn.Serve] returns.
func (c *Conn) Drop(why Drop) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.flush()
	c.sayGoodbye(why)
}

// sayGoodbye needs c.mu. After a close frame, gorilla writes nothing.
func (c *Conn) sayGoodbye(why Drop) {
	if c.closing.CompareAndSwap(nil, new(why.Reason)) {
		_ = c.ws.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(why.Code, why.Text))
		time.AfterFunc(closeGrace, c.HangUp)
	}
}

// control sends a ping or a pong.
func (c *Conn) control(kind int, data []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.checkBacklog(0)
	_ = c.ws.WriteMessage(kind, data)
}
