package hub_test

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"lianlian/hub"
	"lianlian/hub/internal/mirror"
	"lianlian/room/store"
	"lianlian/room/store/sqlite"
)

func TestAReplayEndsAsItsRoundDid(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"race", "sprint", "teams"} {
		t.Run(mode, func(t *testing.T) {
			onEachStore(t, func(t *testing.T, here, there server) {
				code := here.createRoom(`{"rows":4, "cols":6, "countdown":0, "gravity":"left", "ring":false, "mode":"` + mode + `"}`)
				ann, bo := here.join(code, "ann"), there.join(code, "bo")
				ann.expect("ok", "start", nil)
				ann.expect("ok", "claim", ann.openClaim())
				expectAgreement(here, ann, bo)
				bo.clearBoard()
				expectAgreement(here, ann, bo)
				ann.clearBoard()
				result := bo.awaitEvent("finished")

				for _, encoding := range []string{"", "identity"} { // Go's client asks for gzip unless it is told
					_, text := there.get("/api/replays/"+result.Replay, "Accept-Encoding", encoding)
					watcher, err := mirror.Replay([]byte(text), bo.id())
					must(t, err)
					if end := watcher.Room; end.Phase != "finished" || len(end.Board.Tiles) > 0 || strings.Contains(text, code) ||
						end.Player(bo.id()).Score != result.Standings[0].Score {
						t.Errorf("the replay ends as %+v, but the round as %s", end, result.Raw)
					}
				}
			})
		})
	}
}

func TestWhatOutlivesARoom(t *testing.T) {
	t.Parallel()
	brief, err := sqlite.Open(t.Context(), t.TempDir(), store.Retention{RoomTTL: 5 * time.Second})
	must(t, err)
	t.Cleanup(func() { must(t, brief.Close()) })
	s, _ := startHub(t, hub.Config{Store: brief})
	var players []*player
	for _, mode := range []string{"solo", "race"} {
		p := s.join(s.createRoom(`{"board":"1 1 2 2", "countdown":0, "mode":"`+mode+`"}`), "ann")
		p.expect("ok", "start", nil)
		p.expect("ok", "claim", claimOf(1, 1, 2))
		players = append(players, p)
	}
	alone, racer := players[0], players[1]
	alone.hangUp()
	await(t, "the pause", func() bool { _, view := s.get("/api/rooms/" + alone.code); return strings.Contains(view, "pausedAt") })
	racer.clearBoard()
	replay := racer.awaitEvent("finished").Replay
	racer.hangUp()

	await(t, "the race's room to expire", func() bool { return s.status("/api/rooms/"+racer.code) == http.StatusNotFound })
	if s.status("/api/replays/"+replay) != http.StatusOK {
		t.Error("its replay went with it")
	}
	back := s.join(alone.code, "ann")
	back.expect("ok", "pause", fields{"paused": false})
	back.expect("ok", "claim", claimOf(1, 3, 4))
	for _, id := range []string{"AAAAAAAAAAAAAAAA", "%7Ba%7D", strings.Repeat("a", 999)} {
		if status, body := s.get("/api/replays/" + id); status != http.StatusNotFound || !strings.Contains(body, "no_replay") {
			t.Errorf("the replay %.20s is %d %s", id, status, body)
		}
	}
}

func TestASoloGameOnEachStore(t *testing.T) {
	onEachStore(t, func(_ *testing.T, here, there server) {
		ann := here.join(here.createRoom(`{"mode":"solo", "gravity":"down", "countdown":0}`), "ann")
		for command := range strings.FieldsSeq("start claim claim hint shuffle undo undo redo claim undo restart claim") {
			ann.expect("ok", command, ann.openClaim())
			expectAgreement(there, ann)
		}
		for _, paused := range []bool{true, false} {
			ann.expect("ok", "pause", fields{"paused": paused})
			expectAgreement(there, ann)
		}
		ann.expect("none_left", "redo", nil)
	})
}

func TestAnArcadeGameOnEachStore(t *testing.T) {
	onEachStore(t, func(t *testing.T, here, there server) {
		ann := here.join(here.createRoom(`{"mode":"arcade"}`), "ann")
		ann.expect("bad_request", "startLevel", nil)
		ann.expect("ok", "startLevel", fields{"level": 2})
		for command := range strings.FieldsSeq("claim hint shuffle") {
			ann.expect("ok", command, ann.openClaim())
			expectAgreement(there, ann)
		}
		ann.clearBoard()
		ann.awaitEvent("paused")
		expectAgreement(there, ann)
		ann.hangUp()

		back := there.join(ann.code, "ann")
		back.expect("ok", "pause", fields{"paused": false})
		back.expect("ok", "claim", back.openClaim())
		expectAgreement(here, back)
		if level := here.room(ann.code).Arcade.Level; level != 3 {
			t.Errorf("the game goes on at level %d", level)
		}
	})
}

func (s server) enterDaily(name string) *player {
	s.t.Helper()
	return s.enter("daily", name)
}

func (p *player) clearAlone() (milliseconds int) {
	p.t.Helper()
	for p.clearBoard(); p.answer(p.send("shuffle", nil)) == "ok"; {
		p.clearBoard()
	}
	p.awaitPhase("finished")
	p.locked(func() { milliseconds = p.mirror.Room.Standings[0].Time })
	return milliseconds
}

func TestTheDailyBoardIsOneForAll(t *testing.T) {
	t.Parallel()
	onEachStoreWith(t, hub.Config{NoRateLimits: true}, func(t *testing.T, here, there server) {
		await(t, "a day that won't end in mid-test", func() bool { return time.Now().Add(40*time.Second).UTC().Day() == time.Now().UTC().Day() })
		ann, bo := here.enterDaily("ann"), there.enterDaily("bo")
		ann.expect("ok", "start", nil)
		bo.expect("ok", "start", nil)
		if a, b := ann.awaitEvent("started"), bo.awaitEvent("started"); fmt.Sprint(a.Board) != fmt.Sprint(b.Board) {
			t.Errorf("two instances dealt\n%s\n%s", a.Raw, b.Raw)
		}
		bo.expect("ok", "stop", nil)
		first := ann.clearAlone()

		// Neither a second try nor another instance is a new attempt.
		for _, p := range []*player{there.enterDaily("ann"), here.enterDaily("bo")} {
			p.expect("ok", "restart", nil)
			p.clearAlone()
		}
		_, today := there.get("/api/daily", "Lianlian-Token", ann.token)
		want := fmt.Sprintf(`"finishers":1,"leaders":\[{"rank":1,"name":"ann",.*"time":%d,[^{]*"you":true}\],"you":{"code":%q,"time":%[1]d,"rank":1,"streak":1,`, first, ann.code)
		if !regexp.MustCompile(want).MatchString(today) {
			t.Errorf("today is %s, want %s", today, want)
		}
		if _, anyone := here.get("/api/daily"); strings.Contains(anyone, "you") || strings.Contains(anyone, ann.code) {
			t.Errorf("a stranger sees %s", anyone)
		}
		if status, _, body := here.request("POST", "/api/daily", ""); status != http.StatusBadRequest || !strings.Contains(body, "Lianlian-Token") {
			t.Errorf("entering with no token gave %d %s", status, body)
		}
	})
}
