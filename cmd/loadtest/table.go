package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"lianlian/engine"
)

// pairsPerRound is that of the default board, 8×14.
const pairsPerRound = 56

// A table is one room and all who are in it. Its players take turns to claim.
type table struct {
	trial   *trial
	relay   bool
	code    string
	players []*player // and then the spectators; the first is the host

	news    chan []byte // what the host hears that moves the game on
	claims  atomic.Int64
	planned [256]atomic.Int64 // when the latest claims were due, since the trial began
}

func (tr *trial) seatTable(ctx context.Context, number int) (*table, error) {
	urls := tr.target.urls
	t := &table{trial: tr, relay: tr.target.relay, code: fmt.Sprint(number), news: make(chan []byte, 8)}
	if !t.relay {
		var err error
		if t.code, err = makeRoom(ctx, urls[number%len(urls)], `{"countdown":0}`); err != nil {
			return t, err
		}
	}
	for i := range tr.players + tr.spectators {
		t.players = append(t.players, &player{table: t, client: client{url: urls[(number+i)%len(urls)], code: t.code, relay: t.relay, watch: i >= tr.players}})
	}
	for _, p := range t.players {
		if err := p.enter(ctx); err != nil {
			return t, err
		}
	}
	return t, nil
}

func makeRoom(ctx context.Context, url, settings string) (code string, err error) {
	var created struct{ Code string }
	answer, err := request(ctx, http.MethodPost, url+"/api/rooms", settings)
	if err == nil {
		err = json.Unmarshal(answer, &created)
	}
	if err != nil {
		return "", fmt.Errorf("making a room: %w", err)
	}
	return created.Code, nil
}

func (t *table) notice(kind string, message []byte) {
	switch kind {
	case "started":
		t.news <- whole(message)
	case "matched", "finished":
		t.news <- nil
	}
}

// await returns the next news. It doesn't give up when the trial ends, since the last
// claims must be heard too.
func (t *table) await(what string) ([]byte, error) {
	select {
	case message := <-t.news:
		return message, nil
	case <-time.After(timeout):
		return nil, fmt.Errorf("room %s waited %v for %s", t.code, timeout, what)
	}
}

func (t *table) plannedTime(claim int64) time.Time {
	return t.trial.began.Add(time.Duration(t.planned[claim%int64(len(t.planned))].Load()))
}

// play claims pairs on a fixed schedule until ctx ends. A claim that goes out late,
// because the one before it was slow, is still timed from when it was due.
func (t *table) play(ctx context.Context, due time.Time) error {
	period := t.trial.period()
	for sleepUntil(ctx, due) {
		round, order, err := t.deal()
		if err != nil {
			return err
		}
		// Nobody claims between rounds, so the turns that fell there are not owed.
		for due.Before(time.Now()) {
			due = due.Add(period)
		}
		for _, pair := range order {
			if !sleepUntil(ctx, due) {
				return nil
			}
			if err := t.claim(round, pair, due); err != nil {
				return err
			}
			due = due.Add(period)
		}
		if !t.relay {
			if _, err := t.await("the result"); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *table) claim(round int, pair engine.Pair, due time.Time) error {
	n := t.claims.Add(1) - 1
	t.planned[n%int64(len(t.planned))].Store(int64(due.Sub(t.trial.began)))
	err := t.players[n%int64(t.trial.players)].claim(n, round, pair)
	if err == nil {
		_, err = t.await("a pair")
	}
	return err
}

// deal starts a round, and works out how to clear its board.
func (t *table) deal() (round int, order []engine.Pair, err error) {
	if t.relay {
		return 1, make([]engine.Pair, pairsPerRound), nil
	}
	if err := t.players[0].send(`{"type":"start"}`); err != nil {
		return 0, nil, err
	}
	message, err := t.await("a deal")
	if err != nil {
		return 0, nil, err
	}
	return solve(message)
}

// solve works out how to clear the board that a started event deals.
func solve(message []byte) (round int, order []engine.Pair, err error) {
	var started struct {
		Round int
		Board engine.Layout
	}
	if err := json.Unmarshal(message, &started); err != nil {
		return 0, nil, fmt.Errorf("reading a deal: %w", err)
	}
	board, err := engine.NewBoard(started.Board, true)
	if err == nil {
		order, err = board.Solve(100_000_000)
	}
	return started.Round, order, err
}

// sleepUntil reports whether ctx is still alive.
func sleepUntil(ctx context.Context, at time.Time) bool {
	select {
	case <-time.After(time.Until(at)):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}
