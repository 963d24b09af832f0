package live

import "time"

// A Payer is charged for what a session or a lookup costs. It is comparable, and its
// methods are safe for concurrent use.
type Payer interface {
	// Work runs work, which waits for nothing, and charges its time. If the payer can't
	// pay, it returns a [*room.Refusal] instead.
	Work(work func()) error

	// WorkInTurn is Work, once the payer's other work has left a core free.
	WorkInTurn(work func()) error

	// Worked charges for work that could not be refused, and that began then.
	Worked(began time.Time)

	// Logged charges for bytes that are added to a room's log.
	Logged(bytes int)

	// Loaded changes how many bytes of rooms are kept in memory for the payer.
	Loaded(bytes int)
}

// free pays for what a room does for nobody in particular.
type free struct{}

func (free) Work(work func()) error         { work(); return nil }
func (f free) WorkInTurn(work func()) error { return f.Work(work) }
func (free) Worked(time.Time)               {}
func (free) Logged(int)                     {}
func (free) Loaded(int)                     {}

// payer is for work that no one command causes.
func (r *replica) payer() Payer {
	if len(r.waiting) > 0 {
		return r.waiting[0].session.payer
	}
	for _, s := range r.members.byPlayer {
		return s.payer
	}
	return free{}
}

// charge waits for the payer's turn only if nobody else would have to wait with them.
func (r *replica) charge(payer Payer, work func()) error {
	if r.members.allPaidBy(payer) {
		return payer.WorkInTurn(work)
	}
	return payer.Work(work)
}

func (m *members) allPaidBy(payer Payer) bool {
	for _, s := range m.byPlayer {
		if s.payer != payer {
			return false
		}
	}
	return true
}

// weigh takes the room's stored size for its size in memory.
func (r *replica) weigh(bytes int) {
	r.members.weight = bytes
	if r.members.apportion(); len(r.members.byPlayer) == 0 && len(r.waiting) > 0 {
		r.waiting[0].session.carry(bytes) // even if their join is refused
	}
}

// apportion divides the room's weight among the members.
func (m *members) apportion() {
	for _, s := range m.byPlayer {
		s.carry(m.weight / len(m.byPlayer))
	}
}

func (s *Session) carry(bytes int) {
	s.payer.Loaded(bytes - s.carried)
	s.carried = bytes
}
