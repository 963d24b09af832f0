package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// A target is what the load is played on.
type target struct {
	name      string
	relay     bool
	dir       string     // where its store is
	urls      []string   // players take them in turn
	instances []*process // none if the server is someone else's
	redis     *process
	links     []*slowLink // to Redis
	pprof     string
}

// A starter starts a target, which may keep files in dir.
type starter func(ctx context.Context, dir string) (*target, error)

// with has a target for as long as play takes.
func (start starter) with(ctx context.Context, play func(*target) error) error {
	dir, err := os.MkdirTemp("", "loadtest")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	t, err := start(ctx, dir)
	if err != nil {
		return err
	}
	defer t.stop()
	t.dir = dir
	return play(t)
}

// A server says how the game is run. The zero server is one instance on SQLite, with no limits.
type server struct {
	name, url, program, profile string

	redis     bool
	instances int
	distances []time.Duration // the round trip to Redis, for each of the first instances
	limited   bool            // by the default limits
	flags     []string        // more, for each instance
}

func startRelay(ctx context.Context, _ string) (*target, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	address, err := freeAddress(ctx)
	if err != nil {
		return nil, err
	}
	relay := &process{program: self, env: []string{relayVariable + "=" + address}, address: address}
	return &target{name: "relay", relay: true, urls: []string{"http://" + address}, instances: []*process{relay}}, relay.start(ctx)
}

func (s server) start(ctx context.Context, dir string) (_ *target, err error) {
	t := &target{name: s.name}
	if s.url != "" {
		t.urls = []string{strings.TrimSuffix(s.url, "/")}
		return t, nil
	}
	defer func() {
		if err != nil {
			t.stop()
		}
	}()
	program := cmp.Or(s.program, filepath.Join(dir, "lianlian"))
	if s.program == "" {
		if output, err := exec.CommandContext(ctx, "go", "build", "-o", program, "lianlian/cmd/lianlian").CombinedOutput(); err != nil {
			return nil, fmt.Errorf("building the server: %w\n%sRun this in the project, or name a --program", err, output)
		}
	}
	if s.redis {
		if t.redis, err = startRedis(ctx, dir); err != nil {
			return nil, err
		}
	}
	for i := range max(1, s.instances) {
		p := &process{program: program}
		if p.address, err = freeAddress(ctx); err != nil {
			return nil, err
		}
		p.args = append([]string{"--listen", p.address}, s.flags...)
		if !s.limited {
			p.args = append(p.args, "--no-rate-limits", "--max-sockets", "1000000")
		}
		switch {
		case !s.redis:
			p.args = append(p.args, "--data", dir)
		case i < len(s.distances):
			link, err := startSlowLink(ctx, t.redis.address, s.distances[i])
			if err != nil {
				return nil, err
			}
			t.links, p.args = append(t.links, link), append(p.args, "--redis", "redis://"+link.Addr().String())
		default:
			p.args = append(p.args, "--redis", "redis://"+t.redis.address)
		}
		if i == 0 && s.profile != "" {
			if t.pprof, err = freeAddress(ctx); err != nil {
				return nil, err
			}
			p.args = append(p.args, "--metrics", t.pprof)
		}
		if err := p.start(ctx); err != nil {
			return nil, err
		}
		t.instances, t.urls = append(t.instances, p), append(t.urls, "http://"+p.address)
	}
	return t, nil
}

func startRedis(ctx context.Context, dir string) (*process, error) {
	address, err := freeAddress(ctx)
	if err != nil {
		return nil, err
	}
	host, port, _ := net.SplitHostPort(address) // a listener made it
	p := &process{
		program: cmp.Or(os.Getenv("REDIS_SERVER"), "redis-server"), address: address,
		args: []string{"--bind", host, "--port", port, "--dir", dir, "--save", ""},
	}
	return p, p.start(ctx)
}

func freeAddress(ctx context.Context) (string, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

func (t *target) stop() {
	for _, p := range t.instances {
		p.kill()
	}
	for _, link := range t.links {
		_ = link.Close() // its connections have ended with the instances
	}
	if t.redis != nil {
		t.redis.kill()
	}
}

// saveProfile does nothing unless one was asked for.
func (t *target) saveProfile(ctx context.Context, query, file string) error {
	if t.pprof == "" {
		return nil
	}
	profile, err := request(ctx, http.MethodGet, "http://"+t.pprof+"/debug/pprof/"+query, "")
	if err != nil {
		return err
	}
	return os.WriteFile(file, profile, 0o600)
}

func request(ctx context.Context, method, url, body string) ([]byte, error) {
	r, err := http.NewRequestWithContext(ctx, method, url, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	r.Close = true // or the server's memory would hold connections that are no player's
	response, err := (&http.Client{Timeout: time.Hour}).Do(r)
	if err != nil {
		return nil, err
	}
	answer, err := io.ReadAll(response.Body)
	if err = errors.Join(err, response.Body.Close()); err == nil && response.StatusCode >= http.StatusBadRequest {
		err = fmt.Errorf("%s gave %s: %.200s", url, response.Status, answer)
	}
	return answer, err
}
