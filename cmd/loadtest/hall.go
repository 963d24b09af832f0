package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"
)

const (
	hallSize, smallHall = 300, 30
	hallBoard           = `"rows":5,"cols":8,"countdown":0`
	hallPairs           = 20

	// pairsBeforeFaults are taken in a second heat, and must still be there after them.
	pairsBeforeFaults = 3

	// outage is long enough for a browser to give up on its socket, and too short for the server to.
	outage = 11 * time.Second
)

func hallOn(name, where string, s server) *scenario {
	s.limited = true
	return &scenario{
		name: name, server: s, play: playHall,
		about: "a tournament of 300 behind one address, who each take a pair a second, on " + where + "; then a restart, and a silent drop",
	}
}

func playHall(ctx context.Context, t *target, progress io.Writer) ([]figure, error) {
	sleepUntil(ctx, time.Now().Add(startUp))
	const tournament = `{"mode":"tournament","heats":2,` + hallBoard + `}`
	var heats []heatFigures
	playOne := func(settings string, rooms, players int) (*crowd, error) {
		fmt.Fprintf(progress, "%s: rooms: %d, each with players: %d\n", t.name, rooms, players)
		c, err := gather(ctx, t, settings, rooms, players)
		if err == nil {
			err = c.playRound(ctx, hallPairs)
			heats = append(heats, c.figures())
		}
		return c, err
	}
	for _, small := range []struct {
		settings       string
		rooms, players int
	}{{`{"mode":"sprint",` + hallBoard + `}`, hallSize / 4, 4}, {tournament, 1, smallHall}} {
		c, err := playOne(small.settings, small.rooms, small.players)
		if c.leave(); err != nil {
			return nil, err
		}
	}
	c, err := playOne(tournament, 1, hallSize)
	defer c.leave()
	if err != nil {
		return nil, err
	}
	fours, few, all := heats[0], heats[1], heats[2]

	fmt.Fprintf(progress, "%s: a restart, and then a silent drop\n", t.name)
	if err := c.playRound(ctx, pairsBeforeFaults); err != nil {
		return nil, err
	}
	restarted, err := c.restart(ctx, t)
	if err != nil {
		return nil, err
	}
	returned, err := c.dropSilently(ctx)
	if err != nil {
		return nil, err
	}
	kept, err := pairsHeld(ctx, t.urls[0], c.guests[0].code)
	return []figure{
		measured("seconds for all to join", c.joined.Seconds()).atMost(10),
		measured("pairs refused or unheard", float64(all.lost)).atMost(0),
		measured("bytes a second to a phone, at most", all.bytesPerSecond).atMost(5000),
		measured("  as a percentage of that with 30 players", 100*all.bytesPerSecond/few.bytesPerSecond).atMost(150),
		measured("p99 from a claim to its answer, ms", all.p99),
		measured("  in 75 rooms of four", fours.p99),
		measured("  as a percentage of that", 100*all.p99/fours.p99).atMost(200),
		measured("seconds for all to return after a restart", restarted.Seconds()).atMost(10),
		measured("  and after a silent drop", returned.Seconds()).atMost(10),
		measured("pairs lost through both", float64(hallSize*pairsBeforeFaults-kept)).atMost(0),
	}, err
}

func (c *crowd) restart(ctx context.Context, t *target) (time.Duration, error) {
	killed := time.Now()
	for _, p := range t.instances {
		p.kill()
	}
	c.leave()
	var err error
	for _, p := range t.instances {
		err = errors.Join(err, p.start(ctx))
	}
	err = errors.Join(err, c.enter(ctx, everyGuest))
	return time.Since(killed), err
}

// dropSilently leaves the old sockets open and unread, as a network that has failed does.
func (c *crowd) dropSilently(ctx context.Context) (time.Duration, error) {
	for _, g := range c.guests {
		defer g.conn.Close()
		if err := g.conn.SetReadDeadline(time.Now()); err != nil {
			return 0, err
		}
	}
	c.listening.Wait()
	sleepUntil(ctx, time.Now().Add(outage))
	back := time.Now()
	err := c.enter(ctx, everyGuest)
	return time.Since(back), err
}

func pairsHeld(ctx context.Context, url, code string) (pairs int, err error) {
	var room struct{ Players []struct{ Score int } }
	answer, err := request(ctx, http.MethodGet, url+"/api/rooms/"+code, "")
	if err == nil {
		err = json.Unmarshal(answer, &room)
	}
	for _, p := range room.Players {
		pairs += p.Score
	}
	return pairs, err
}
