package main

import (
	"context"
	"errors"
	"io"
	"net/http"
	"sync/atomic"
)

var hogLookups = &scenario{
	name:   "hog-lookups",
	about:  "one address looks up a half-played sprint of 32 on 20×30, 1,000 times at once",
	server: limitedServer(),
	play: func(ctx context.Context, t *target, progress io.Writer) ([]figure, error) {
		ctx, hangUp := context.WithCancel(ctx)
		defer hangUp()
		code, err := halfPlayedSprint(ctx, &address{url: t.urls[0], name: otherAddress})
		if err != nil {
			return nil, err
		}
		const lookups = 1000
		var answered, limited atomic.Int64
		hog := &address{url: t.urls[0], name: hogAddress}
		figures, grew, err := besideQuietRoom(ctx, t, progress, shortHog, func(ctx context.Context) error {
			return together(lookups, func(int) error {
				if err := hog.request(ctx, http.MethodGet, "/api/rooms/"+code, "", io.Discard); err == nil {
					answered.Add(1)
				} else if errors.Is(err, errLimited) {
					limited.Add(1)
				}
				return nil
			})
		})
		return append(figures,
			measured("more memory, MB", grew).atMost(100),
			measured("lookups answered", float64(answered.Load())),
			measured("neither answered nor given 429", float64(lookups-answered.Load()-limited.Load())).atMost(0),
		), err
	},
}

func halfPlayedSprint(ctx context.Context, players *address) (code string, err error) {
	if code, err = players.makeRoom(ctx, `{"mode":"sprint","rows":20,"cols":30,"countdown":0}`); err != nil {
		return "", err
	}
	clients := make([]*client, 32)
	for i := range clients {
		if clients[i], err = players.join(ctx, code); err != nil {
			return "", err
		}
	}
	round, order, err := clients[0].deal()
	if err != nil {
		return "", err
	}
	return code, together(len(clients), func(i int) error {
		defer func() { go clients[i].listen(ignore) }()
		return players.claimAll(ctx, clients[i], round, order[:len(order)/2])
	})
}
