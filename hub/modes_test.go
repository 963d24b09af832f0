package hub_test

import (
	"fmt"
	"strings"
	"testing"

	"lianlian/hub"
	"lianlian/hub/internal/mirror"
)

func TestEachModeIsPlayedAcrossInstances(t *testing.T) {
	t.Parallel()
	for settings, play := range map[string]func(t *testing.T, ann, bo *player){
		`"mode":"race", "gravity":"in-horizontal", "shape":"heart", "series":1`: func(t *testing.T, _, bo *player) {
			bo.clearBoard()
			bo.awaitNote("tiles fall", func(m mirror.Message) bool { return len(m.Moved) > 0 })
			if result := bo.awaitEvent("finished"); len(result.Champions) != 1 {
				t.Errorf("the series has no champion: %s", result.Raw)
			}
		},
		`"mode":"family"`: func(_ *testing.T, ann, bo *player) {
			ann.expect("ok", "claim", ann.openClaim())
			hint := bo.awaitEvent("hinted")
			bo.expect("ok", "claim", claimOf(1, hint.A, hint.B))
		},
		`"mode":"sprint", "rows":4, "cols":4`: func(t *testing.T, ann, bo *player) {
			bo.clearBoard()
			ann.clearBoard()
			if result := bo.awaitEvent("finished"); result.Standings[0].Player != bo.id() || result.Standings[1].Score != 8 {
				t.Errorf("the result is %s", result.Raw)
			}
		},
		`"mode":"teams", "rows":2, "cols":2`: func(_ *testing.T, ann, bo *player) {
			ann.clearBoard()
			bo.awaitPhase("finished")
			bo.expect("ok", "team", fields{"team": 1})
			annID := ann.id()
			ann.await("a move to the other team", func() bool { return ann.mirror.Room.Player(annID).Team == 2 })
		},
		`"mode":"coop", "rows":4, "cols":4`: func(_ *testing.T, ann, bo *player) {
			ann.expect("ok", "shuffle", nil)
			bo.expect("ok", "hint", nil)
			for range 8 {
				bo.expect("ok", "claim", bo.openClaim())
			}
			ann.await("the next level", func() bool { return ann.mirror.Room.Coop.Level == 2 && ann.mirror.Room.Gravity == "down" })
		},
		`"timeLimit":5`: func(_ *testing.T, _, bo *player) {
			bo.await("time run out", func() bool { return bo.mirror.Room.TimeUp })
		},
	} {
		t.Run(settings, func(t *testing.T) {
			onEachStore(t, func(t *testing.T, here, there server) {
				code := here.createRoom("{" + settings + "}")
				ann, bo, kai := here.join(code, "ann"), there.join(code, "bo"), there.watch(code, "kai")
				ann.expect("ok", "start", fields{"now": true})
				bo.awaitPhase("playing")
				play(t, ann, bo)
				expectAgreement(here, ann, bo, kai)
			})
		})
	}
}

func TestTwoHundredSpectators(t *testing.T) {
	slow(t)
	onEachStore(t, func(_ *testing.T, here, there server) {
		code := here.createRoom(`{"board":"1 1 2 2", "countdown":0}`)
		everyone := []*player{here.join(code, "ann")}
		for i := range 100 {
			everyone = append(everyone, here.watch(code, fmt.Sprint("here", i)), there.watch(code, fmt.Sprint("there", i)))
		}
		late := here.connect(code, "late")
		late.expect("room_full", "join", fields{"token": late.token, "name": "late", "watch": true})

		everyone[0].expect("ok", "start", nil)
		kai := everyone[200]
		kai.awaitPhase("playing")
		kai.expect("watching", "claim", claimOf(1, 1, 2))
		kai.expect("ok", "join", fields{"token": kai.token, "watch": false})
		kai.expect("ok", "claim", claimOf(1, 1, 2))
		expectAgreement(here, everyone...)
	})
}

func TestAReactionReachesEveryoneOnce(t *testing.T) {
	onEachStore(t, func(t *testing.T, here, there server) {
		code := here.createRoom("")
		ann, kai := here.join(code, "ann"), there.watch(code, "kai")
		kai.awaitPing(ann)
		ann.expect("ok", "chat", fields{"text": "hello"})
		kai.awaitEvent("chatted")
		kai.expect("bad_request", "react", fields{"emoji": "<b>"})
		kai.expect("ok", "react", fields{"emoji": "🔥"})
		ann.awaitNote("the reaction", func(m mirror.Message) bool { return m.Emoji == "🔥" && m.Seq == 0 })
		ann.expect("ok", "chat", fields{"text": "thanks"})
		expectAgreement(here, ann, kai)
		if heard := ann.heard() + kai.heard(); strings.Count(heard, "reacted") != 2 {
			t.Errorf("they heard %s", heard)
		}

		for range 60 {
			ann.send("react", fields{"emoji": "👏"})
		}
		ann.awaitNote("a refusal", func(m mirror.Message) bool { return m.Reason == "rate_limited" })
	})
}

func TestPublicRoomsAreListedOnEveryInstance(t *testing.T) {
	t.Parallel()
	onEachStoreWith(t, hub.Config{PublicRooms: true}, func(t *testing.T, here, there server) {
		private, public := here.createRoom(""), here.createRoom(`{"public":true}`)
		here.createRoom(`{"public":true}`) // with nobody in it
		here.join(private, "bo")
		ann := here.join(public, "ann")
		awaitList := func(want string) {
			t.Helper()
			await(t, "the list "+want, func() bool { _, got := there.get("/api/public"); return got == `{"rooms":[`+want+"]}\n" })
		}
		awaitList(`{"code":"` + public + `","host":"ann","players":1,"phase":"lobby","mode":"race","rows":8,"cols":14}`)
		ann.expect("ok", "configure", fields{"settings": fields{"public": false}})
		awaitList("")
	})
}

func TestNothingIsListedUnlessTheOwnerAllowsIt(t *testing.T) {
	t.Parallel()
	shared := openSQLite(t)
	allowed, _ := startHub(t, hub.Config{Store: shared, PublicRooms: true})
	byDefault, _ := startHub(t, hub.Config{Store: shared})
	code := allowed.createRoom(`{"public":true}`)
	allowed.join(code, "ann")
	await(t, "the listing", func() bool { _, list := allowed.get("/api/public"); return strings.Contains(list, code) })
	if _, list := byDefault.get("/api/public"); list != "{\"rooms\":[]}\n" {
		t.Errorf("by default the list is %s", list)
	}
}

func TestShapesAndPreviews(t *testing.T) {
	t.Parallel()
	s, _ := startHub(t, hub.Config{})
	if _, shapes := s.get("/api/shapes"); strings.Count(shapes, `"outline":["`) != 30 {
		t.Errorf("the shapes are %s", shapes)
	}
	for body, want := range map[string]string{`{"board":"1 2\n2 1"}`: `200 "clearable":"no"`, `{"board":"1 1\nx"}`: "400 line 2"} {
		status, _, answer := s.request("POST", "/api/preview", body)
		if code, text, _ := strings.Cut(want, " "); fmt.Sprint(status) != code || !strings.Contains(answer, text) {
			t.Errorf("%s gave %d %s, want %s", body, status, answer, want)
		}
	}
}
