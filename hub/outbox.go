package hub

import (
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"lianlian/hub/internal/live"
)

const (
	// maxQueued is a few of the largest states, or thousands of events.
	maxQueued = 512 << 10

	writeTimeout = 10 * time.Second

	// closeGrace is how long a client has to read its goodbye. Hanging up at once
	// could reset the connection, and the goodbye would be lost with it.
	closeGrace = time.Second
)

var tooSlow = live.Goodbye{Code: websocket.CloseTryAgainLater, Text: "too far behind"}

// An outbox is the one write path of a socket: a bounded queue, and a goroutine
// that exists only while there is something to send. It never blocks a caller.
type outbox struct {
	conn *websocket.Conn

	mu      sync.Mutex
	queue   [][]byte
	queued  int // bytes
	sending bool
	goodbye *live.Goodbye // once set, nothing more is queued
}

func (o *outbox) Queue(message []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch {
	case o.goodbye != nil:
	case o.queued+len(message) > maxQueued:
		// A log with a hole is of no use. The client rejoins and gets the state.
		o.queue, o.queued = nil, 0
		o.sayGoodbye(tooSlow)
	default:
		o.queue = append(o.queue, message)
		o.queued += len(message)
	}
}

func (o *outbox) Flush() {
	o.mu.Lock()
	defer o.mu.Unlock()
	if len(o.queue) > 0 {
		o.startSending()
	}
}

func (o *outbox) Close(why live.Goodbye) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.goodbye == nil {
		o.sayGoodbye(why)
	}
}

// farewell returns the goodbye, if one has been said.
func (o *outbox) farewell() (goodbye live.Goodbye, said bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.goodbye == nil {
		return goodbye, false
	}
	return *o.goodbye, true
}

// sayGoodbye needs o.mu.
func (o *outbox) sayGoodbye(why live.Goodbye) {
	o.goodbye = &why
	o.startSending()
	time.AfterFunc(closeGrace, o.hangUp)
}

// startSending needs o.mu.
func (o *outbox) startSending() {
	if !o.sending {
		o.sending = true
		go o.send()
	}
}

func (o *outbox) send() {
	for {
		o.mu.Lock()
		messages, goodbye := o.queue, o.goodbye
		o.queue, o.queued = nil, 0
		// After a goodbye or a failure, sending stays set: nothing may follow.
		o.sending = len(messages) > 0 || goodbye != nil
		o.mu.Unlock()

		if len(messages) == 0 {
			if goodbye != nil {
				o.control(websocket.CloseMessage, websocket.FormatCloseMessage(goodbye.Code, goodbye.Text))
			}
			return
		}
		if err := o.writeFrame(messages); err != nil {
			o.hangUp()
			return
		}
	}
}

// writeFrame sends messages as one JSON array.
func (o *outbox) writeFrame(messages [][]byte) error {
	if err := o.conn.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return err
	}
	w, err := o.conn.NextWriter(websocket.TextMessage)
	if err != nil {
		return err
	}
	// The writer remembers its first error, and Close returns it.
	separator := openArray
	for _, message := range messages {
		_, _ = w.Write(separator)
		_, _ = w.Write(message)
		separator = comma
	}
	_, _ = w.Write(closeArray)
	return w.Close()
}

var openArray, comma, closeArray = []byte("["), []byte(","), []byte("]")

// control sends a ping or a close frame, which may go beside the write path.
func (o *outbox) control(kind int, data []byte) {
	if o.conn.WriteControl(kind, data, time.Now().Add(writeTimeout)) != nil {
		o.hangUp()
	}
}

// hangUp ends the connection, and with it any read or write that is waiting.
func (o *outbox) hangUp() { _ = o.conn.Close() }
