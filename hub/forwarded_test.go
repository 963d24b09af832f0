package hub

import (
	"net/http"
	"net/netip"
	"testing"
)

func TestWhoTheClientIs(t *testing.T) {
	trusted := proxies{netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("::1/128")}
	for _, test := range []struct {
		name, peer   string
		forwarded    []string
		want, advice string
	}{
		{"a stranger's header is ignored", "203.0.113.1:9", []string{"198.51.100.1"}, "203.0.113.1", untrustedProxy},
		{"a proxy's is believed", "10.0.0.1:9", []string{"203.0.113.1"}, "203.0.113.1", ""},
		{"but not what the client put before it", "10.0.0.1:9", []string{"198.51.100.1, 203.0.113.1"}, "203.0.113.1", untrustedHop},
		{"nor in a line of its own", "[::1]:9", []string{"10.9.9.9", "203.0.113.1"}, "203.0.113.1", untrustedHop},
		{"a chain of proxies is followed", "10.0.0.1:9", []string{"203.0.113.1, 10.0.0.2"}, "203.0.113.1", ""},
		{"ports and brackets are dropped", "[::ffff:10.0.0.1]:9", []string{"[2001:db8::1]:443"}, "2001:db8::1", ""},
		{"nonsense ends the chain", "10.0.0.1:9", []string{"203.0.113.1, unknown"}, "10.0.0.1", untrustedHop},
		{"a proxy may be a client itself", "10.0.0.1:9", nil, "10.0.0.1", ""},
	} {
		r := &http.Request{RemoteAddr: test.peer, Header: http.Header{"X-Forwarded-For": test.forwarded}}
		if got, advice := trusted.clientOf(r, ""); got.String() != test.want || advice != test.advice {
			t.Errorf("%s: the client is %s, with the advice %q; want %s and %q", test.name, got, advice, test.want, test.advice)
		}
	}
}

func TestOnlyAProxyMayUseAnotherHeader(t *testing.T) {
	trusted := proxies{netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("173.245.48.0/20")}
	for _, test := range []struct {
		name, peer, forwarded, addressHeader, want, advice string
	}{
		{"Cloudflare, behind a proxy", "10.0.0.1", "173.245.48.1", "", "198.51.100.1", ""},
		{"Cloudflare, but not trusted", "10.0.0.1", "162.158.0.1", "", "162.158.0.1", untrustedCloudflare},
		{"a stranger who went round Cloudflare", "10.0.0.1", "203.0.113.1", "", "203.0.113.1", ""},
		{"a neighbour who did", "10.0.0.1", "10.0.0.2", "", "10.0.0.2", ""},
		{"the header that the host names", "10.0.0.1", "203.0.113.1", "x-real-ip", "198.51.100.2", ""},
		{"the same from a stranger", "203.0.113.1", "10.0.0.1", "x-real-ip", "203.0.113.1", untrustedProxy},
		{"a header that the proxy doesn't send", "10.0.0.1", "203.0.113.1", "Fly-Client-IP", "203.0.113.1", noAddressHeader},
	} {
		r := &http.Request{RemoteAddr: test.peer + ":9", Header: http.Header{
			"X-Forwarded-For": {test.forwarded}, "Cf-Connecting-Ip": {"198.51.100.1"}, "X-Real-Ip": {"198.51.100.2"},
		}}
		if got, advice := trusted.clientOf(r, test.addressHeader); got.String() != test.want || advice != test.advice {
			t.Errorf("%s: the client is %s, with the advice %q; want %s and %q", test.name, got, advice, test.want, test.advice)
		}
	}
}
