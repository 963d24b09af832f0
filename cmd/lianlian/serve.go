package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"time"

	"lianlian/hub"
	"lianlian/room/store"
	"lianlian/room/store/redis"
	"lianlian/room/store/sqlite"
)

const (
	headerTimeout   = 10 * time.Second
	idleTimeout     = 2 * time.Minute
	maxHeaderBytes  = 32 << 10
	shutdownTimeout = 3 * time.Second
)

func serve(ctx context.Context, opts options, stdout, stderr io.Writer) (err error) {
	logger := slog.New(slog.NewTextHandler(stderr, nil))

	// Listen first: to someone who ran the command twice, the port is the news.
	listener, err := listen(ctx, opts.listen)
	if err != nil {
		return err
	}
	defer listener.Close()
	bound := listener.Addr().(*net.TCPAddr).AddrPort()

	rooms, where, err := openStore(ctx, opts)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, rooms.Close()) }()

	game, err := hub.New(hub.Config{
		Store:        rooms,
		Logger:       logger,
		BasePath:     opts.basePath,
		HomeAddress:  func() (netip.AddrPort, bool) { return homeAddress(bound) },
		NoRateLimits: opts.noRateLimits,
	})
	if err != nil {
		return err
	}
	server := &http.Server{
		Handler:           game,
		ReadHeaderTimeout: headerTimeout,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
		ErrorLog:          slog.NewLogLogger(logger.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	printAddresses(stdout, bound, game.BasePath(), where)

	select {
	case err = <-failed:
	case <-ctx.Done():
		if opts.redis != "" { // or there is no other instance to send players to
			game.Drain()
			time.Sleep(opts.drain)
		}
	}
	game.Close()
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	if server.Shutdown(grace) != nil {
		// Browsers open connections that they never use. That is no failure.
		err = errors.Join(err, server.Close())
	}
	return err
}

// openStore also returns where the rooms are, for people to read.
func openStore(ctx context.Context, opts options) (store.Store, string, error) {
	if opts.redis != "" {
		rooms, err := redis.Open(ctx, redis.Config{URL: opts.redis, Prefix: opts.redisPrefix})
		return rooms, fmt.Sprint(rooms), err
	}
	if opts.data == "" {
		return nil, "", errors.New("this user has no home folder to keep rooms in; name a folder with --data")
	}
	rooms, err := sqlite.Open(ctx, opts.data)
	if err != nil {
		return nil, "", fmt.Errorf("can't keep rooms in %w\nName another folder with --data", err)
	}
	return rooms, opts.data, nil
}

func printAddresses(w io.Writer, bound netip.AddrPort, base, where string) {
	fmt.Fprint(w, "lianlian is running. Open it, then invite your friends.\n\n")
	if local, ok := localAddress(bound); ok {
		fmt.Fprintf(w, "  On this machine:    http://%s%s\n", local, base)
	}
	if home, ok := homeAddress(bound); ok {
		fmt.Fprintf(w, "  On the same Wi-Fi:  http://%s%s\n", home, base)
	} else {
		fmt.Fprint(w, "  Other devices can't reach it directly: it listens on no network that they could be on.\n")
	}
	fmt.Fprintf(w, "\nRooms are kept in %s. Ctrl+C stops it.\n", where)
}
