package live

import (
	"fmt"
	"strconv"
	"sync"
	"time"

	"lianlian/hub/internal/mirror"
	"lianlian/room"
)

// A simPlayer is a person at a browser, across all of their sockets.
type simPlayer struct {
	id  room.PlayerID
	log *memoryLog

	mu       sync.Mutex
	mirror   mirror.Mirror
	socket   *simSocket    // nil while offline
	requests []*simRequest // a request's id is its place here, from 1
	problems []error
}

type simRequest struct {
	chat   string // the text, if it is a chat
	socket *simSocket
	sentAt time.Time
	answer string // "ok", a reason, or nothing yet
}

type simSocket struct {
	player   *simPlayer
	instance *simInstance
	session  *Session

	// Guarded by player.mu.
	queue   [][]byte
	joined  bool
	goodbye *Goodbye
}

func (p *simPlayer) locked(f func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	f()
}

func (p *simPlayer) complain(format string, args ...any) {
	p.problems = append(p.problems, fmt.Errorf("%s: %s", p.id, fmt.Sprintf(format, args...)))
}

func (p *simPlayer) newRequest(chat string) (id []byte) {
	p.locked(func() {
		p.requests = append(p.requests, &simRequest{chat: chat, socket: p.socket, sentAt: time.Now()})
		id = strconv.AppendInt(nil, int64(len(p.requests)), 10)
	})
	return id
}

func (p *simPlayer) do(chat string, c room.Command) {
	p.socket.session.Do(func(room.PlayerID) room.Command { return c }, answerOn(p.socket, p.newRequest(chat)))
}

// waiting reports whether the player's socket has a command unanswered.
func (p *simPlayer) waiting() (waiting bool) {
	p.locked(func() {
		for _, r := range p.requests {
			waiting = waiting || r.socket == p.socket && r.answer == ""
		}
	})
	return waiting
}

func (s *simSocket) Queue(message []byte) {
	s.player.locked(func() { s.queue = append(s.queue, message) })
}

func (s *simSocket) Close(why Goodbye) {
	s.Flush()
	s.player.locked(func() {
		s.goodbye = &why
		if s.player.socket == s {
			s.player.complain("their newest socket was closed: %v", why)
		}
	})
}

func (s *simSocket) Flush() {
	s.player.locked(func() {
		for _, raw := range s.queue {
			if s.player.socket == s {
				s.hear(raw)
			}
		}
		s.queue = nil
	})
}

func (s *simSocket) hear(raw []byte) {
	p := s.player
	message, err := p.mirror.Hear(raw)
	switch {
	case err != nil:
		p.complain("%v", err)
	case message.Type == "state":
		s.joined = true
	case message.ID > 0:
		r := p.requests[message.ID-1]
		if waited := time.Since(r.sentAt); r.answer != "" || waited > 3*time.Second {
			p.complain("%s came after %v and the answer %q", raw, waited, r.answer)
		}
		if r.answer = message.Type; message.Reason != "" {
			r.answer = message.Reason
		}
	case message.Seq > 0:
		p.log.change(func() {
			if !p.log.stored[message.Raw] {
				p.complain("heard of an event that was never stored: %s", raw)
			}
		})
	}
}
