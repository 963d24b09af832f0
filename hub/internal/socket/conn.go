// Package socket is the server's end of a websocket: writes that never block, reads
// within limits, and the pings that measure a client and notice its silence.
//
// It knows nothing of what the frames say, nor of who may have a socket.
package socket

import (
	"bufio"
	"bytes"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"lianlian/hub/internal/socket/nonblock"
)

// A Conn is one client's websocket. One goroutine reads it, and any may write.
type Conn struct {
	ws      *websocket.Conn
	wire    *nonblock.Conn         // under ws, so that no write to that waits
	closing atomic.Pointer[string] // the reason for a drop, or ""; once set, nothing more is sent

	// Owned by the reader.
	roundTrip roundTrip
	watchdog  *watchdog

	mu    sync.Mutex
	frame *bytes.Buffer // a JSON array that is still open, or nil
}

var upgrader = websocket.Upgrader{
	ReadBufferSize:  128, // a claim is about 60 bytes
	WriteBufferPool: new(sync.Pool),
	CheckOrigin:     func(*http.Request) bool { return true },
}

// Upgrade returns nil if the request is no good, and has then answered it. It is for the
// caller to check the origin, and to [Conn.HangUp] in the end.
func Upgrade(w http.ResponseWriter, r *http.Request) *Conn {
	h := &hijacker{ResponseWriter: w}
	ws, err := upgrader.Upgrade(h, r, nil)
	if err != nil {
		return nil
	}
	return &Conn{ws: ws, wire: h.wire, roundTrip: roundTrip{opened: time.Now()}}
}

// HangUp ends the connection, and with it any read that is waiting.
func (c *Conn) HangUp() { _ = c.ws.Close() }

// A hijacker gives gorilla a connection whose writes never wait.
type hijacker struct {
	http.ResponseWriter
	wire *nonblock.Conn
}

func (h *hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	h.wire = nonblock.New(conn)
	return h.wire, buffers, nil
}

// frames are lent for as long as one is being read or filled, so an idle socket holds none.
var frames = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func borrowFrame() *bytes.Buffer { return frames.Get().(*bytes.Buffer) }

func returnFrame(frame *bytes.Buffer) {
	frame.Reset()
	frames.Put(frame)
}
