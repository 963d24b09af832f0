package main

import (
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"
)

// The headers are as each platform's documentation describes them. The player is at 203.0.113.9, and
// has made up 198.51.100.1.
func TestTheManualsSettingsFindThePlayer(t *testing.T) {
	manual, err := os.ReadFile("../../docs/hosting.md")
	if err != nil {
		t.Fatal(err)
	}
	for platform, header := range map[string]http.Header{
		"Fly.io":                            {"X-Forwarded-For": {"198.51.100.1, 203.0.113.9, 192.0.2.1"}, "Fly-Client-Ip": {"203.0.113.9"}},
		"Railway":                           {"X-Real-Ip": {"203.0.113.9"}},
		"Cloudflare, before Caddy or nginx": {"X-Forwarded-For": {"173.245.48.1"}, "Cf-Connecting-Ip": {"203.0.113.9"}},
	} {
		row := regexp.MustCompile(`(?m)^\| ` + platform + ` \|.*`).Find(manual)
		settings := strings.Join(regexp.MustCompile("LIANLIAN_[^ `]+").FindAllString(string(row), -1), " ")

		if log := logOfANewRoom(t, settings, header); !strings.Contains(log, "address=203.0.113.9") || strings.Contains(log, "WARN") {
			t.Errorf("for %s, with %q, the log is\n%s", platform, settings, log)
		}
		if log := logOfANewRoom(t, "LIANLIAN_TRUSTED_PROXIES=private", header); header["X-Forwarded-For"] != nil && !strings.Contains(log, "WARN") {
			t.Errorf("for %s, without those settings, there is no warning in\n%s", platform, log)
		}
	}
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
