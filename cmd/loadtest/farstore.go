package main

import (
	"context"
	"io"
	"time"
)

var farStore = &scenario{
	name:   "far-store",
	about:  "a sprint of 30 claims 150 pairs a second, with Redis 50 ms away",
	server: server{redis: true, distances: []time.Duration{50 * time.Millisecond}},
	play: func(ctx context.Context, t *target, _ io.Writer) ([]figure, error) {
		s := sprint{players: 30, rate: 150, duration: 10 * time.Second}
		tallies, err := s.play(ctx, t)
		if err != nil {
			return nil, err
		}
		return []figure{
			measured("claims a second", s.perSecond(&tallies[0].taken)).atLeast(120),
			measured("answered unavailable", float64(tallies[0].unavailable.Load())).atMost(0),
			measured("refused otherwise", float64(tallies[0].refused.Load())).atMost(0),
		}, nil
	},
}
