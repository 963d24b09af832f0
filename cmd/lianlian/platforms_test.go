package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"

	"lianlian/hub"
)

// The headers are as each platform's documentation describes them. The player is at 203.0.113.9, and
// has made up 198.51.100.1.
func TestTheManualsSettingsFindThePlayer(t *testing.T) {
	for platform, header := range map[string]http.Header{
		"Fly.io":                            {"X-Forwarded-For": {"198.51.100.1, 203.0.113.9, 192.0.2.1"}, "Fly-Client-Ip": {"203.0.113.9"}},
		"Railway":                           {"X-Real-Ip": {"203.0.113.9"}},
		"Cloudflare, before Caddy or nginx": {"X-Forwarded-For": {"173.245.48.1"}, "Cf-Connecting-Ip": {"203.0.113.9"}},
	} {
		settings := settingsFor(t, platform)
		if log := logOfANewRoom(t, settings, header); !strings.Contains(log, "address=203.0.113.9") || strings.Contains(log, "WARN") {
			t.Errorf("for %s, with %q, the log is\n%s", platform, settings, log)
		}
		if log := logOfANewRoom(t, "LIANLIAN_TRUSTED_PROXIES=private", header); header["X-Forwarded-For"] != nil && !strings.Contains(log, "WARN") {
			t.Errorf("for %s, without those settings, there is no warning in\n%s", platform, log)
		}
	}
}

// Here the peer itself is Cloudflare, which no socket on loopback can be.
func TestTheManualsSettingsFindThePlayerStraightBehindCloudflare(t *testing.T) {
	for settings, want := range map[string]string{
		settingsFor(t, "Cloudflare, before `--domain`"): "address=203.0.113.9",
		"": "add cloudflare to --trusted-proxies",
	} {
		o, _, err := parseOptions([]string{"--data", t.TempDir(), "--log-level", "debug"}, environment(settings))
		if err != nil {
			t.Fatal(err)
		}
		var log output
		o.hub.Logger = o.logger(&log)
		if o.hub.Store, _, err = openStore(t.Context(), o); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = o.hub.Store.Close() })
		game, err := hub.New(o.hub)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(game.Close)

		request := httptest.NewRequest("POST", "https://play.test/api/rooms", nil)
		request.RemoteAddr = "173.245.48.1:40000"
		request.Header = http.Header{"X-Forwarded-For": {"198.51.100.1, 203.0.113.9"}, "Cf-Connecting-Ip": {"203.0.113.9"}}
		game.Server().Handler.ServeHTTP(httptest.NewRecorder(), request)
		if got := log.String(); !strings.Contains(got, want) || strings.Contains(got, "WARN") != (settings == "") {
			t.Errorf("with %q, the log is\n%s", settings, got)
		}
	}
}

func settingsFor(t *testing.T, platform string) string {
	t.Helper()
	manual, err := os.ReadFile("../../docs/hosting.md")
	if err != nil {
		t.Fatal(err)
	}
	row := regexp.MustCompile(`(?m)^\| ` + platform + ` \|.*`).Find(manual)
	if row == nil {
		t.Fatalf("docs/hosting.md has no row for %s", platform)
	}
	return strings.Join(regexp.MustCompile("LIANLIAN_[^ `]+").FindAllString(string(row), -1), " ")
}

func logOfANewRoom(t *testing.T, variables string, header http.Header) string {
	t.Helper()
	address, printed := start(t, variables, "--data", t.TempDir(), "--log-level", "debug")
	request, err := http.NewRequest("POST", "http://"+address+"/api/rooms", nil)
	if err != nil {
		t.Fatal(err)
	}
	request.Header, request.Close = header, true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	return printed.String()
}
