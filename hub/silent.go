package hub

// When a hall's network comes back, everyone opens a new socket while their old one is still waiting
// to be given up. At an address's limit, those that have gone silent make way.

import (
	"sync"
	"time"

	"lianlian/hub/internal/quota"
	"lianlian/hub/internal/socket"
)

type silentSockets struct {
	mu        sync.Mutex
	byAccount map[*quota.Account]map[*socket.Conn]bool
}

func (s *silentSockets) mark(account *quota.Account, conn *socket.Conn, silent bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch conns := s.byAccount[account]; {
	case !silent:
		if delete(conns, conn); len(conns) == 0 {
			delete(s.byAccount, account)
		}
	case conns == nil:
		s.byAccount[account] = map[*socket.Conn]bool{conn: true}
	default:
		conns[conn] = true
	}
}

// takeOne returns nil if an address has none.
func (s *silentSockets) takeOne(account *quota.Account) *socket.Conn {
	s.mu.Lock()
	defer s.mu.Unlock()
	for conn := range s.byAccount[account] {
		delete(s.byAccount[account], conn)
		return conn
	}
	return nil
}

// holdSocket counts one more of an address's sockets, if it has a place for one.
func (h *Hub) holdSocket(who caller) bool {
	if who.account.Hold(quota.Sockets) {
		return true
	}
	old := h.silent.takeOne(who.account)
	if old != nil {
		who.account.Adjust(quota.Sockets, 1) // the old one gives its own place back as it ends
		old.HangUp()
	}
	return old != nil
}

func (d *dispatcher) SetSilence(length time.Duration) {
	d.hub.silent.mark(d.who.account, d.conn, length > 0)
	d.Session.SetSilence(length)
}
