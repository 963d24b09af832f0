package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"lianlian/room/store/redistest"
)

func TestMain(m *testing.M) {
	if os.Args[0] == "lianlian" { // a test has started this as a process of its own
		renewalCheckPeriod = 200 * time.Millisecond
		main()
	}
	// The server would warn of a stray variable of the developer's, and tests read its log.
	for _, name := range new(options).unknownVariables(os.Environ()) {
		_ = os.Unsetenv(name)
	}
	m.Run()
}

// output is what a running program has printed so far, on both streams.
type output struct {
	mu   sync.Mutex
	text strings.Builder
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

// start serves on a free port until the test ends.
func start(t *testing.T, variables string, args ...string) (address string, printed *output) {
	t.Helper()
	address, printed = fmt.Sprint("127.0.0.1:", redistest.FreePort(t)), new(output)
	exited := make(chan int)
	go func() {
		exited <- run(t.Context(), append(args, "--listen", address), environment(variables), console{nil, printed, printed})
	}()
	t.Cleanup(func() {
		if code := <-exited; code != 0 {
			t.Errorf("the server stopped with %d:\n%s", code, printed)
		}
	})
	redistest.Await(t, "the server to be ready", func() bool {
		code, _ := runToEnd(t, "health", "--listen", address)
		return code == 0
	})
	return address, printed
}

func runToEnd(t *testing.T, args ...string) (code int, printed string) {
	var both output
	return run(t.Context(), args, environment(""), console{nil, &both, &both}), both.String()
}

func fetch(t *testing.T, method, url string) (status int, body string) {
	t.Helper()
	request, err := http.NewRequest(method, url, nil)
	if err != nil {
		t.Fatal(err)
	}
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	content, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(content)
}

func TestThePrintedAddressServesTheGame(t *testing.T) {
	data := t.TempDir()
	_, printed := start(t, "LIANLIAN_BASE_PATH=/play LIANLIAN_DATA="+data)
	address := regexp.MustCompile(`http://localhost\S+`).FindString(printed.String())
	if status, _ := fetch(t, "POST", address+"api/rooms"); !strings.HasSuffix(address, "/play/") || status != http.StatusCreated {
		t.Errorf("making a room at %s gave %d", address, status)
	}
	if _, err := os.Stat(filepath.Join(data, "lianlian.db")); err != nil {
		t.Error(err)
	}
}

func TestAFailureNamesItsCause(t *testing.T) {
	busyData, file := t.TempDir(), filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	busy, _ := start(t, "", "--data", busyData)
	free := fmt.Sprint("127.0.0.1:", redistest.FreePort(t))

	for _, test := range []struct {
		args []string
		code int
		want string
	}{
		{[]string{"--listen", busy, "--data", busyData}, 1, "is already in use"},
		{[]string{"--metrics", busy}, 1, "another port with --metrics"},
		{[]string{"--domain", "play.test", "--acme-ca", "https://" + free, "--listen-http", busy}, 1, "another port with --listen-http"},
		{[]string{"--data", busyData}, 1, "another lianlian is using this data folder"},
		{[]string{"--data", busyData, "--log-format", "json"}, 1, `"level":"ERROR"`},
		{[]string{"--data", file}, 1, "not a directory"},
		{[]string{"--listen", "localhost"}, 2, "a host and port"},
		{[]string{"--base-path", "/{x}"}, 2, "the base path"},
		{[]string{"--public-url", "example.com"}, 2, "as in https://example.com"},
		{[]string{"--public-url", "https://example.com/a", "--base-path", "/b"}, 2, "under /a/, but the base path is /b/"},
		{[]string{"--public-url", "https://https://example.com"}, 2, "a scheme and a host"},
		{[]string{"--allowed-origins", "https://*.example.com"}, 2, "the allowed origin"},
		{[]string{"--redis", "redis://:s3cr3t@" + busy}, 1, "can't use the Redis at " + busy},
		{[]string{"--redis", "redis://" + busy, "--redis-prefix", "{a}"}, 2, "prefix"},
		{[]string{"--redis", "localhost:6379"}, 2, "bad Redis URL"},
		{[]string{"redis://:s3cr3t@127.0.0.1"}, 2, "needs --redis"},
		{[]string{"--port", "80"}, 2, "--listen :8080"},
		{[]string{"chekc"}, 2, `no command "chekc"`},
		{[]string{"health", "--listen", free}, 1, "refused"},
		{[]string{"health", "--listen", free}, 1, "the same --listen"},
		{[]string{"backup"}, 2, "takes one file"},
		{[]string{"backup", file + "2"}, 1, "holds no rooms"},
		{[]string{"backup", file, "--data", busyData}, 1, "already exists"},
		{[]string{"backup", "-", "--redis", "redis://:s3cr3t@" + busy}, 1, "its own tools"},
		{[]string{"restore", file + "2"}, 1, "no such file"},
		{[]string{"restore", file}, 1, "no server has used"},
		{[]string{"restore", busyData}, 1, "is a folder"},
		{[]string{"restore", file, "--data", busyData}, 1, "no usable backup"},
	} {
		code, printed := runToEnd(t, append([]string{"--listen", "127.0.0.1:0", "--data", t.TempDir()}, test.args...)...)
		if code != test.code || !strings.Contains(printed, test.want) || strings.Contains(printed, "s3cr3t") {
			t.Errorf("%q gave %d and %q, want %d and %q", test.args, code, printed, test.code, test.want)
		}
	}
}

func TestMetricsAndProfilesHaveTheirOwnAddress(t *testing.T) {
	private := fmt.Sprint("127.0.0.1:", redistest.FreePort(t))
	public, printed := start(t, "LIANLIAN_LOG_FORMAT=json", "--data", t.TempDir(), "--metrics", private)
	for path, want := range map[string]string{"/metrics": "lianlian_players 0", "/debug/pprof/goroutine?debug=1": "goroutine profile"} {
		if _, body := fetch(t, "GET", "http://"+private+path); !strings.Contains(body, want) {
			t.Errorf("%s gave %.200s", path, body)
		}
		if status, _ := fetch(t, "GET", "http://"+public+path); status != http.StatusNotFound {
			t.Errorf("on the game's own address, %s gave %d", path, status)
		}
	}
	if status, _ := fetch(t, "GET", "http://"+private+"/debug/pprof/cmdline"); status != http.StatusNotFound {
		t.Errorf("the command line, which may hold a password, gave %d", status)
	}
	if lines := strings.Split(strings.TrimSpace(printed.String()), "\n"); len(lines) != 2 || !json.Valid([]byte("["+strings.Join(lines, ",")+"]")) {
		t.Errorf("want two lines of JSON, got\n%s", printed)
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
