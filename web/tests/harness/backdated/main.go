// Backdated is a server for the browser tests whose clock starts at a time that they give.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"net"
	"time"

	"lianlian/hub"
	"lianlian/room/store"
	"lianlian/room/store/sqlite"
)

type lateStore struct {
	store.Store
	store.Editor
	behind time.Duration
}

func (s lateStore) Now() time.Time { return s.Store.Now().Add(-s.behind) }

func main() { log.Fatal(serve()) }

func serve() error {
	listen := flag.String("listen", "", "the address to serve on")
	data := flag.String("data", "", "the data folder")
	unlimited := flag.Bool("no-rate-limits", false, "lift the limits on how often")
	at := flag.Int64("at", 0, "the time to start at, in Unix milliseconds")
	flag.Parse()

	s, err := sqlite.Open(context.Background(), *data, store.Retention{})
	if err != nil {
		return err
	}
	late := lateStore{s, s.(store.Editor), time.Since(time.UnixMilli(*at))}
	h, err := hub.New(hub.Config{Store: late, NoRateLimits: *unlimited, FastestDaily: time.Millisecond})
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", *listen)
	if err != nil {
		return err
	}
	fmt.Printf("http://%s/\n", listener.Addr())
	return h.Server().Serve(listener)
}
