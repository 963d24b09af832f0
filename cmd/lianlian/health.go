package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"
)

const healthTimeout = 3 * time.Second

// health asks readyz, for a container that has no other program to ask with.
func health(ctx context.Context, o options, c console) error {
	host, port, _ := net.SplitHostPort(o.listen) // the flag has been checked
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	request, err := http.NewRequestWithContext(ctx, "GET", "http://"+net.JoinHostPort(host, port)+"/readyz", nil)
	if err != nil {
		return err
	}
	direct := http.Client{Timeout: healthTimeout, Transport: &http.Transport{DisableKeepAlives: true}} // whatever HTTP_PROXY says
	response, err := direct.Do(request)
	if err != nil {
		return fmt.Errorf("no server answers: %w\nIf it is running, give this command the same --listen", err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		why, _ := io.ReadAll(io.LimitReader(response.Body, 100))
		return fmt.Errorf("not ready: %s", bytes.TrimSpace(why))
	}
	fmt.Fprintln(c.out, "ready")
	return nil
}
