package hub

import (
	"net/http"
	"net/netip"
	"testing"
)

func TestWhoTheClientIs(t *testing.T) {
	trusted := proxies{netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("::1/128")}
	for _, test := range []struct {
		name, peer string
		forwarded  []string
		want       string
	}{
		{"a stranger's header is ignored", "203.0.113.1:9", []string{"198.51.100.1"}, "203.0.113.1"},
		{"a proxy's is believed", "10.0.0.1:9", []string{"203.0.113.1"}, "203.0.113.1"},
		{"but not what the client put before it", "10.0.0.1:9", []string{"198.51.100.1, 203.0.113.1"}, "203.0.113.1"},
		{"nor in a line of its own", "[::1]:9", []string{"10.9.9.9", "203.0.113.1"}, "203.0.113.1"},
		{"a chain of proxies is followed", "10.0.0.1:9", []string{"203.0.113.1, 10.0.0.2"}, "203.0.113.1"},
		{"ports and brackets are dropped", "[::ffff:10.0.0.1]:9", []string{"[2001:db8::1]:443"}, "2001:db8::1"},
		{"nonsense ends the chain", "10.0.0.1:9", []string{"203.0.113.1, unknown"}, "10.0.0.1"},
		{"a proxy may be a client itself", "10.0.0.1:9", nil, "10.0.0.1"},
	} {
		r := &http.Request{RemoteAddr: test.peer, Header: http.Header{"X-Forwarded-For": test.forwarded}}
		if got := trusted.clientOf(r).String(); got != test.want {
			t.Errorf("%s: the client is %s, want %s", test.name, got, test.want)
		}
	}
}
