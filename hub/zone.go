package hub

import (
	"context"
	"slices"
	"time"
)

const (
	zones      = "zones" // the set of those that instances have
	zonePeriod = 10 * time.Minute
)

// compareZones tells the host if instances turn the daily board at different times. It runs until ctx ends.
func (h *Hub) compareZones(ctx context.Context) {
	mine := h.config.DayZone.String()
	mark := func(ctx context.Context, ttl time.Duration) (others []string) {
		// A store that is down is reported elsewhere.
		_ = h.rooms.Ask(ctx, func(ctx context.Context) (err error) {
			if err = h.config.Store.Mark(ctx, zones, mine, ttl); err == nil {
				others, err = h.config.Store.Marked(ctx, zones, 10)
			}
			return err
		})
		return slices.DeleteFunc(others, func(zone string) bool { return zone == mine })
	}
	for {
		if others := mark(ctx, zonePeriod+time.Minute); len(others) > 0 {
			h.advise("instances differ in --day-zone, so players get different daily boards; give them all the same", "here", mine, "elsewhere", others)
		}
		select {
		case <-time.After(zonePeriod):
		case <-ctx.Done():
			leaving, cancel := context.WithTimeout(context.WithoutCancel(ctx), 100*time.Millisecond)
			defer cancel()
			mark(leaving, 0) // or a restart with another zone would look like a second instance
			return
		}
	}
}
