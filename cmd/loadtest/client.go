package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gorilla/websocket"

	"lianlian/engine"
)

// A client is one socket in a room. It shares the machine with the server that is
// being measured, so it parses no more of a frame than it must.
type client struct {
	url, code string
	relay     bool   // which takes no join
	address   string // as a proxy would give it, unless empty
	token     string
	watch     bool
	conn      *websocket.Conn
	frame     bytes.Buffer
}

// A listener is told of each message, from its type on. It must keep nothing of it.
type listener func(kind string, message []byte)

var dialer = websocket.Dialer{HandshakeTimeout: timeout, ReadBufferSize: 1024, WriteBufferSize: 256}

// join returns once the server has answered.
func (c *client) join(ctx context.Context, hear listener) (err error) {
	header := http.Header{}
	if c.address != "" {
		header.Set("X-Forwarded-For", c.address)
	}
	c.conn, _, err = dialer.DialContext(ctx, "ws"+strings.TrimPrefix(c.url, "http")+"/ws/"+c.code, header) //nolint:bodyclose // gorilla's needs no closing
	if err != nil {
		return fmt.Errorf("opening a socket: %w", err)
	}
	if c.token == "" {
		c.token = rand.Text()
	}
	if !c.relay {
		err = c.send(`{"type":"join","token":%q,"name":"Load","watch":%t}`, c.token, c.watch)
	}
	if err == nil {
		err = c.awaitAnswer(hear)
	}
	if err != nil {
		return errors.Join(fmt.Errorf("joining: %w", err), c.conn.Close())
	}
	return nil
}

// awaitAnswer reads up to the next answer, and fails if that is a refusal.
func (c *client) awaitAnswer(hear listener) error {
	var refusal error
	err := c.conn.SetReadDeadline(time.Now().Add(timeout))
	for answered := false; err == nil && !answered; {
		err = c.read(func(kind string, message []byte) {
			if answered = answered || kind == "ok" || kind == "refused"; kind == "refused" {
				refusal = fmt.Errorf("the answer was %.200s", whole(message))
			} else {
				hear(kind, message)
			}
		})
	}
	return errors.Join(refusal, err, c.conn.SetReadDeadline(time.Time{}))
}

func (c *client) send(format string, args ...any) error {
	return c.conn.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, format, args...))
}

func (c *client) claim(id int64, round int, pair engine.Pair) error {
	return c.send(`{"type":"claim","id":%d,"round":%d,"a":%d,"b":%d}`, id, round, pair.A, pair.B)
}

// listen returns when the socket ends.
func (c *client) listen(hear listener) {
	for err := error(nil); err == nil; {
		err = c.read(hear)
	}
}

// messageStart finds the messages in a frame. The server writes each one's type
// first, and nothing inside a message has a type.
var messageStart = []byte(`{"type":"`)

func (c *client) read(hear listener) error {
	_, frame, err := c.conn.NextReader()
	if err != nil {
		return err
	}
	c.frame.Reset()
	if _, err := c.frame.ReadFrom(frame); err != nil {
		return err
	}
	for message := range bytes.SplitSeq(c.frame.Bytes(), messageStart) {
		if kind, _, found := bytes.Cut(message, []byte(`"`)); found {
			hear(string(kind), message[:len(message)-1]) // less the comma or bracket after it
		}
	}
	return nil
}

// whole returns a copy of a message, as JSON.
func whole(message []byte) []byte { return slices.Concat(messageStart, message) }

// reasonOf returns why a command was refused.
func reasonOf(refusal []byte) string {
	_, rest, _ := bytes.Cut(refusal, []byte(`"reason":"`))
	reason, _, _ := bytes.Cut(rest, []byte(`"`))
	return string(reason)
}
