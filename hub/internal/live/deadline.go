package live

import (
	"context"
	"sync"
	"time"
)

const (
	// patience is how long anything waits for the store before it gives up.
	patience = 2 * time.Second

	// deadlineGrain is how much sooner than that it may.
	deadlineGrain = 50 * time.Millisecond
)

// deadlines has all that begins at about one time share a context. Otherwise each
// command would set and stop a timer that next to none of them needs.
type deadlines struct {
	mu     sync.Mutex
	madeAt time.Time
	ctx    context.Context
}

// next returns a context that ends when patience runs out.
func (d *deadlines) next() context.Context {
	d.mu.Lock()
	defer d.mu.Unlock()
	if time.Since(d.madeAt) >= deadlineGrain {
		ctx, cancel := context.WithTimeout(context.Background(), patience)
		context.AfterFunc(ctx, cancel) // it is shared, and so left to run out
		d.madeAt, d.ctx = time.Now(), ctx
	}
	return d.ctx
}
