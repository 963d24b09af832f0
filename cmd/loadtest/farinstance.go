package main

import (
	"context"
	"io"
	"time"
)

var farInstance = &scenario{
	name:   "far-instance",
	about:  "a sprint of 64 claims 320 pairs a second on two instances, one of them 10 ms from Redis",
	server: server{redis: true, instances: 2, distances: []time.Duration{10 * time.Millisecond}},
	play: func(ctx context.Context, t *target, _ io.Writer) ([]figure, error) {
		tallies, err := sprint{players: 64, rate: 320, duration: 10 * time.Second}.play(ctx, t)
		if err != nil {
			return nil, err
		}
		far, near := &tallies[0], &tallies[1]
		return []figure{
			measured("the near one's claims", float64(near.taken.Load())),
			measured("the far one's claims", float64(far.taken.Load())),
			measured("  as a percentage of the near one's", 100*float64(far.taken.Load())/float64(near.taken.Load())).atLeast(80),
			measured("answered unavailable", float64(far.unavailable.Load()+near.unavailable.Load())).atMost(0),
		}, nil
	},
}
