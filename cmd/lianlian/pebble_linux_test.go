package main

import (
	"crypto/x509"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"syscall"
	"testing"

	"lianlian/room/store/redistest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func onLoopback(port int) string { return fmt.Sprint("127.0.0.1:", port) }

// A process runs until it is stopped, or its test ends.
type process struct {
	printed *output
	signal  func(os.Signal) error
	stop    func() error
}

func spawn(t *testing.T, command *exec.Cmd) process {
	t.Helper()
	p := process{printed: new(output)}
	command.Stdout, command.Stderr = p.printed, p.printed
	if err := command.Start(); err != nil {
		t.Fatalf("make test installs what these tests need: %v", err)
	}
	p.signal = command.Process.Signal
	p.stop = sync.OnceValue(func() error {
		_ = p.signal(syscall.SIGTERM)
		return command.Wait()
	})
	t.Cleanup(func() {
		if _ = p.stop(); t.Failed() {
			t.Logf("%s printed:\n%s", command.Args[0], p.printed)
		}
	})
	return p
}

func awaitListening(t *testing.T, address string) {
	t.Helper()
	redistest.Await(t, "something to listen on "+address, func() bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})
}

// A pebble is Let's Encrypt's test authority. It validates for real, but its own DNS
// server keeps it to loopback.
type pebble struct {
	process
	directory string
	ownCert   string         // the file that a server must trust to talk to it
	roots     *x509.CertPool // what a browser must trust
}

type pebbleConfig struct {
	ports
	address string // of every name; "" for none
	seconds int    // that a certificate lasts; 0 for years
}

// ports are where a server listens, or where the authority looks for it.
type ports struct{ http, https int }

func freePorts(t *testing.T) ports { return ports{redistest.FreePort(t), redistest.FreePort(t)} }

func startPebble(t *testing.T, c pebbleConfig) pebble {
	t.Helper()
	if testing.Short() {
		t.Skip("slow")
	}
	free := func() string { return onLoopback(redistest.FreePort(t)) }
	dns, api, management := free(), free(), free()
	spawn(t, exec.Command("pebble-challtestsrv", "-dns01", dns, "-management", free(),
		"-defaultIPv4", c.address, "-defaultIPv6=", "-http01=", "-https01=", "-tlsalpn01="))

	cert, key := redistest.Certificate(t, "127.0.0.1")
	settings, err := json.Marshal(map[string]any{"pebble": map[string]any{
		"listenAddress": api, "managementListenAddress": management, "certificate": cert, "privateKey": key,
		"httpPort": c.http, "tlsPort": c.https, "certificateValidityPeriod": c.seconds,
	}})
	must(t, err)
	file := filepath.Join(t.TempDir(), "pebble.json")
	must(t, os.WriteFile(file, settings, 0o600))
	command := exec.Command("pebble", "-config", file, "-dnsserver", dns)
	command.Env = []string{"PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0", "PEBBLE_AUTHZREUSE=0"}
	p := pebble{process: spawn(t, command), directory: "https://" + api + "/dir", ownCert: cert, roots: x509.NewCertPool()}
	for _, address := range []string{dns, api, management} {
		awaitListening(t, address)
	}

	client := http.Client{Transport: &http.Transport{TLSClientConfig: unverified()}}
	response, err := client.Get("https://" + management + "/roots/0")
	must(t, err)
	defer response.Body.Close()
	root, err := io.ReadAll(response.Body)
	must(t, err)
	p.roots.AppendCertsFromPEM(root)
	return p
}
