package live

import "lianlian/room"

// CreationIDs returns the room's pack and map, without waiting for its goroutine. They are at
// least as new as the session's last answer, and empty until it has joined.
func (s *Session) CreationIDs() room.CreationIDs {
	if ids := s.replica.creations.Load(); ids != nil && s.Joined() {
		return *ids
	}
	return room.CreationIDs{}
}

func (r *replica) publishCreations() {
	if r.room == nil {
		return
	}
	if last := r.creations.Load(); last == nil || *last != r.room.CreationIDs() {
		r.creations.Store(new(r.room.CreationIDs()))
	}
}
