// Yesterday is a server for the browser tests whose clock starts ten minutes before
// the last midnight. What is begun on it is a day old on the real server.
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
	behind time.Duration
}

func (s lateStore) Now() time.Time { return s.Store.Now().Add(-s.behind) }

func main() { log.Fatal(serve()) }

func serve() error {
	listen := flag.String("listen", "", "the address to serve on")
	data := flag.String("data", "", "the data folder")
	unlimited := flag.Bool("no-rate-limits", false, "lift the limits on how often")
	flag.Parse()

	s, err := sqlite.Open(context.Background(), *data, store.Retention{})
	if err != nil {
		return err
	}
	midnight := time.Now().Truncate(24 * time.Hour)
	h, err := hub.New(hub.Config{Store: lateStore{s, time.Since(midnight) + 10*time.Minute}, NoRateLimits: *unlimited, FastestDaily: time.Millisecond})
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
