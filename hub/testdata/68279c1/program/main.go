// This program was written against release 68279c1, and must go on working as it is. It plays a
// round by the rules alone, and another through a hub on a store of its own.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"

	"github.com/gorilla/websocket"

	"lianlian/engine"
	"lianlian/hub"
	"lianlian/room"
	"lianlian/room/store"
	"lianlian/room/store/redis"
	"lianlian/room/store/sqlite"
	"lianlian/web"
)

const (
	boardText = "1 2 1\n3 3 2"
	settings  = `{"board":"1 2 1\n3 3 2", "countdown":0}`
	token     = "the-secret-token-of-a-program"
)

func main() {
	ctx, dir := context.Background(), os.Args[1]
	order := solve()
	playByTheRules(order)
	playThroughAHub(ctx, filepath.Join(dir, "first"), order)

	var backup bytes.Buffer
	fmt.Println("backed up:", must(sqlite.Backup(ctx, filepath.Join(dir, "first"), &backup)))
	check(must(sqlite.Open(ctx, filepath.Join(dir, "second"), store.Retention{})).Close())
	restored, of, err := sqlite.Restore(ctx, filepath.Join(dir, "second"), &backup)
	fmt.Println("restored:", restored, "of", of, err)

	_, err = redis.Open(ctx, redis.Config{URL: "not a URL"})
	fmt.Println("bad Redis URL:", errors.Is(err, redis.ErrConfig))
	fmt.Println("client:", must(fs.Stat(web.Files(), "index.html")).Name())
}

func solve() []engine.Pair {
	board := must(engine.NewBoard(must(engine.ParseLayout(boardText, 30)), true))
	fmt.Println("path:", must(board.Connect(1, 3)).Cells())
	_, err := board.Connect(1, 2)
	fmt.Println("different kinds:", errors.Is(err, engine.ErrDifferentKinds))
	fmt.Println("dealt:", must(engine.Deal(engine.DealSpec{Rows: 4, Cols: 6, Ring: true}, 1)).Len())
	return must(board.Solve(1000))
}

func playByTheRules(order []engine.Pair) {
	r, mei := must(room.New(room.NewCode(1), []byte(settings))), must(room.Identify(token))
	now := room.Time(1_800_000_000_000)
	do := func(c room.Command) {
		events := must(r.Decide(c, now, 1))
		for _, e := range must(room.DecodeEvents(room.EncodeEvents(events))) {
			check(r.Apply(e))
		}
	}
	do(room.Join{Player: mei, Name: "Mei", Conn: room.Conn{Process: "program", ID: 1, Since: now}})
	do(room.Start{Player: mei})
	for _, pair := range order {
		now += 1000
		do(room.Claim{Player: mei, Round: 1, A: pair.A, B: pair.B, Arrived: now})
	}
	for range 10 {
		if due, ok := r.Due(); ok && r.Settling() {
			now = max(now, due)
			do(room.Tick{})
		}
	}
	var view struct{ Standings []standing }
	check(json.Unmarshal(must(room.FromCheckpoint(r.Checkpoint())).View(), &view))
	fmt.Println("by the rules:", view.Standings)
}

type standing struct {
	Name        string
	Score, Rank int
}

func playThroughAHub(ctx context.Context, dir string, order []engine.Pair) {
	inner := must(sqlite.Open(ctx, dir, store.Retention{}))
	own := &countingStore{records: records{inner}, inner: inner}
	defer func() { check(own.Close()) }()
	h := must(hub.New(hub.Config{Store: own, BasePath: "/play"}))
	defer h.Close()
	server := httptest.NewUnstartedServer(nil)
	server.Config = h.Server()
	server.Start()
	defer server.Close()

	response := must(http.Post(server.URL+h.BasePath()+"api/rooms", "application/json", strings.NewReader(settings)))
	defer response.Body.Close()
	var created struct{ Code string }
	check(json.NewDecoder(response.Body).Decode(&created))

	conn, _, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(server.URL, "http")+h.BasePath()+"ws/"+created.Code, nil)
	check(err)
	defer conn.Close()
	check(conn.WriteJSON(map[string]any{"type": "join", "id": 1, "token": token, "name": "Mei"}))
	check(conn.WriteJSON(map[string]any{"type": "start", "id": 2}))
	for i, pair := range order {
		check(conn.WriteJSON(map[string]any{"type": "claim", "id": 3 + i, "round": 1, "a": pair.A, "b": pair.B}))
	}
	for {
		var batch []struct {
			Type, Message string
			Standings     []standing
		}
		check(conn.ReadJSON(&batch))
		for _, m := range batch {
			switch m.Type {
			case "refused":
				panic(m.Message)
			case "finished":
				fmt.Println("through a hub:", m.Standings, own.appends.Load() > 0)
				return
			}
		}
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}
