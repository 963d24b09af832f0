package hub

import (
	"bytes"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"lianlian/hub/internal/eager"
	"lianlian/hub/internal/live"
)

const (
	// maxUnsent is a few of the largest states, or thousands of events.
	maxUnsent = 512 << 10

	// closeGrace is how long a client has to read its goodbye. Hanging up at once
	// could reset the connection, and the goodbye would be lost with it.
	closeGrace = time.Second
)

var tooSlow = live.Goodbye{Code: websocket.CloseTryAgainLater, Text: "too far behind"}

// frames are lent for as long as one is being read or filled, so an idle socket holds none.
var frames = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func borrowFrame() *bytes.Buffer { return frames.Get().(*bytes.Buffer) }

func returnFrame(frame *bytes.Buffer) {
	frame.Reset()
	frames.Put(frame)
}

// An outbox is the one write path of a socket. It never blocks a caller, and bounds
// what may wait for the client.
type outbox struct {
	conn    *websocket.Conn
	wire    *eager.Conn                  // under conn, so that no write to that waits
	goodbye atomic.Pointer[live.Goodbye] // once set, nothing more is sent

	mu    sync.Mutex
	frame *bytes.Buffer // a JSON array that is still open, or nil
}

func (o *outbox) Queue(message []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	separator := byte(',')
	if o.frame == nil {
		o.frame, separator = borrowFrame(), '['
	}
	o.frame.WriteByte(separator)
	o.frame.Write(message)
	o.checkBacklog(o.frame.Len())
}

// checkBacklog needs o.mu. To drop messages would be of no use, since they are a log.
// The client rejoins, and gets the state.
func (o *outbox) checkBacklog(more int) {
	if o.wire.Unsent()+more > maxUnsent {
		o.frame = nil
		o.sayGoodbye(tooSlow)
	}
}

func (o *outbox) Flush() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.flush()
}

// flush needs o.mu.
func (o *outbox) flush() {
	if o.frame == nil {
		return
	}
	o.frame.WriteByte(']')
	// This fails only once the socket is ending, which its reader will see.
	_ = o.conn.WriteMessage(websocket.TextMessage, o.frame.Bytes())
	returnFrame(o.frame)
	o.frame = nil
}

func (o *outbox) Close(why live.Goodbye) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.flush()
	o.sayGoodbye(why)
}

// sayGoodbye needs o.mu. After a close frame, gorilla writes nothing.
func (o *outbox) sayGoodbye(why live.Goodbye) {
	if o.goodbye.Load() == nil {
		o.goodbye.Store(new(why))
		_ = o.conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(why.Code, why.Text))
		time.AfterFunc(closeGrace, o.hangUp)
	}
}

// control sends a ping or a pong.
func (o *outbox) control(kind int, data []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.checkBacklog(0)
	_ = o.conn.WriteMessage(kind, data)
}

// hangUp ends the connection, and with it any read that is waiting.
func (o *outbox) hangUp() { _ = o.conn.Close() }
