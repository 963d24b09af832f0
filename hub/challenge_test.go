package hub_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"lianlian/hub"
	"lianlian/hub/internal/archive"
)

// enter joins a player's room for the challenge at a path.
func (s server) enter(path, name string) *player {
	s.t.Helper()
	return s.join(decode[struct{ Code string }](s.t, s.ask(http.StatusOK, tokenOf(name), "POST", path, "")).Code, name)
}

func (s server) clearChallenge(path, name string) *player {
	s.t.Helper()
	p := s.enter(path, name)
	p.expect("ok", "start", nil)
	p.clearAlone()
	return p
}

func (s server) table(path, name string) archive.Table {
	s.t.Helper()
	return decode[archive.Table](s.t, s.ask(http.StatusOK, tokenOf(name), "GET", path, ""))
}

func (s server) ghosts(path, name string) []archive.Ghost {
	s.t.Helper()
	return decode[struct{ Ghosts []archive.Ghost }](s.t, s.ask(http.StatusOK, tokenOf(name), "GET", path+"/ghosts", "")).Ghosts
}

func awaitWholeMinute(t *testing.T) {
	await(t, "a day that won't end in mid-test", func() bool { return time.Now().Add(time.Minute).UTC().Day() == time.Now().UTC().Day() })
}

func TestAGhostGivesNoPairAwayWhileTheBoardCounts(t *testing.T) {
	t.Parallel()
	onEachStoreWith(t, hub.Config{NoRateLimits: true}, func(t *testing.T, here, there server) {
		awaitWholeMinute(t)
		ann, _ := foundClub(here, there)
		clubs := "clubs/" + ann.code + "/daily"
		here.ask(http.StatusForbidden, tokenOf("stranger"), "POST", clubs, "")
		here.clearChallenge("daily", "stranger")

		var deals []string
		for _, path := range []string{clubs, "daily"} {
			first := here.clearChallenge(path, "ann")
			replay := first.awaitEvent("finished").Replay
			deals = append(deals, fmt.Sprint(first.awaitEvent("started").Board))
			if text := here.ask(http.StatusOK, "", "GET", "replays/"+replay, ""); strings.Contains(text, ann.code) {
				t.Errorf("the replay has the club's code: %s", text)
			}
			expectHidden := func(when string) {
				t.Helper()
				for _, token := range []string{tokenOf("bo"), ""} {
					for _, route := range []string{path, path + "/ghosts", "me/news"}[:2+min(1, len(token))] {
						if text := there.ask(http.StatusOK, token, "GET", route, ""); strings.Contains(text, replay) || strings.Contains(text, "tiles") {
							t.Errorf("%s, %s has %s", when, route, text)
						}
					}
				}
			}
			expectHidden("before the attempt")
			if ghost := there.ghosts(path, "bo")[0]; ghost.Name != "ann" || len(ghost.Pace) != 56 || ghost.Friend != (path == "daily") {
				t.Errorf("the first ghost of %s is %+v", path, ghost)
			}
			bo := there.enter(path, "bo")
			bo.expect("ok", "start", nil)
			bo.expect("not_allowed", "pause", fields{"paused": true})
			bo.expect("not_allowed", "hint", nil)
			expectHidden("during it")
			if table := there.table(path, "bo"); path == clubs && fmt.Sprint(table.Unfinished[0].Name, len(table.Unfinished)) != "bo1" {
				t.Errorf("the table is %+v", table)
			}
			bo.clearAlone()
			if table, ghost := here.table(path, "bo"), here.ghosts(path, "bo")[0]; table.Counts || table.You.Rank == 0 || table.Unfinished != nil || ghost.Replay != replay {
				t.Errorf("afterwards the table is %+v, and the ghost %+v", table, ghost)
			}
		}
		if deals[0] == deals[1] {
			t.Error("the club has the server's board")
		}
	})
}

func TestAClubsDayTurnsInItsZone(t *testing.T) {
	onEachCalendar(t, false, func(t *testing.T, here, there server, pass func(time.Duration)) {
		code := here.createRoom("")
		here.join(code, "ann").expect("ok", "keep", fields{"name": "Friday night", "zone": "Asia/Shanghai"})
		path := "clubs/" + code + "/daily"
		ann := here.enter(path, "ann")
		pass(16 * time.Hour) // to 23:50 there, and the next day in UTC
		if day := there.table(path, "ann"); day.Day != "2030-12-26" || day.You.Code != ann.code || !day.Counts {
			t.Fatalf("the table is %+v", day)
		}
		pass(15 * time.Minute)
		ann.expect("not_allowed", "start", nil)
		if day := there.table(path, "ann"); day.Day != "2030-12-27" || day.You.Code != "" {
			t.Fatalf("after midnight the table is %+v", day)
		}
	})
}

func TestALinkHasATableOfAllWhoTriedIt(t *testing.T) {
	onEachStore(t, func(t *testing.T, here, there server) {
		ann := here.join(here.createRoom(`{"mode":"solo", "board":"1 2\n1 2\n3 3", "gravity":"down", "ring":false, "countdown":0}`), "ann")
		ann.expect("ok", "start", nil)
		ann.clearAlone()
		id := ann.awaitEvent("finished").Replay
		path := "replays/" + id + "/challenge"

		bo := there.clearChallenge(path, "bo")
		if theirs, his := ann.awaitEvent("started"), bo.awaitEvent("started"); fmt.Sprint(theirs.Board, theirs.Gravity, false) != fmt.Sprint(his.Board, his.Gravity, bo.mirror.Room.Settings["ring"]) {
			t.Errorf("bo played %s, and ann %s", his.Raw, theirs.Raw)
		}
		first := here.table(path, "bo").You.Time
		for _, p := range []*player{here.enter(path, "bo"), here.enter(path, "ann"), here.enter(path+"?practice", "old")} {
			p.expect("ok", "restart", nil)
			p.clearAlone()
		}
		here.ask(http.StatusOK, tokenOf("cy"), "PUT", "me", `{"name":"Cy"}`)
		here.enter(path, "cy")

		table := there.table(path, "ann")
		if table.Finishers != 2 || table.Counts || table.You.Rank == 0 || here.table(path, "bo").You.Time != first || fmt.Sprint(table.Unfinished) != "[{ Cy  }]" {
			t.Errorf("the table is %+v", table)
		}
		here.ask(http.StatusOK, ann.token, "PUT", "me", fmt.Sprintf(`{"links":[%q, "expired"]}`, id))
		if news := there.ask(http.StatusOK, ann.token, "GET", "me/news", ""); !strings.Contains(news, `"name":"bo"`) {
			t.Errorf("the sender's news is %s", news)
		}

		here.ask(http.StatusOK, bo.token, "DELETE", path, "")
		if table := there.table(path, "bo"); table.Finishers != 1 || table.Counts || len(table.Unfinished) != 1 {
			t.Errorf("without bo's entry the table is %+v", table)
		}
	})
}
