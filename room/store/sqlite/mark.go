package sqlite

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"
)

// marks are sets whose members expire. They are kept in memory: each is renewed
// within seconds by something live, and no other process shares this store.
type marks struct {
	mu      sync.Mutex
	sets    map[string]map[string]time.Time
	sweptAt time.Time
}

func (d *db) Mark(_ context.Context, set, member string, ttl time.Duration) error {
	d.marks.put(set, member, d.now(), ttl)
	return nil
}

func (d *db) Marked(_ context.Context, set string, most int) ([]string, error) {
	members := d.marks.list(set, d.now())
	return members[:min(most, len(members))], nil
}

func (m *marks) put(set, member string, now time.Time, ttl time.Duration) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.sets[set] == nil {
		m.sets[set] = map[string]time.Time{}
	}
	m.sets[set][member] = now.Add(ttl)
	if now.Sub(m.sweptAt) > time.Minute { // for a set that nobody lists
		m.sweep(now)
	}
}

// list puts those that expire last first.
func (m *marks) list(set string, now time.Time) []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.sweep(now)
	expiry := m.sets[set]
	return slices.SortedFunc(maps.Keys(expiry), func(a, b string) int { return expiry[b].Compare(expiry[a]) })
}

// sweep needs m.mu.
func (m *marks) sweep(now time.Time) {
	m.sweptAt = now
	for _, set := range m.sets {
		maps.DeleteFunc(set, func(_ string, expiry time.Time) bool { return !now.Before(expiry) })
	}
}
