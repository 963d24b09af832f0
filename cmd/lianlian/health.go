package main

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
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
	scheme := "http://"
	if o.domain != "" {
		scheme = "https://"
	}
	request, err := http.NewRequestWithContext(ctx, "GET", scheme+net.JoinHostPort(host, port)+"/readyz", nil)
	if err != nil {
		return err
	}
	direct := http.Client{Timeout: healthTimeout, Transport: &http.Transport{ // whatever HTTP_PROXY says
		DisableKeepAlives: true,
		// It sends no secret, and the authority may be a private one that only the players trust.
		TLSClientConfig: &tls.Config{ServerName: o.domain, InsecureSkipVerify: true},
	}}
	response, err := direct.Do(request)
	if refusal, ok := errors.AsType[*net.OpError](err); ok && refusal.Op == "remote error" { // a TLS alert
		return fmt.Errorf("not ready: the server has no certificate for %s; its log says why", o.domain)
	} else if err != nil {
		return fmt.Errorf("no server answers: %w\nIf it is running, give this command the same --listen and --domain", err)
	}
	defer response.Body.Close()
	if response.TLS != nil && time.Now().After(response.TLS.PeerCertificates[0].NotAfter) {
		return errors.New("not ready: the certificate has expired; the server's log says why")
	}
	if response.StatusCode == http.StatusBadRequest { // what HTTPS says to plain HTTP
		return errors.New("the server refused the request\nIf it serves HTTPS, give this command the same --domain")
	}
	if response.StatusCode != http.StatusOK {
		why, _ := io.ReadAll(io.LimitReader(response.Body, 100))
		return fmt.Errorf("not ready: %s", bytes.TrimSpace(why))
	}
	fmt.Fprintln(c.out, "ready")
	return nil
}
