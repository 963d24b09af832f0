package live

import (
	"context"
	"time"
)

// keepIfResumable has the store keep an unfinished solo game for longer than other rooms.
func (r *replica) keepIfResumable(ctx context.Context) {
	ttl := r.rooms.soloTTL
	period := min(time.Hour, ttl/20)
	if r.room.Resumable() && time.Since(r.keptAt) >= period && r.rooms.store.Keep(ctx, r.code, ttl+period) == nil {
		r.keptAt = time.Now()
	}
}
