package main

// A hog is one address that takes all that it can, under the default limits. The server is
// told which address that is by a header, as a proxy would tell it.

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	hogAddress, otherAddress = "203.0.113.1", "203.0.113.2"

	// A long hog outlasts its burst of time.
	shortHog, longHog = 10 * time.Second, 30 * time.Second

	quietRate = 50 // pairs a second, for enough samples

	// hogPause is how long a hog waits after a refusal, whatever that says.
	hogPause = 100 * time.Millisecond
)

func limitedServer(flags ...string) server {
	return server{limited: true, flags: append(flags, "--trusted-proxies", "loopback", "--log-level", "error")}
}

// besideQuietRoom times a quiet room alone, and then while hog runs until its context ends.
// It also returns by how many megabytes the server's memory grew.
func besideQuietRoom(ctx context.Context, t *target, progress io.Writer, duration time.Duration, hog func(context.Context) error) (_ []figure, grew float64, err error) {
	alone, err := quietP99(ctx, t, progress, shortHog)
	if err != nil {
		return nil, 0, err
	}
	var (
		playing errgroup.Group
		beside  float64
	)
	playing.Go(func() (err error) {
		beside, err = quietP99(ctx, t, progress, duration)
		return err
	})
	sleepUntil(ctx, time.Now().Add(startUp+load{rate: quietRate}.ramp()))
	hogging, stop := context.WithTimeout(ctx, duration)
	defer stop()
	before := costOf(t.instances...)
	playing.Go(func() error {
		if err := hog(hogging); hogging.Err() == nil {
			return err
		}
		return nil
	})
	peak := before.resident
	for sleepUntil(hogging, time.Now().Add(10*time.Millisecond)) {
		peak = max(peak, costOf(t.instances...).resident)
	}
	cpu := costOf(t.instances...).cpu - before.cpu
	if err := playing.Wait(); err != nil {
		return nil, 0, err
	}
	return []figure{
		measured("the quiet room's p99 alone, ms", alone),
		measured("its p99 beside the hog, ms", beside).atMost(max(25, 2*alone)),
		measured("the server's CPU, % of a core", 100*cpu.Seconds()/duration.Seconds()),
		measured("its greatest memory, MB", megabytes(peak)).atMost(1 << 10),
	}, megabytes(peak - before.resident), nil
}

var p99Row = regexp.MustCompile(`p99\D*([\d.]+)`)

// quietP99 plays one room from a process of its own, or it would be timing the hog's goroutines
// too. It fails if a claim is lost or refused.
func quietP99(ctx context.Context, t *target, progress io.Writer, duration time.Duration) (milliseconds float64, err error) {
	self, err := os.Executable()
	if err != nil {
		return 0, err
	}
	quiet := exec.CommandContext(ctx, self, "--url", t.urls[0], "--baseline=false", "--rooms", "1", "--players", "2",
		"--rate", fmt.Sprint(quietRate), "--duration", duration.String())
	quiet.Stderr = progress
	report, err := quiet.Output()
	row := p99Row.FindSubmatch(report)
	if err != nil || row == nil {
		return 0, errors.Join(fmt.Errorf("the quiet room reported:\n%s", report), err)
	}
	return strconv.ParseFloat(string(row[1]), 64)
}

func megabytes(bytes int64) float64 { return float64(bytes) / (1 << 20) }

// together runs so many at once, and returns the first error.
func together(n int, each func(i int) error) error {
	var all errgroup.Group
	for i := range n {
		all.Go(func() error { return each(i) })
	}
	return all.Wait()
}

// An address makes requests and opens sockets, and counts their answers.
type address struct {
	url, name    string
	done, denied atomic.Int64
}

func (a *address) figures() []figure {
	return []figure{measured("the hog's commands carried out", float64(a.done.Load())), measured("refused by a limit", float64(a.denied.Load()))}
}

var errLimited = errors.New("a limit refused it")

// request writes the answer's body to into.
func (a *address) request(ctx context.Context, method, path, body string, into io.Writer) error {
	r, err := http.NewRequestWithContext(ctx, method, a.url+path, strings.NewReader(body))
	if err != nil {
		return err
	}
	r.Close = true
	r.Header.Set("X-Forwarded-For", a.name)
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	switch {
	case response.StatusCode == http.StatusTooManyRequests:
		return errLimited
	case response.StatusCode >= http.StatusBadRequest:
		return fmt.Errorf("%s gave %s", path, response.Status)
	}
	_, err = io.Copy(into, response.Body)
	return err
}

func (a *address) makeRoom(ctx context.Context, settings string) (code string, err error) {
	var answer strings.Builder
	var created struct{ Code string }
	if err = a.request(ctx, http.MethodPost, "/api/rooms", settings, &answer); err == nil {
		err = json.Unmarshal([]byte(answer.String()), &created)
	}
	return created.Code, err
}

func (a *address) join(ctx context.Context, code string) (*client, error) {
	c := &client{url: a.url, code: code}
	return c, a.enter(ctx, c)
}

// enter joins on a socket that closes when ctx ends.
func (a *address) enter(ctx context.Context, c *client) error {
	c.address = a.name
	err := c.join(ctx, ignore)
	if err == nil {
		context.AfterFunc(ctx, func() { _ = c.conn.Close() })
	}
	return err
}

// host makes a room and joins it, however many tries that takes.
func (a *address) host(ctx context.Context, settings string) (c *client, err error) {
	for code := ""; ; {
		if code == "" {
			code, err = a.makeRoom(ctx, settings)
		}
		if code != "" {
			c, err = a.join(ctx, code)
		}
		if err == nil || !sleepUntil(ctx, time.Now().Add(hogPause)) {
			return c, err
		}
	}
}

// insist sends a command until it is carried out. Nothing else may be reading.
func (a *address) insist(ctx context.Context, c *client, hear listener, command string) error {
	for {
		err := c.send("%s", command)
		if err == nil {
			err = c.awaitAnswer(hear)
		}
		switch {
		case err == nil:
			a.done.Add(1)
			return nil
		case strings.Contains(err.Error(), `"rate_limited"`):
			a.denied.Add(1)
		case !strings.Contains(err.Error(), `"unavailable"`):
			return err
		}
		if !sleepUntil(ctx, time.Now().Add(hogPause)) {
			return ctx.Err()
		}
	}
}

// loop sends commands in turn until ctx ends, each once the last is answered and a period has passed.
func (a *address) loop(ctx context.Context, c *client, period time.Duration, commands ...string) error {
	for n, due := 0, time.Now(); sleepUntil(ctx, due); n, due = n+1, due.Add(period) {
		if err := a.insist(ctx, c, ignore, commands[n%len(commands)]); err != nil {
			return err
		}
	}
	return nil
}

func ignore(string, []byte) {}
