// Package groupcommit turns many callers' writes into few batches, for the stores to
// share. A commit or a round trip costs far more than one more write within it.
package groupcommit

import (
	"context"
	"errors"
	"time"
)

const (
	// period is how long a busy queue gathers each batch.
	period = 4 * time.Millisecond

	// maxBatch keeps a batch's first write from waiting long for its last.
	maxBatch = 256
)

// ErrClosed means that the queue has been closed.
var ErrClosed = errors.New("the store is closed")

// A Request is one caller's write.
type Request[T any] struct {
	Write  T
	result chan error
}

// Answer must be called once, and doesn't block.
func (r Request[T]) Answer(err error) { r.result <- err }

// A Queue passes a write on at once while they come singly, and gathers them once
// they come together.
type Queue[T any] struct {
	requests        chan Request[T]
	closing, closed chan struct{}
}

// Start returns a queue that gives its batches to handle, one at a time.
func Start[T any](handle func([]Request[T])) *Queue[T] {
	q := &Queue[T]{make(chan Request[T], maxBatch), make(chan struct{}), make(chan struct{})}
	go q.run(handle)
	return q
}

// Do returns the answer to a write. If ctx ends first, it may still be made.
func (q *Queue[T]) Do(ctx context.Context, write T) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	result := make(chan error, 1)
	for requests := q.requests; ; requests = nil {
		select {
		case requests <- Request[T]{write, result}:
		case err := <-result:
			return err
		case <-q.closed:
			return ErrClosed
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (q *Queue[T]) run(handle func([]Request[T])) {
	defer close(q.closed)
	for next := time.Now(); ; {
		select {
		case <-q.closing:
			return
		case first := <-q.requests:
			if len(q.requests) < maxBatch/2 {
				time.Sleep(time.Until(next))
			}
			batch := make([]Request[T], min(1+len(q.requests), maxBatch))
			batch[0] = first
			for i := 1; i < len(batch); i++ {
				batch[i] = <-q.requests
			}
			if len(batch) > 1 {
				next = time.Now().Add(period)
			}
			handle(batch)
		}
	}
}

// Close returns once handle has been called for the last time.
func (q *Queue[T]) Close() {
	close(q.closing)
	<-q.closed
}
