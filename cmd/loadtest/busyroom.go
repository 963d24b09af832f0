package main

import (
	"context"
	"io"
	"time"

	"golang.org/x/sync/errgroup"
)

var busyRoom = &scenario{
	name:  "busy-room",
	about: "a sprint of 48 claims 1,200 pairs a second, on a server where 100 other rooms claim as many between them",
	play: func(ctx context.Context, t *target, progress io.Writer) ([]figure, error) {
		s := sprint{players: 48, rate: 1200, duration: 10 * time.Second}
		others := options{load: load{rooms: 100, players: 4, rate: 12, duration: s.duration + 3*time.Second}}
		var (
			playing errgroup.Group
			rest    result
		)
		playing.Go(func() (err error) {
			rest, err = others.trial(ctx, t, progress)
			return err
		})
		sleepUntil(ctx, time.Now().Add(startUp+others.ramp()+time.Second))
		var tallies []tally
		playing.Go(func() (err error) {
			tallies, err = s.play(ctx, t)
			return err
		})
		if err := playing.Wait(); err != nil {
			return nil, err
		}
		return []figure{
			measured("claims a second", s.perSecond(&tallies[0].taken)).atLeast(1000),
			measured("answered unavailable", float64(tallies[0].unavailable.Load())).atMost(0),
			measured("the other rooms' p99, ms", rest.percentile(99)),
		}, nil
	},
}
