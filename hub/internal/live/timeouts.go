package live

import (
	"context"
	"sync"
	"time"
)

// timeoutGrain is how far a timeout may be from what was asked for.
const timeoutGrain = 20 * time.Millisecond

// timeouts lets work that begins at about the same time share a context. A timer for each
// group would cost about as much as deciding it.
type timeouts struct {
	mu     sync.Mutex
	latest context.Context
	ends   time.Time
}

func (t *timeouts) after(d time.Duration) context.Context {
	ends := time.Now().Add(d)
	t.mu.Lock()
	defer t.mu.Unlock()
	if ends.Sub(t.ends).Abs() > timeoutGrain {
		ctx, cancel := context.WithDeadline(context.Background(), ends)
		context.AfterFunc(ctx, cancel) // nobody knows who is the last to use it
		t.latest, t.ends = ctx, ends
	}
	return t.latest
}
