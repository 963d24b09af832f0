package hub_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"lianlian/hub"
	"lianlian/room"
	"lianlian/room/store"
	"lianlian/room/store/redis"
	"lianlian/room/store/redistest"
	"lianlian/room/store/sqlite"
)

// ask sends a request with a token, and fails unless it gets a status. It returns the answer.
func (s server) ask(want int, token, method, path, body string) string {
	s.t.Helper()
	status, _, answer := s.request(method, "/api/"+path, body, "Lianlian-Token", token)
	if status != want {
		s.t.Fatalf("%s %s %s gave %d %s, want %d", method, path, body, status, answer, want)
	}
	return answer
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	must(t, json.Unmarshal([]byte(text), &value))
	return value
}

type clubPage struct {
	Name    string
	Members []struct {
		Name         string
		Rounds, Wins int
	}
	Here []struct{ Name string }
}

func (s server) club(code string) clubPage {
	s.t.Helper()
	return decode[clubPage](s.t, s.ask(http.StatusOK, "", "GET", "clubs/"+code, ""))
}

// foundClub returns ann and bo in a club of ann's, where bo has won a round.
func foundClub(here, there server) (ann, bo *player) {
	here.t.Helper()
	code := here.createRoom(`{"board":"1 1 2 2", "countdown":0}`)
	ann, bo = here.join(code, "ann"), there.join(code, "bo")
	ann.expect("ok", "keep", fields{"name": "Friday night"})
	ann.expect("ok", "start", nil)
	bo.awaitPhase("playing")
	bo.clearBoard()
	ann.awaitPhase("finished")
	for _, p := range []*player{ann, bo} {
		here.ask(http.StatusOK, p.token, "PUT", "me", fmt.Sprintf(`{"name":%q, "clubs":[%q]}`, p.name, code))
	}
	return ann, bo
}

func TestAClubIsOneOnEveryInstance(t *testing.T) {
	onEachStore(t, func(t *testing.T, here, there server) {
		here.ask(http.StatusNotFound, "", "GET", "clubs/"+here.createRoom(""), "")
		ann, bo := foundClub(here, there)
		path := "clubs/" + ann.code
		await(t, "the club's page", func() bool {
			return fmt.Sprint(there.club(ann.code)) == "{Friday night [{ann 1 0} {bo 1 1}] [{ann} {bo}]}"
		})
		if got, want := there.ask(http.StatusOK, "", "GET", path+"/members/"+bo.id(), ""), fmt.Sprintf(`{"rivals":[{"player":%q,"won":1,"lost":0}]}`, ann.id()); got != want {
			t.Errorf("bo's head to head is %s, want %s", got, want)
		}

		bo.expect("ok", "rename", fields{"name": `=HYPERLINK("x"),小明`})
		here.ask(http.StatusForbidden, bo.token, "GET", path+"/record.csv", "")
		if csv := here.ask(http.StatusOK, ann.token, "GET", path+"/record.csv", ""); !strings.HasPrefix(csv, "\ufeffname,") ||
			!strings.Contains(csv, "\r\n"+`"'=HYPERLINK(""x""),小明",1,1069,1,1,0,`) {
			t.Errorf("the export is %q", csv)
		}

		here.ask(http.StatusBadRequest, ann.token, "POST", path, `{"type":"start"}`)
		here.ask(http.StatusForbidden, bo.token, "POST", path, `{"type":"deleteClub"}`)
		here.ask(http.StatusOK, ann.token, "POST", path, fmt.Sprintf(`{"type":"removeMember", "player":%q}`, bo.id()))
		if code := bo.closeCode(); code != 4002 {
			t.Errorf("bo's socket closed with %d", code)
		}

		there.ask(http.StatusOK, ann.token, "POST", path, `{"type":"deleteClub"}`)
		if code := ann.closeCode(); code != 4003 {
			t.Errorf("ann's socket closed with %d", code)
		}
		here.ask(http.StatusNotFound, "", "GET", path, "")
		log, err := here.store.Read(t.Context(), ann.code, store.Head{})
		if stored := string(log.Checkpoint.State); err != nil || strings.Contains(stored, "Friday") || len(log.Entries) != 1 {
			t.Errorf("the store still has %s, and %d entries (%v)", stored, len(log.Entries), err)
		}
	})
}

func TestAClubCountsEachRoundOnceThroughKills(t *testing.T) {
	slow(t)
	t.Parallel()
	instances := startInstances(t, 2, redistest.Start(t).URL())
	ann, bo := foundClub(instances[0].server, instances[0].server)
	for round := 2; round <= 5; round++ {
		dying, other := instances[round%2], instances[(round+1)%2]
		ann.expect("ok", "start", nil)
		bo.await("the deal", func() bool { return bo.mirror.Room.Round == round })
		bo.clearBoard()
		dying.kill() // about when the result is due
		dying.start()
		ann, bo = other.join(ann.code, "ann"), other.join(bo.code, "bo")
		ann.awaitPhase("finished")
		want := fmt.Sprintf("[{ann %d 0} {bo %[1]d %[1]d}]", round)
		await(t, "the table "+want, func() bool { return fmt.Sprint(dying.club(ann.code).Members) == want })
	}
}

func TestAClubOutlastsOtherRooms(t *testing.T) {
	slow(t)
	onEachCalendar(t, false, func(t *testing.T, here, _ server, _ func(time.Duration)) {
		code := here.createRoom("")
		ann := here.join(code, "ann")
		ann.expect("ok", "keep", fields{"name": "Friday night"})
		ann.hangUp()
		for range 2 {
			here.awaitExpiry(here.createRoom(""))
		}
		if club := here.club(code); len(club.Members) != 1 || len(club.Here) != 0 {
			t.Errorf("the club is %+v", club)
		}
	})
}

func TestNobodyIsInAClubWhoseInstanceHasGone(t *testing.T) {
	slow(t)
	t.Parallel()
	shared := redis.Config{URL: redistest.Start(t).URL()}
	here, doomed := startHub(t, hub.Config{Store: openRedis(t, shared)})
	there, _ := startHub(t, hub.Config{Store: openRedis(t, shared)})
	ann, _ := foundClub(here, here)
	await(t, "the other instance to see them", func() bool { return len(there.club(ann.code).Here) == 2 })
	doomed.Close()
	await(t, "the club to be empty", func() bool { return len(there.club(ann.code).Here) == 0 })
}

func TestClubsAreLimitedForEachAddress(t *testing.T) {
	t.Parallel()
	s, _ := startHub(t, hub.Config{})
	answer := "ok"
	for made := 0; answer == "ok"; made++ {
		p := s.join(s.createRoom(""), "ann")
		answer = p.answer(p.send("keep", fields{"name": "Another"}))
		if p.hangUp(); (answer == "ok") != (made < 50) {
			t.Fatalf("club %d got %s", made+1, answer)
		}
	}
	routes := []string{"", "/daily", "/members/p", "/daily/ghosts"}
	for guess := 0; s.status("/api/clubs/"+room.NewCode(uint64(guess))+routes[guess%len(routes)]) != http.StatusTooManyRequests; guess++ {
		if guess > 120 {
			t.Fatal("a club's routes take any number of guesses")
		}
	}
}

func TestAClubIsInABackup(t *testing.T) {
	t.Parallel()
	folders := []string{t.TempDir(), t.TempDir()}
	var servers []server
	for _, folder := range folders {
		kept, err := sqlite.Open(t.Context(), folder, store.Retention{})
		must(t, err)
		t.Cleanup(func() { must(t, kept.Close()) })
		s, _ := startHub(t, hub.Config{Store: kept})
		servers = append(servers, s)
	}
	old, fresh := servers[0], servers[1]
	ann, bo := foundClub(old, old)
	old.clearChallenge("clubs/"+ann.code+"/daily", "bo")
	var backup strings.Builder
	_, err := sqlite.Backup(t.Context(), folders[0], &backup)
	must(t, err)

	old.ask(http.StatusOK, bo.token, "DELETE", "clubs/"+ann.code+"/daily", "")
	for _, folder := range folders {
		_, _, err = sqlite.Restore(t.Context(), folder, strings.NewReader(backup.String()))
		must(t, err)
	}
	if got := fmt.Sprint(fresh.club(ann.code).Members); got != "[{ann 1 0} {bo 1 1}]" || !strings.Contains(fresh.ask(http.StatusOK, bo.token, "GET", "me", ""), ann.code) {
		t.Errorf("the restored club has %s", got)
	}
	if kept, deleted := fresh.table("clubs/"+ann.code+"/daily", "bo"), old.table("clubs/"+ann.code+"/daily", "bo"); kept.Finishers != 1 || deleted.Finishers != 0 || deleted.You.Time != 0 {
		t.Errorf("after the restore the tables are %+v and %+v", kept, deleted)
	}
}
