package main

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
)

// environment turns "NAME=value NAME=value" into a getenv.
func environment(variables string) func(string) string {
	return func(name string) string {
		for variable := range strings.SplitSeq(variables, " ") {
			if value, ok := strings.CutPrefix(variable, name+"="); ok {
				return value
			}
		}
		return ""
	}
}

func TestWhereAnOptionComesFrom(t *testing.T) {
	listen := func(o options) any { return o.listen }
	for _, test := range []struct {
		variables, args string
		field           func(options) any
		want            string
	}{
		{"", "", listen, ":8080"},
		{"PORT=3000", "", listen, ":3000"},
		{"PORT=3000 LIANLIAN_LISTEN=[::1]:81\r", "", listen, "[::1]:81"},
		{"PORT=nonsense LIANLIAN_LISTEN=nonsense", "--listen 9000", listen, ":9000"},
		{"LIANLIAN_DOMAIN=play.test", "", listen, ":443"},
		{"LIANLIAN_DOMAIN=play.test PORT=8080", "", listen, ":8080"},
		{"", "--domain 连连看.Test.", func(o options) any { return o.domain }, "xn--c1yn34ca.test"},
		{"", "--room-ttl 12h7d", func(o options) any { return o.retention.RoomTTL }, "180h0m0s"},
		{"", "--room-ttl 7d12h", func(o options) any { return o.retention.RoomTTL }, "180h0m0s"},
		{"", "--room-ttl 9999999d", func(o options) any { return o.retention.RoomTTL }, "1200000h0m0s"},
		{"", "--metrics 9090", func(o options) any { return o.metrics }, "127.0.0.1:9090"},
		{"", "", func(o options) any { return o.retention }, "{168h0m0s 100000 0}"},
		{"LIANLIAN_MAX_ROOMS=5", "--room-ttl 1.5d", func(o options) any { return o.retention }, "{36h0m0s 5 0}"},
		{"LIANLIAN_MAX_STORED=1.5gb", "", func(o options) any { return o.retention.MaxBytes }, "1610612736"},
		{"LIANLIAN_NO_RATE_LIMITS=Yes", "", func(o options) any { return o.hub.NoRateLimits }, "true"},
		{"LIANLIAN_NO_RATE_LIMITS=1", "--no-rate-limits=false", func(o options) any { return o.hub.NoRateLimits }, "false"},
		{"", "backup file --data here", func(o options) any { return o.data }, "here"},
		{"LIANLIAN_TRUSTED_PROXIES=private", "--trusted-proxies loopback,10.1.2.3,fd00::/8",
			func(o options) any { return o.hub.TrustedProxies }, "[127.0.0.0/8 ::1/128 10.1.2.3/32 fd00::/8]"},
	} {
		o, _, err := parseOptions(strings.Fields(test.args), environment(test.variables))
		if got := fmt.Sprint(test.field(o)); got != test.want || err != nil {
			t.Errorf("%q and %q gave %s, %v; want %s", test.variables, test.args, got, err, test.want)
		}
	}
}

func TestABadOptionIsNamed(t *testing.T) {
	for variables, want := range map[string]string{
		"PORT=http":                      `PORT can't be "http": it must be a port`,
		"LIANLIAN_LISTEN=:70000":         "it must be a port",
		"LIANLIAN_NO_RATE_LIMITS=maybe":  `LIANLIAN_NO_RATE_LIMITS can't be "maybe"`,
		"LIANLIAN_ROOM_TTL=7":            "such as 30s, 12h or 7d",
		"LIANLIAN_ROOM_TTL=1s":           "at least 5s",
		"LIANLIAN_ROOM_TTL=1.2.3d":       "such as 30s, 12h or 7d",
		"LIANLIAN_DOMAIN=https://a.test": "with no https://",
		"LIANLIAN_DOMAIN=a.test:443":     "one name",
		"LIANLIAN_DOMAIN=a.test,b.test":  "one name",
		"LIANLIAN_DOMAIN=*.a.test":       "one name",
		"LIANLIAN_DOMAIN=a..test":        "one name",
		"LIANLIAN_DOMAIN=localhost":      "one name",
		"LIANLIAN_DOMAIN=203.0.113.1":    "one name",
		"LIANLIAN_ACME_CA=staging":       "an ACME directory",
		"LIANLIAN_ADDRESS_HEADER=X-A:":   "the name of one header",
		"LIANLIAN_MAX_SOCKETS=0":         "from 1 to",
		"LIANLIAN_MAX_STORED=500":        "such as 500MB or 2GB",
		"LIANLIAN_LOG_FORMAT=xml":        "text or json",
		"LIANLIAN_LOG_LEVEL=loud":        "debug, info, warn or error",
		"LIANLIAN_TRUSTED_PROXIES=caddy": "caddy is not an address",
	} {
		if _, _, err := parseOptions(nil, environment(variables)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", variables, err, want)
		}
	}
}

func TestHelpAndVersion(t *testing.T) {
	if code, help := runToEnd(t, "--help"); code != 0 || !regexp.MustCompile(`--listen ADDR +LIANLIAN_LISTEN\n.*\n +default: :8080`).MatchString(help) {
		t.Errorf("--help gave %d and\n%s", code, help)
	}
	if code, printed := runToEnd(t, "--version"); code != 0 || !regexp.MustCompile(`^lianlian \S+\n$`).MatchString(printed) {
		t.Errorf("--version gave %d and %q", code, printed)
	}
}

func TestTheManualHasEveryFlag(t *testing.T) {
	manual, err := os.ReadFile("../../docs/hosting.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range new(options).sections() {
		for _, f := range s.flags {
			row := regexp.MustCompile("(?m)^\\| `--" + f.name + "[ `].*").Find(manual)
			if row == nil || f.name != "data" && !strings.Contains(string(row), f.byDefault) {
				t.Errorf("docs/hosting.md has no row for --%s with its default %q", f.name, f.byDefault)
			}
		}
	}
}

func TestAMisspeltVariableIsNoticed(t *testing.T) {
	got := new(options).unknownVariables([]string{"LIANLIAN_MAX_ROOMS=5", "LIANLIAN_REDIS_URL=redis://:secret@h", "HOME=/"})
	if len(got) != 1 || got[0] != "LIANLIAN_REDIS_URL" {
		t.Errorf("the unknown variables are %q", got)
	}
}
