package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"lianlian/engine"
)

// socketPeriod is as often as one socket may send a command.
const socketPeriod = time.Second / 40

var hogUndo = &scenario{
	name:   "hog-undo",
	about:  "50 sockets of one address loop undo and redo, 300 pairs into solo boards of 30×30 with gravity",
	server: limitedServer(),
	play: func(ctx context.Context, t *target, progress io.Writer) ([]figure, error) {
		ctx, hangUp := context.WithCancel(ctx)
		defer hangUp()
		hog, clients := &address{url: t.urls[0], name: hogAddress}, make([]*client, 50)
		err := together(len(clients), func(i int) (err error) {
			clients[i], err = hog.playAlone(ctx, 300)
			return err
		})
		if err != nil {
			return nil, err
		}
		hog = &address{url: hog.url, name: hog.name} // to count afresh
		figures, _, err := besideQuietRoom(ctx, t, progress, longHog, func(ctx context.Context) error {
			return together(len(clients), func(i int) error {
				c := &client{url: hog.url, code: clients[i].code, token: clients[i].token} // the first has gone silent by now
				if err := hog.enter(ctx, c); err != nil {
					return err
				}
				if err := hog.insist(ctx, c, ignore, `{"type":"pause","paused":false}`); err != nil {
					return err
				}
				return hog.loop(ctx, c, socketPeriod, `{"type":"undo"}`, `{"type":"redo"}`)
			})
		})
		return append(figures, hog.figures()...), err
	},
}

var hogBots = hogRooms("hog-bots", "one address starts 390 sprints of eight hard bots on 30×30 with gravity", 390,
	func(ctx context.Context, hog *address, c *client) error {
		for range 8 {
			if err := hog.insist(ctx, c, ignore, `{"type":"addBot","level":"hard"}`); err != nil {
				return err
			}
		}
		defer c.listen(ignore)
		return hog.insist(ctx, c, ignore, `{"type":"start"}`)
	})

var hogDeals = hogRooms("hog-deals", "100 sockets of one address start and stop sprints on 30×30 with gravity", 100,
	func(ctx context.Context, hog *address, c *client) error {
		return hog.loop(ctx, c, socketPeriod, `{"type":"start"}`, `{"type":"stop"}`)
	})

var hogCrowd = &scenario{
	name:   "hog-crowd",
	about:  "one address fills six rooms of 64, who all say as often as they may that they are ready, and then not",
	server: limitedServer(),
	play: func(ctx context.Context, t *target, progress io.Writer) ([]figure, error) {
		hog := &address{url: t.urls[0], name: hogAddress}
		figures, _, err := besideQuietRoom(ctx, t, progress, longHog, func(ctx context.Context) error {
			return together(6, func(int) error {
				code, err := hog.makeRoom(ctx, "")
				if err != nil {
					return err
				}
				return together(64, func(int) error {
					c, err := hog.join(ctx, code)
					if err != nil {
						return err
					}
					return hog.loop(ctx, c, 6*socketPeriod, `{"type":"ready","ready":true}`, `{"type":"ready","ready":false}`)
				})
			})
		})
		return append(figures, hog.figures()...), err
	},
}

// hogRooms returns a scenario in which a hog makes so many large rooms, and uses each.
func hogRooms(name, about string, rooms int, use func(context.Context, *address, *client) error) *scenario {
	play := func(ctx context.Context, t *target, progress io.Writer) ([]figure, error) {
		hog := &address{url: t.urls[0], name: hogAddress}
		figures, _, err := besideQuietRoom(ctx, t, progress, longHog, func(ctx context.Context) error {
			return together(rooms, func(int) error {
				c, err := hog.host(ctx, `{"mode":"sprint","rows":30,"cols":30,"gravity":"down","countdown":0}`)
				if err != nil {
					return err
				}
				return use(ctx, hog, c)
			})
		})
		return append(figures, hog.figures()...), err
	}
	return &scenario{name: name, about: about, server: limitedServer(), play: play}
}

// playAlone takes so many pairs in a new solo game.
func (a *address) playAlone(ctx context.Context, pairs int) (*client, error) {
	c, err := a.host(ctx, `{"mode":"solo","rows":30,"cols":30,"gravity":"down","difficulty":"easy","seed":1,"countdown":0}`)
	if err != nil {
		return nil, err
	}
	var started struct{ Board engine.Layout }
	err = a.insist(ctx, c, func(kind string, message []byte) {
		if kind == "started" {
			_ = json.Unmarshal(whole(message), &started) // or else it is no board below
		}
	}, `{"type":"start"}`)
	board, noBoard := engine.NewBoard(started.Board, true)
	if err := errors.Join(err, noBoard); err != nil {
		return nil, err
	}
	var order []engine.Pair
	for board = board.WithGravity("down"); len(order) < pairs && !board.Stuck() && err == nil; {
		for pair := range board.OpenPairs() {
			order = append(order, pair)
			break
		}
		last := order[len(order)-1]
		err = errors.Join(board.Remove(last.A, last.B), board.Move(board.Falls()))
	}
	return c, errors.Join(err, a.claimAll(ctx, c, 1, order))
}

func (a *address) claimAll(ctx context.Context, c *client, round int, order []engine.Pair) error {
	for _, pair := range order {
		if err := a.insist(ctx, c, ignore, fmt.Sprintf(`{"type":"claim","round":%d,"a":%d,"b":%d}`, round, pair.A, pair.B)); err != nil {
			return err
		}
	}
	return nil
}
