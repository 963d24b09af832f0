// Package gather asks about several things at once, so that a distant store doesn't take a round
// trip for each.
package gather

import (
	"context"

	"golang.org/x/sync/errgroup"
)

const atOnce = 16

// Each returns the answers in the order of the things, and the first error.
func Each[T, R any](ctx context.Context, things []T, about func(context.Context, T) (R, error)) ([]R, error) {
	answers := make([]R, len(things))
	asking, ctx := errgroup.WithContext(ctx)
	asking.SetLimit(atOnce)
	for i, thing := range things {
		asking.Go(func() (err error) {
			answers[i], err = about(ctx, thing)
			return err
		})
	}
	return answers, asking.Wait()
}
