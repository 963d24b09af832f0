package live

import (
	"slices"

	"lianlian/room"
)

// members are the sessions that have joined a room on this instance.
type members struct {
	byPlayer  map[room.PlayerID]*Session
	sockets   []Socket // the same members' sockets, as a slice because a broadcast goes through them all
	unflushed bool
	weight    int // of the room, in bytes
}

func (m *members) add(s *Session) {
	if !s.seated {
		m.byPlayer[s.player], m.sockets = s, append(m.sockets, s.socket)
		s.seated = true
		m.apportion()
	}
}

func (m *members) remove(s *Session) {
	if s.seated {
		delete(m.byPlayer, s.player)
		m.sockets = slices.DeleteFunc(m.sockets, func(socket Socket) bool { return socket == s.socket })
		s.seated = false
		m.apportion()
	}
}

// dismiss removes a member, and tells their client why.
func (m *members) dismiss(s *Session, why Goodbye) {
	m.remove(s)
	s.socket.Close(why)
}

func (m *members) send(s *Session, message []byte) {
	s.socket.Queue(message)
	m.unflushed = true
}

func (m *members) broadcast(message []byte) {
	for _, socket := range m.sockets {
		socket.Queue(message)
	}
	m.unflushed = true
}

func (m *members) flush() {
	if m.unflushed {
		for _, socket := range m.sockets {
			socket.Flush()
		}
	}
	m.unflushed = false
}
