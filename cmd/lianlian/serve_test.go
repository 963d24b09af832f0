package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// start serves until the test ends, and returns the address that is printed.
func start(t *testing.T, environment map[string]string, args ...string) string {
	t.Helper()
	printed, stdout := io.Pipe()
	exited := make(chan int)
	go func() {
		code := run(t.Context(), args, func(name string) string { return environment[name] }, stdout, t.Output())
		stdout.Close()
		exited <- code
	}()
	t.Cleanup(func() {
		if code := <-exited; code != 0 {
			t.Errorf("the server stopped with %d", code)
		}
	})
	var address string
	for lines := bufio.NewScanner(printed); lines.Scan() && !strings.Contains(lines.Text(), "Ctrl+C"); {
		address += regexp.MustCompile(`http://localhost\S+`).FindString(lines.Text())
	}
	return address
}

func TestThePrintedAddressServesTheGame(t *testing.T) {
	data := t.TempDir()
	environment := map[string]string{"LIANLIAN_DATA": data, "LIANLIAN_BASE_PATH": "/play", "LIANLIAN_LISTEN": "overruled"}
	address := start(t, environment, "--listen", "127.0.0.1:0")
	response, err := http.Post(address+"api/rooms", "application/json", nil)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if !strings.HasSuffix(address, "/play/") || response.StatusCode != http.StatusCreated {
		t.Errorf("making a room at %s gave %s", address, response.Status)
	}
	if _, err := os.Stat(filepath.Join(data, "lianlian.db")); err != nil {
		t.Error(err)
	}
}

func TestAFailureToStartNamesItsCause(t *testing.T) {
	busyData, file := t.TempDir(), filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	busyPort := strings.Trim(strings.TrimPrefix(start(t, nil, "--listen=127.0.0.1:0", "--data", busyData), "http://localhost:"), "/")

	for _, test := range []struct {
		args []string
		code int
		want string
	}{
		{[]string{"--listen", "127.0.0.1:" + busyPort, "--data", busyData}, 1, "port " + busyPort + " is already in use"},
		{[]string{"--data", busyData}, 1, "another lianlian is using this data folder"},
		{[]string{"--data", file}, 1, "not a directory"},
		{[]string{"--listen", "localhost"}, 1, "is not a host and port"},
		{[]string{"--base-path", "/{x}"}, 1, "the base path"},
		{[]string{"--redis", "redis://:s3cr3t@127.0.0.1:" + busyPort}, 1, "can't use the Redis at 127.0.0.1:" + busyPort},
		{[]string{"--redis", "redis://127.0.0.1:" + busyPort, "--redis-prefix", "{a}"}, 1, "prefix"},
		{[]string{"redis://:s3cr3t@127.0.0.1"}, 2, "needs --redis"},
		{[]string{"--port", "80"}, 2, "--help"},
		{[]string{"chekc"}, 2, `no command "chekc"`},
	} {
		var stderr strings.Builder
		args := append([]string{"--listen", "127.0.0.1:0", "--data", t.TempDir()}, test.args...)
		code := run(t.Context(), args, func(string) string { return "" }, io.Discard, &stderr)
		if code != test.code || !strings.Contains(stderr.String(), test.want) || strings.Contains(stderr.String(), "s3cr3t") {
			t.Errorf("%q gave %d and %q, want %d and %q", test.args, code, &stderr, test.code, test.want)
		}
	}
}

func TestOptions(t *testing.T) {
	if o, err := parseOptions([]string{"--listen", "9000"}, func(string) string { return "" }); o.listen != ":9000" || err != nil {
		t.Errorf("a bare port gave %q, %v", o.listen, err)
	}
	if _, err := parseOptions(nil, func(string) string { return "maybe" }); err == nil || !strings.Contains(err.Error(), `LIANLIAN_NO_RATE_LIMITS can't be "maybe"`) {
		t.Errorf("a bad variable gave %v", err)
	}

	var help strings.Builder
	code := run(context.Background(), []string{"--help"}, func(string) string { return "" }, &help, io.Discard)
	if !regexp.MustCompile(`--listen ADDR +LIANLIAN_LISTEN\n.*\n +default: :8080`).MatchString(help.String()) || code != 0 {
		t.Errorf("--help gave %d and\n%s", code, &help)
	}
}

func TestTheHomeAddressIsTheOneAPhoneCanReach(t *testing.T) {
	on := func(iface, ip string) networkAddress { return networkAddress{iface, netip.MustParseAddr(ip)} }
	for want, addresses := range map[string][]networkAddress{
		"192.168.1.20": {on("docker0", "172.17.0.1"), on("eth0", "10.1.2.3"), on("wlan0", "192.168.1.20")},
		"10.0.0.7":     {on("virbr0", "192.168.122.1"), on("tailscale0", "100.64.0.1"), on("en0", "10.0.0.7")},
		"172.20.10.2":  {on("vEthernet (WSL)", "172.18.0.1"), on("Wi-Fi", "172.20.10.2")},
		"203.0.113.5":  {on("docker0", "172.17.0.1"), on("eth0", "203.0.113.5")},
		"invalid IP":   {on("docker0", "172.17.0.1")},
	} {
		if got := likeliestHome(addresses).String(); got != want {
			t.Errorf("of %v it chose %s, want %s", addresses, got, want)
		}
	}
}

func TestStartUpPrintsTheAddressesThatWork(t *testing.T) {
	for bound, want := range map[string]string{
		"127.0.0.1:8080":    "this machine: http://localhost:8080/ Other devices can't",
		"[::1]:8080":        "this machine: http://[::1]:8080/ Other devices can't",
		"192.168.1.20:8080": "friends. On the same Wi-Fi: http://192.168.1.20:8080/ Rooms",
	} {
		var printed strings.Builder
		printAddresses(&printed, netip.MustParseAddrPort(bound), "/", "here")
		if !strings.Contains(strings.Join(strings.Fields(printed.String()), " "), want) {
			t.Errorf("on %s it printed\n%s", bound, &printed)
		}
	}
}
