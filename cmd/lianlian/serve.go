package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/netip"
	"os"
	"sync"
	"time"

	"lianlian/hub"
	"lianlian/room/store"
	"lianlian/room/store/redis"
	"lianlian/room/store/sqlite"
)

const shutdownTimeout = 3 * time.Second

// serve runs the game until ctx ends.
func serve(ctx context.Context, o options, c console) (err error) {
	config := o.hub
	config.Logger, config.Version = hub.RememberAdvice(o.logger(c.err)), version()
	slog.SetDefault(config.Logger) // for the stores, which are given none

	if unknown := o.unknownVariables(os.Environ()); unknown != nil {
		config.Logger.Warn("ignored variables that are no setting; lianlian --help lists those that are", "names", unknown)
	}

	// Listen first: to someone who ran the command twice, the port is the news.
	listener, err := listen(ctx, "--listen", o.listen)
	if err != nil {
		return err
	}
	defer listener.Close()
	bound := boundTo(listener)
	config.HomeAddress = func() (netip.AddrPort, bool) { return homeAddress(bound) }

	if o.metrics != "" {
		registry, stop, failure := serveMetrics(ctx, o.metrics, config.Logger)
		if failure != nil {
			return failure
		}
		defer func() { err = errors.Join(err, stop()) }()
		config.Metrics = registry
	}

	rooms, where, err := openStore(ctx, o)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, rooms.Close()) }()
	config.Store = rooms

	var secure *https
	if o.domain != "" {
		if secure, err = openHTTPS(ctx, o, bound, rooms, config.Logger); err != nil {
			return err
		}
		defer secure.close()
		config.PublicURL, config.Certificate = secure.publicURL, secure.keeper.Expiry
	}

	game, err := hub.New(config)
	if err != nil {
		return badSetting{err}
	}
	server := game.Server()
	address, accept := "http://"+listener.Addr().String(), func() error { return server.Serve(game.Listener(listener)) }
	if secure != nil {
		address, accept = secure.origin(), func() error { return secure.serve(ctx, game, server, listener) }
	}
	if o.logFormat == "json" || config.PublicURL != "" || len(config.TrustedProxies) > 0 { // and so on a server
		config.Logger.Info("serving", "url", address+game.BasePath(), "rooms", where, "version", version())
	} else {
		printAddresses(c.out, bound, game.BasePath(), where)
	}
	if o.redis == "" {
		o.drain = 0 // there is no other instance to send players to
	}
	return serveUntilStopped(ctx, game, server, accept, o.drain)
}

func serveUntilStopped(ctx context.Context, game *hub.Hub, server *http.Server, accept func() error, drain time.Duration) (err error) {
	var accepting sync.WaitGroup
	defer accepting.Wait()
	failed := make(chan error, 1)
	accepting.Go(func() { failed <- accept() })
	select {
	case err = <-failed:
	case <-ctx.Done():
		game.Drain()
		time.Sleep(drain)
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
func openStore(ctx context.Context, o options) (store.Store, string, error) {
	if o.redis != "" {
		rooms, err := redis.Open(ctx, redis.Config{URL: o.redis, Prefix: o.redisPrefix, Retention: o.retention})
		if errors.Is(err, redis.ErrConfig) {
			err = badSetting{err}
		}
		return rooms, fmt.Sprint(rooms), err
	}
	if o.data == "" {
		return nil, "", errors.New("this user has no home folder to keep rooms in; name a folder with --data")
	}
	rooms, err := sqlite.Open(ctx, o.data, o.retention)
	if err != nil {
		return nil, "", fmt.Errorf("can't keep rooms in %w", err)
	}
	return rooms, o.data, nil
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
