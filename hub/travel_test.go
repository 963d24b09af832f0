package hub_test

import (
	"fmt"
	"net/http"
	"net/netip"
	"strings"
	"testing"

	"lianlian/hub"
	"lianlian/room"
	"lianlian/room/store"
	"lianlian/room/store/sqlite"
)

func TestSigningOutEverywhereKeepsTheRecord(t *testing.T) {
	onEachStore(t, func(t *testing.T, here, there server) {
		awaitWholeMinute(t)
		ann, bo := foundClub(here, there)
		here.clearChallenge("daily", "bo")
		id, tokens := bo.id(), []string{bo.token}
		here.ask(http.StatusBadRequest, bo.token, "POST", "me/token", fmt.Sprintf(`{"token":"%s.%032d"}`, ann.id(), 0))
		for i := range 2 {
			tokens = append(tokens, fmt.Sprintf("%s.%032d", id, i))
			here.ask(http.StatusOK, tokens[i], "POST", "me/token", fmt.Sprintf(`{"token":%q}`, tokens[i+1]))
		}
		if code := bo.closeCode(); code != 4001 {
			t.Errorf("the old token's socket closed with %d", code)
		}
		for _, old := range append(tokens[:2:2], ann.id()+tokens[2][len(id):]) {
			there.ask(http.StatusUnauthorized, old, "GET", "me", "")
			there.connect(ann.code, "bo").expect("signed_out", "join", fields{"token": old})
		}

		again := there.connect(ann.code, "bo")
		again.expect("ok", "join", fields{"token": tokens[2]})
		news, day := there.ask(http.StatusOK, tokens[2], "GET", "me/news", ""), there.ask(http.StatusOK, tokens[2], "GET", "daily", "")
		if again.id() != id || !strings.Contains(news, `"rank":1,"rounds":1`) || !strings.Contains(day, `"streak":1`) {
			t.Errorf("the new token is %s's, with the news %s and the day %s", again.id(), news, day)
		}
		if link := there.ask(http.StatusOK, tokens[2], "GET", "me/link", ""); !strings.Contains(link, "/me#"+tokens[2]+`"`) {
			t.Errorf("the link is %s", link)
		}
	})
}

func TestAPlayerDeletesAllThatIsKeptOfThem(t *testing.T) {
	onEachStore(t, func(t *testing.T, here, there server) {
		awaitWholeMinute(t)
		ann, bo := foundClub(here, there)
		paths := []string{"daily", "clubs/" + ann.code + "/daily", "replays/" + ann.awaitEvent("finished").Replay + "/challenge"}
		here.ask(http.StatusOK, ann.token, "PUT", "me", fmt.Sprintf(`{"name":"ann", "clubs":[%q], "links":[%q]}`, ann.code, ann.awaitEvent("finished").Replay))
		for _, path := range paths {
			here.clearChallenge(path, "ann")
		}
		if entries := decode[struct{ Entries []any }](t, there.ask(http.StatusOK, ann.token, "GET", "me/news?all", "")).Entries; len(entries) != len(paths) {
			t.Errorf("ann is shown the entries %v", entries)
		}

		there.ask(http.StatusOK, ann.token, "DELETE", "me", "")
		here.ask(http.StatusUnauthorized, ann.token, "PUT", "me", `{"name":"ann"}`)
		for _, path := range append(paths, "clubs/"+ann.code) {
			await(t, "ann to be gone from "+path, func() bool { return !strings.Contains(here.ask(http.StatusOK, bo.token, "GET", path, ""), `"ann"`) })
		}
		here.ask(http.StatusOK, bo.token, "POST", "clubs/"+ann.code, `{"type":"editClub", "name":"Mine now"}`)
	})
}

func TestTheCookieOnlyGivesATokenBack(t *testing.T) {
	t.Parallel()
	s, _ := startHub(t, hub.Config{BasePath: "/play"})
	if _, header, _ := s.request("GET", "/api/me?look", "", "Lianlian-Token", tokenOf("bo")); header.Get("Set-Cookie") != "" {
		t.Errorf("a look set %s", header.Get("Set-Cookie"))
	}
	_, header, _ := s.request("GET", "/api/me", "", "Lianlian-Token", tokenOf("小明; a=b"))
	cookie, attributes, _ := strings.Cut(header.Get("Set-Cookie"), "; ")
	if attributes != "Path=/play/api/me/token; Max-Age=34560000; HttpOnly; SameSite=Strict" {
		t.Errorf("the cookie has %s", attributes)
	}
	if _, body := s.get("/api/me/token", "Cookie", cookie); decode[struct{ Token string }](t, body).Token != tokenOf("小明; a=b") {
		t.Errorf("the cookie gives %s", body)
	}
	if status, _ := s.get("/api/me/token", "Cookie", cookie, "Origin", "https://elsewhere.example"); status != http.StatusForbidden {
		t.Errorf("another site got %d", status)
	}
	if status, _, _ := s.request("POST", "/api/me/token", "", "Cookie", cookie); status != http.StatusBadRequest {
		t.Errorf("signing out with the cookie alone got %d", status)
	}
}

func TestProfilesAreCheckedAndShared(t *testing.T) {
	t.Parallel()
	small, err := sqlite.Open(t.Context(), t.TempDir(), store.Retention{MaxBytes: 1 << 20})
	must(t, err)
	t.Cleanup(func() { must(t, small.Close()) })
	s, _ := startHub(t, hub.Config{Store: small, TrustedProxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}})
	for _, bad := range []string{`[]`, `{"name":" "}`, `{"avatar":"<"}`, `{"clubs":["abc"]}`, `{"links":["../x"]}`, `{"bests":[]}`} {
		s.ask(http.StatusBadRequest, tokenOf("ann"), "PUT", "me", bad)
	}
	large := func(bytes int) string { return `{"bests":{"all":"` + strings.Repeat("x", bytes) + `"}}` }
	s.ask(http.StatusRequestEntityTooLarge, tokenOf("ann"), "PUT", "me", large(33_000))

	hog := s.from("203.0.113.7")
	for i := range 4 { // half of an eighth of the ceiling
		hog.ask(http.StatusOK, tokenOf(fmt.Sprint(i)), "PUT", "me", large(20_000))
	}
	hog.ask(http.StatusTooManyRequests, tokenOf("fifth"), "PUT", "me", `{}`)
	id, _ := room.Identify(tokenOf("0"))
	hog.ask(http.StatusOK, tokenOf("0"), "POST", "me/token", fmt.Sprintf(`{"token":"%s.%032d"}`, id, 0))
	s.from("203.0.113.8").ask(http.StatusOK, tokenOf("ann"), "PUT", "me", `{"name":"Ann"}`)
	hog.ask(http.StatusOK, tokenOf("1"), "DELETE", "me", "")
}
