// Package watch keeps track of who in this process watches which room, for the
// stores to share. It knows nothing of where news comes from.
package watch

import (
	"slices"
	"sync"

	"lianlian/room/store"
)

// A Set holds watchers by room. The zero Set is empty and ready for use.
type Set struct {
	mu    sync.RWMutex
	rooms map[string][]*watcher
}

type watcher struct {
	notify func(store.News)
}

// Add starts passing a room's news to notify.
func (s *Set) Add(code string, notify func(store.News)) (remove func()) {
	w := &watcher{notify}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.rooms == nil {
		s.rooms = map[string][]*watcher{}
	}
	s.rooms[code] = append(s.rooms[code], w)
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.rooms[code] = slices.DeleteFunc(s.rooms[code], func(other *watcher) bool { return other == w })
		if len(s.rooms[code]) == 0 {
			delete(s.rooms, code)
		}
	}
}

// Notify passes news to a room's watchers.
func (s *Set) Notify(code string, news store.News) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	for _, w := range s.rooms[code] {
		w.notify(news)
	}
}

// Has reports whether a room has a watcher.
func (s *Set) Has(code string) bool {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.rooms[code] != nil
}
