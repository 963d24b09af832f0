package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"sync/atomic"
	"time"
)

const smallestBoard = `{"board":"1 1","countdown":0}`

var hogStore = &scenario{
	name:   "hog-store",
	about:  "one address makes rooms and replays without end, where the store keeps 500 of each",
	server: limitedServer("--max-rooms", "500", "--max-replays", "500"),
	play: func(ctx context.Context, t *target, progress io.Writer) ([]figure, error) {
		ctx, hangUp := context.WithCancel(ctx)
		defer hangUp()
		hog, other := &address{url: t.urls[0], name: hogAddress}, &address{url: t.urls[0], name: otherAddress}
		others, err := other.firstReplay(ctx)
		if err != nil {
			return nil, err
		}
		own, err := hog.firstReplay(ctx)
		if err != nil {
			return nil, err
		}
		var rooms, replays atomic.Int64
		figures, _, err := besideQuietRoom(ctx, t, progress, shortHog, func(ctx context.Context) error {
			return together(20, func(int) error { return hog.hoard(ctx, &rooms, &replays) })
		})
		_, refusal := other.makeRoom(ctx, "")
		lost := func(replay string) float64 {
			return oneIf(other.request(ctx, http.MethodGet, "/api/replays/"+replay, "", io.Discard) != nil)
		}
		return append(figures,
			measured("rooms that the hog made", float64(rooms.Load())),
			measured("replays that it made", float64(replays.Load())).atLeast(500),
			measured("its first replay is gone", lost(own)).atLeast(1),
			measured("another's older one is gone", lost(others)).atMost(0),
			measured("another's new room is refused", oneIf(refusal != nil)).atMost(0),
		), err
	},
}

func oneIf(so bool) float64 {
	if so {
		return 1
	}
	return 0
}

// hoard asks for a room, and plays a round in its first, in turn.
func (a *address) hoard(ctx context.Context, rooms, replays *atomic.Int64) error {
	c, err := a.host(ctx, smallestBoard)
	rooms.Add(1)
	for round, due := 1, time.Now(); err == nil && sleepUntil(ctx, due); round, due = round+1, due.Add(4*socketPeriod) {
		if _, refusal := a.makeRoom(ctx, ""); refusal == nil {
			rooms.Add(1)
		}
		if _, err = a.playRound(ctx, c, round); err == nil {
			replays.Add(1)
		}
	}
	return err
}

func (a *address) firstReplay(ctx context.Context) (id string, err error) {
	c, err := a.host(ctx, smallestBoard)
	if err != nil {
		return "", err
	}
	return a.playRound(ctx, c, 1)
}

// playRound clears the smallest board, and returns the round's replay.
func (a *address) playRound(ctx context.Context, c *client, round int) (id string, err error) {
	var finished struct{ Replay string }
	hear := func(kind string, message []byte) {
		if kind == "finished" {
			_ = json.Unmarshal(whole(message), &finished) // the server wrote it
		}
	}
	if err = a.insist(ctx, c, hear, `{"type":"start"}`); err == nil {
		err = a.insist(ctx, c, hear, fmt.Sprintf(`{"type":"claim","round":%d,"a":1,"b":2}`, round))
	}
	for err == nil && finished.Replay == "" {
		err = c.read(hear)
	}
	return finished.Replay, err
}
