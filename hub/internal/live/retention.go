package live

import (
	"context"
	"time"
)

// ClubTTL is how long a club is kept after its last use.
const ClubTTL = 400 * 24 * time.Hour

// extendRetention has the store keep a club, or an unfinished solo game, for longer than other rooms.
func (r *replica) extendRetention(ctx context.Context) {
	ttl := r.rooms.soloTTL
	if r.room.IsClub() {
		ttl = ClubTTL
	} else if !r.room.Resumable() {
		return
	}
	period := min(time.Hour, ttl/20)
	if time.Since(r.retainedAt) >= period && r.rooms.store.Keep(ctx, r.code, ttl+period) == nil {
		r.retainedAt = time.Now()
	}
}
