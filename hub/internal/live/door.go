package live

import (
	"sync"
	"time"
)

const (
	doorWidth = 64 // joins that may be under way at once

	// maxStay is how long one counts as that, so that a store or a shard that is down
	// doesn't block the door.
	maxStay = 500 * time.Millisecond

	// maxWait ends before a browser gives up on its socket.
	maxWait = 8 * time.Second
)

// A door lets a crowd in a few at a time. After a restart everyone joins at once. If
// they all began, a busy server would finish none within its patience, and they would
// all come again, for ever.
type door chan struct{}

func newDoor() door { return make(door, doorWidth) }

// enter waits its turn, and returns nil if that doesn't come.
func (d door) enter() (leave func()) {
	select {
	case d <- struct{}{}:
	case <-time.After(maxWait):
		return nil
	}
	vacate := sync.OnceFunc(func() { <-d })
	overstay := time.AfterFunc(maxStay, vacate)
	return func() {
		overstay.Stop()
		vacate()
	}
}
