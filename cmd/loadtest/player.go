package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// A player is one socket at a table. It shares the machine with the server that is
// being measured, so it parses no more of a frame than it must.
type player struct {
	table *table
	url   string
	token string
	watch bool
	conn  *websocket.Conn
	frame bytes.Buffer

	pairs atomic.Int64 // that it has heard of

	// Owned by listen while that runs.
	seq       uint64
	gaps      int
	history   uint32 // a checksum of the events from the first deal on
	dealt     bool
	latencies []time.Duration
}

var dialer = websocket.Dialer{HandshakeTimeout: timeout, ReadBufferSize: 1024, WriteBufferSize: 256}

// join returns once the server has answered.
func (p *player) join(ctx context.Context) (err error) {
	p.conn, _, err = dialer.DialContext(ctx, "ws"+strings.TrimPrefix(p.url, "http")+"/ws/"+p.table.code, nil) //nolint:bodyclose // gorilla's needs no closing
	if err != nil {
		return fmt.Errorf("opening a socket: %w", err)
	}
	if p.token == "" {
		p.token = rand.Text()
	}
	if !p.table.relay {
		err = p.send(`{"type":"join","token":%q,"name":"Load","watch":%t}`, p.token, p.watch)
	}
	err = errors.Join(err, p.conn.SetReadDeadline(time.Now().Add(timeout)))
	for answered := false; err == nil && !answered; {
		err = p.read(func(kind string, message []byte) {
			if answered = answered || kind == "ok"; kind == "refused" {
				_ = p.conn.Close() // so that the next read fails
			} else {
				p.hear(kind, message)
			}
		})
	}
	if err != nil {
		return errors.Join(fmt.Errorf("joining, with the answer %.200q: %w", &p.frame, err), p.conn.Close())
	}
	return p.conn.SetReadDeadline(time.Time{})
}

func (p *player) send(format string, args ...any) error {
	return p.conn.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, format, args...))
}

// listen returns when the socket ends.
func (p *player) listen() {
	for err := error(nil); err == nil; {
		err = p.read(p.hear)
	}
}

// messageStart finds the messages in a frame. The server writes each one's type
// first, and nothing inside a message has a type.
var messageStart = []byte(`{"type":"`)

func (p *player) read(hear func(kind string, message []byte)) error {
	_, frame, err := p.conn.NextReader()
	if err != nil {
		return err
	}
	p.frame.Reset()
	if _, err := p.frame.ReadFrom(frame); err != nil {
		return err
	}
	for message := range bytes.SplitSeq(p.frame.Bytes(), messageStart) {
		if kind, _, found := bytes.Cut(message, []byte(`"`)); found {
			hear(string(kind), message[:len(message)-1]) // less the comma or bracket after it
		}
	}
	return nil
}

func (p *player) hear(kind string, message []byte) {
	t := p.table
	if seq, numbered := seqOf(message[len(kind):]); numbered && !t.relay {
		p.dealt = p.dealt || kind == "started"
		switch {
		case kind == "state" && seq < p.seq, kind != "state" && seq != p.seq+1:
			p.gaps++
		case p.dealt && !t.trial.over.Load():
			p.history = crc32.Update(p.history, crc32.IEEETable, message)
		}
		p.seq = seq
	}
	switch kind {
	case "matched":
		if planned := t.plannedTime(p.pairs.Add(1) - 1); t.trial.measuring.Load() {
			p.latencies = append(p.latencies, time.Since(planned))
		}
	case "refused":
		t.trial.refused.Add(1)
	}
	if p == t.players[0] {
		t.notice(kind, message)
	}
}

func seqOf(afterKind []byte) (seq uint64, numbered bool) {
	rest, numbered := bytes.CutPrefix(afterKind, []byte(`","seq":`))
	if !numbered {
		return 0, false
	}
	digits, _, _ := bytes.Cut(rest, []byte(","))
	seq, err := strconv.ParseUint(string(digits), 10, 64)
	return seq, err == nil
}
