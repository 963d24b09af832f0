package live

import (
	"context"
	"time"
)

// extendRetention has the store keep an unfinished solo game for longer than other rooms.
func (r *replica) extendRetention(ctx context.Context) {
	ttl := r.rooms.soloTTL
	period := min(time.Hour, ttl/20)
	if r.room.Resumable() && time.Since(r.retainedAt) >= period && r.rooms.store.Keep(ctx, r.code, ttl+period) == nil {
		r.retainedAt = time.Now()
	}
}
