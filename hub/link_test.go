package hub_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"lianlian/hub"
)

// follow opens an address as a chat app does for its preview, and says where that ends.
func follow(t *testing.T, s server, address string) (status int, end string) {
	t.Helper()
	// Like a browser, this escapes only what can't be sent as it is.
	var escaped strings.Builder
	for _, r := range address {
		if r > '~' || strings.ContainsRune(`"<> `, r) {
			escaped.WriteString(url.PathEscape(string(r)))
		} else {
			escaped.WriteRune(r)
		}
	}
	response, err := http.Get(s.url + escaped.String())
	must(t, err)
	must(t, response.Body.Close())
	return response.StatusCode, strings.TrimPrefix(response.Request.URL.String(), s.url)
}

func TestALinkOpensWhateverIsStuckToItsEnd(t *testing.T) {
	t.Parallel()
	const id, player = "0123456789abcdef", "?player=pAb-d_fGh1jKlMn0-"
	punctuation := []string{
		".", "...", "。", "，快来！", ",come", ")", ").", "）", "]", "】", "'", "”", "!", ";", ":", "…", "؟", "।",
		"%E3%80%82", "。https://example.com/daily", "/。",
	}
	couldBeInAName := []string{"快来", "🎉", "\u200b", ">", `"`, "*", "_", "%2E", "%20now", "%25E3%2580%2582"}
	for _, base := range []string{"", "/play"} {
		s, _ := startHub(t, hub.Config{BasePath: base})
		expect := func(link string, tails ...string) {
			for _, tail := range tails {
				if status, end := follow(t, s, link+tail); status != 200 || end != link {
					t.Errorf("%s%s%s gave %d at %s", base, link, tail, status, end)
				}
			}
		}
		for _, link := range []string{
			"/r/K7QM2X", "/r/k7qm2x/screen", "/daily", "/solo", "/club/K7QM2X", "/daily/K7QM2X", "/replay/" + id, "/replay/" + id + player,
			"/beat/" + id, "/beat/" + id + player, "/beat/" + id + "?player=b3", "/beat/" + id + "?name=Bo&player=b3",
		} {
			expect(link, punctuation...)
			expect(link, couldBeInAName...)
			expect(link, "", "come", "Bye")
		}
		expect("/beat/"+id+player+"&name=Dr.+%E7%BE%8E%21", punctuation...)
		expect("/", "", "。", ").", "，快来", "快来", "🎉", "!", "...", "%E3%80%82")
	}
}

func TestOnlyALinkOfOursIsMended(t *testing.T) {
	t.Parallel()
	s, _ := startHub(t, hub.Config{BasePath: "/play"})
	for address, want := range map[string]string{
		"。":                    "/",
		"/r/K7QM2X。?from=chat": "/r/K7QM2X?from=chat",
		"/beat/0123456789abcdef?name=%E7%BE%8E%EF%BC%81&end=1.": "/beat/0123456789abcdef?name=%E7%BE%8E%EF%BC%81&end=1.",
		"/r/K7QM2X/":            "/r/K7QM2X/",
		"/r/K7QM2XX":            "/r/K7QM2XX",
		"/r/K7QM2。":             "/r/K7QM2%E3%80%82",
		"ground":                "ground",
		"/.well-known/anything": "/.well-known/anything",
		"/api/rooms/K7QM2X.":    "/api/rooms/K7QM2X.",
	} {
		if _, end := follow(t, s, address); end != want {
			t.Errorf("%s led to %s, want %s", address, end, want)
		}
	}
	if status, _, _ := s.request("POST", "/daily.", ""); status != 404 {
		t.Errorf("a POST gave %d", status)
	}
}
