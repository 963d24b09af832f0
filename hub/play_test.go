package hub_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"lianlian/hub"
	"lianlian/room/store/redis"
	"lianlian/room/store/redistest"
)

func TestFromLobbyToRematch(t *testing.T) {
	onEachStore(t, func(t *testing.T, here, there server) {
		code := here.createRoom(`{"countdown":1}`)
		ann, bo := here.join(code, "ann"), there.join(strings.ToLower(code), "小波")
		bo.expect("not_host", "start", nil)
		bo.expect("ok", "ready", fields{"ready": true})
		bo.expect("bad_request", "screen", fields{"width": 390})
		bo.expect("ok", "screen", fields{"width": 390, "height": 560})
		bo.expect("ok", "rename", fields{"name": "bo"})
		bo.expect("ok", "chat", fields{"text": "<b>go</b>"})
		ann.expect("ok", "configure", fields{"settings": fields{"rows": 3, "cols": 3}})
		for range 2 {
			ann.expect("ok", "start", nil)
			bo.awaitPhase("playing")
			bo.clearBoard()
			bo.awaitPhase("finished")
			expectAgreement(here, ann, bo)
		}
		ann.locked(func() {
			if got := ann.mirror.Room.Standings[0]; got.Player != bo.id() || got.Score != 4 || got.Wins != 2 {
				t.Errorf("the winner is %+v", got)
			}
		})
		if said := ann.awaitEvent("chatted"); said.Text != "<b>go</b>" || said.Name != "bo" {
			t.Errorf("ann heard %s", said.Raw)
		}
	})
}

func TestAnAnswerFollowsWhatItsCommandCaused(t *testing.T) {
	onEachStore(t, func(t *testing.T, here, _ server) {
		ann := here.connect(here.createRoom(`{"board":"1 1 2 2", "countdown":0}`), "ann")
		// Sent without waiting, as a browser does.
		ann.send("join", ann.credentials())
		ann.send("start", nil)
		ann.send("claim", claimOf(1, 1, 2))
		ann.answer(ann.send("claim", claimOf(1, 1, 2)))
		if got, want := ann.heard(), "state ok started ok matched ok refused"; got != want {
			t.Errorf("ann heard %q, want %q", got, want)
		}
	})
}

func TestSixtyFourPlayersClaimOnePair(t *testing.T) {
	onEachStore(t, func(_ *testing.T, here, there server) {
		code := here.createRoom(`{"countdown":0}`)
		var players []*player
		for i := range 32 {
			players = append(players, here.join(code, fmt.Sprint("here", i)), there.join(code, fmt.Sprint("there", i)))
		}
		late := there.connect(code, "late")
		late.expect("room_full", "join", late.credentials())
		players[0].expect("ok", "start", nil)
		expectOneWinner(here, players)
	})
}

// expectOneWinner has everyone claim the same pair at once, a few times over.
func expectOneWinner(s server, players []*player) {
	s.t.Helper()
	const pairs = 5
	var granted int
	for range pairs {
		expectAgreement(s, players...)
		claim := players[0].openClaim()
		var ids []int
		for _, p := range players {
			ids = append(ids, p.send("claim", claim))
		}
		answers := map[string]int{}
		for i, p := range players {
			answers[p.answer(ids[i])]++
		}
		if granted += answers["ok"]; answers["ok"]+answers["gone"] != len(players) {
			s.t.Fatalf("the answers were %v", answers)
		}
	}
	expectAgreement(s, players...)
	// A second claim is granted only as a photo finish, which moves the point.
	heard, points := players[0].heard(), 0
	players[0].locked(func() {
		for _, p := range players[0].mirror.Room.Players {
			points += p.Score
		}
	})
	if matched := strings.Count(heard, "matched"); matched != pairs || points != pairs || granted != pairs+strings.Count(heard, "credited") {
		s.t.Fatalf("%d pairs gave %d points and %d granted claims, after %s", pairs, points, granted, heard)
	}
}

func TestADroppedPlayerKeepsSeatAndScore(t *testing.T) {
	onEachStore(t, func(t *testing.T, here, there server) {
		code := here.createRoom(`{"countdown":0}`)
		ann := here.join(code, "ann")
		ann.expect("ok", "start", nil)
		bo := there.join(code, "bo") // late, and plays at once
		bo.expect("ok", "claim", bo.openClaim())
		ann.expect("ok", "lock", fields{"locked": true})
		bo.hangUp()
		ann.awaitEvent("left")

		must(t, bo.dial(here))
		bo.expect("ok", "join", fields{"token": bo.token})
		expectAgreement(here, ann, bo)
		if me := bo.mirror.Room.Player(bo.id()); me.Score != 1 || me.Seat != 2 || me.Name != "bo" || !me.Connected {
			t.Errorf("bo came back as %+v", me)
		}
		cy := there.connect(code, "cy")
		cy.expect("locked", "join", cy.credentials())
	})
}

func TestTheHostRolePassesOnAndComesBack(t *testing.T) {
	slow(t)
	onEachStore(t, func(t *testing.T, here, there server) {
		code := here.createRoom("")
		ann, bo := here.join(code, "ann"), there.join(code, "bo")
		ann.hangUp()
		if after := bo.awaitEvent("hosted").At - bo.awaitEvent("left").At; after < 5000 {
			t.Errorf("the role passed on after only %d ms", after)
		}
		bo.expect("ok", "lock", fields{"locked": true})
		here.join(code, "ann").expect("ok", "start", nil)
		bo.expect("not_host", "lock", fields{"locked": false})
	})
}

func TestASecondSocketTakesTheSeat(t *testing.T) {
	onEachStore(t, func(t *testing.T, here, there server) {
		code := here.createRoom("")
		bo, first, second := here.join(code, "bo"), here.join(code, "ann"), there.join(code, "ann")
		if got := first.closeCode(); got != 4001 {
			t.Errorf("the older socket was closed with %d", got)
		}
		second.expect("bad_request", "join", bo.credentials())
		second.expect("ok", "join", second.credentials())
		second.expect("ok", "chat", fields{"text": "still here"})
		expectAgreement(here, bo, second)
		if strings.Contains(bo.heard(), "left") {
			t.Errorf("ann was shown as away: %s", bo.heard())
		}
	})
}

func TestARemovedPlayerIsToldSo(t *testing.T) {
	onEachStore(t, func(t *testing.T, here, there server) {
		code := here.createRoom("")
		ann, bo := here.join(code, "ann"), there.join(code, "bo")
		ann.expect("ok", "remove", fields{"player": bo.id()})
		if got := bo.closeCode(); got != 4002 {
			t.Errorf("bo's socket was closed with %d", got)
		}
		must(t, bo.dial(there))
		bo.expect("removed", "join", bo.credentials())
	})
}

func TestADeadLink(t *testing.T) {
	onEachStore(t, func(t *testing.T, here, _ server) {
		for _, code := range []string{"AAAAAA", "not-a-code", "%7B%7D"} {
			p := here.connect(code, "ann")
			p.expect("no_room", "join", p.credentials())
			if status, body := here.get("/api/rooms/" + code); status != 404 || !strings.Contains(body, `"reason":"no_room"`) {
				t.Errorf("the room %s is %d %s", code, status, body)
			}
		}
	})
}

func TestNobodyHearsAToken(t *testing.T) {
	t.Parallel()
	shared := redistest.Start(t)
	s, _ := startHub(t, hub.Config{Store: openRedis(t, redis.Config{URL: shared.URL()})})
	code := s.createRoom("")
	ann, bo := s.join(code, "ann"), s.join(code, "bo")
	expectAgreement(s, ann, bo)
	ann.hangUp()
	bo.hangUp()
	everything := fmt.Sprint(ann.messages, bo.messages, shared.Must("HGETALL", "room:{"+code+"}"))
	if strings.Contains(everything, "secret-token") || !strings.Contains(everything, bo.id()) {
		t.Errorf("want ids and no tokens in %s", everything)
	}
}

func TestAnInstanceFollowsOnlyTheRoomsThatItHasSocketsFor(t *testing.T) {
	t.Parallel()
	shared := redistest.Start(t)
	config := redis.Config{URL: shared.URL()}
	here, _ := startHub(t, hub.Config{Store: openRedis(t, config)})
	there, _ := startHub(t, hub.Config{Store: openRedis(t, config)})
	code := here.createRoom("")
	awaitSubscribers := func(want int64) {
		t.Helper()
		await(t, fmt.Sprint(want, " subscribers"), func() bool {
			return slices.Contains(shared.Must("PUBSUB", "NUMSUB", "events:0:{"+code+"}").([]any), any(want))
		})
	}
	there.get("/api/rooms/" + code)
	ann := here.join(code, "ann")
	awaitSubscribers(1)
	bo := there.join(code, "bo")
	awaitSubscribers(2)
	bo.hangUp()
	awaitSubscribers(1)
	ann.hangUp()
	awaitSubscribers(0)
	if _, view := here.get("/api/rooms/" + code); strings.Contains(view, `"connected":true`) {
		t.Errorf("the room was forgotten before its last leave was written: %s", view)
	}
}

func TestAnInstanceLeavesARoomThatItCannotRead(t *testing.T) {
	t.Parallel()
	shared := redistest.Start(t)
	s, _ := startHub(t, hub.Config{Store: openRedis(t, redis.Config{URL: shared.URL()})})
	for name, upgrade := range map[string]func(key string){
		"a new format": func(key string) { shared.Must("HSET", key, "format", 2) },
		"a new event": func(key string) {
			shared.Must("HSET", key, shared.Must("HGET", key, "head"), "3 new\n"+`[{"type":"novel","seq":3,"at":1,"fact":{}}]`, "head", "3 new")
		},
	} {
		code := s.createRoom("")
		key := "room:{" + code + "}"
		ann := s.join(code, "ann")
		upgrade(key)
		before := fmt.Sprint(shared.HGetAll(t.Context(), key).Val())
		ann.send("chat", fields{"text": "hello?"})
		if got := ann.closeCode(); got != websocket.CloseServiceRestart {
			t.Errorf("after %s the socket was closed with %d", name, got)
		}
		must(t, ann.dial(s))
		ann.expect("unavailable", "join", ann.credentials())
		if got := ann.closeCode(); got != websocket.CloseServiceRestart {
			t.Errorf("after %s the next socket was closed with %d", name, got)
		}
		shared.Must("HDEL", key, "turn") // which it asked for before it knew, and which lapses
		if after := fmt.Sprint(shared.HGetAll(t.Context(), key).Val()); after != before {
			t.Errorf("after %s the instance wrote %s", name, after)
		}
	}
}
