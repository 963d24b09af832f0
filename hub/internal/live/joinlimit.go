package live

import (
	"sync"
	"time"
)

const (
	maxJoins = 64 // under way at once

	// maxJoinHold is how long a join counts as under way, so that a store or a shard
	// that is down can't use up every place.
	maxJoinHold = 500 * time.Millisecond

	// maxJoinWait ends before a browser gives up on its socket.
	maxJoinWait = 8 * time.Second
)

// A joinLimit lets a crowd in a few at a time. After a restart everyone joins at once. If
// they all began, every join on a busy server would time out and be tried again, for ever.
type joinLimit chan struct{}

func newJoinLimit() joinLimit { return make(joinLimit, maxJoins) }

// acquire waits for a place, and returns nil if none comes free in time.
func (l joinLimit) acquire() (release func()) {
	select {
	case l <- struct{}{}:
	case <-time.After(maxJoinWait):
		return nil
	}
	free := sync.OnceFunc(func() { <-l })
	expiry := time.AfterFunc(maxJoinHold, free)
	return func() {
		expiry.Stop()
		free()
	}
}
