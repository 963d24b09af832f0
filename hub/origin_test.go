package hub_test

import (
	"net/http"
	"strings"
	"testing"

	"lianlian/hub"
)

func TestWhichOriginsAreLetIn(t *testing.T) {
	t.Parallel()
	plain, _ := startHub(t, hub.Config{})
	proxied, _ := startHub(t, hub.Config{TrustedProxies: loopback})
	named, _ := startHub(t, hub.Config{PublicURL: "https://连连.example:443/play/", AllowedOrigins: []string{"https://Friend.example/"}})
	open, _ := startHub(t, hub.Config{AllowedOrigins: []string{"*"}})

	for _, test := range []struct {
		name   string
		server server
		origin string
		header []string
		letIn  bool
	}{
		{"a program", plain, "", nil, true},
		{"its own page", plain, plain.url, nil, true},
		{"its own page, through a proxy that adds the port", plain, "https://games.example", []string{"Host", "games.example:443"}, true},
		{"another site", plain, "https://elsewhere.example", nil, false},
		{"another port", plain, "http://127.0.0.1:1", nil, false},
		{"a sandboxed frame", plain, "null", nil, false},
		{"the host that a stranger forwards", plain, "https://games.example", []string{"X-Forwarded-Host", "games.example"}, false},
		{"the host that a proxy forwards", proxied, "https://games.example", []string{"X-Forwarded-Host", "games.example"}, true},
		{"the public URL", named, "https://xn--w73aa.example", nil, true},
		{"an allowed site", named, "https://friend.example", nil, true},
		{"that site without TLS", named, "http://friend.example", nil, false},
		{"a name that begins the same", named, "https://friend.example.evil.example", nil, false},
		{"anyone, with a star", open, "https://elsewhere.example", nil, true},
	} {
		s := test.server
		s.header = append([]string{"Origin", test.origin}, test.header...)
		conn, err := s.dial("K7QM2X")
		if err == nil {
			must(t, conn.Close())
		}
		status, header, body := s.request("POST", "/api/rooms", "")
		preflight, _, _ := s.request("OPTIONS", "/api/rooms", "")
		letIn := err == nil && status == http.StatusCreated && preflight == http.StatusNoContent &&
			header.Get("Access-Control-Allow-Origin") == test.origin
		keptOut := err != nil && status == http.StatusForbidden && strings.Contains(body, `"foreign_origin"`) &&
			header.Get("Access-Control-Allow-Origin") == ""
		if test.letIn && !letIn || !test.letIn && !keptOut {
			t.Errorf("%s: the socket gave %v, and a new room %d %s", test.name, err, status, body)
		}
	}
}

func TestAnotherSitesImageSpendsNoQuota(t *testing.T) {
	t.Parallel()
	s, _ := startHub(t, hub.Config{})
	code := s.createRoom("")
	for path, want := range map[string]int{"/api/rooms/" + code: http.StatusForbidden, "/r/" + code: http.StatusOK} {
		if status, _ := s.get(path, "Sec-Fetch-Site", "cross-site"); status != want {
			t.Errorf("%s gave %d, want %d", path, status, want)
		}
	}
}
