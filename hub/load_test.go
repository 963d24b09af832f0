//go:build !race

// An address is charged for the time that its work takes, and the race detector makes that
// many times longer. So these tests run without it, and one at a time.

package hub_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"

	"lianlian/hub"
	"lianlian/room/store"
)

func TestUnderLoadAnAddressRunsOutOfBytes(t *testing.T) {
	slow(t)
	flooder, bystander := startProxied(t, hub.Config{})
	code, line := flooder.createRoom(""), fields{"text": strings.Repeat("👨‍👩‍👧‍👦", 120)}
	for lines := 0; ; lines += 25 {
		p := flooder.join(code, "flooder") // each within its own limit
		for range 25 {
			p.send("chat", line)
		}
		if p.answer(p.lastID) != "ok" {
			p.awaitLimit("address_bytes")
			break
		}
		if p.hangUp(); lines > 30_000 {
			t.Fatal("90 MB was let in")
		}
	}
	bystander.join(code, "ann").expect("ok", "chat", line)
}

func TestUnderLoadAGroupOfWholeBoardsDropsNoClientThatKeepsUp(t *testing.T) {
	s, _ := startHub(t, hub.Config{Store: openSQLite(t)})
	ann := s.join(s.createRoom(`{"mode":"solo","rows":20,"cols":30,"countdown":0}`), "ann")
	ann.expect("ok", "start", nil)
	ann.awaitPhase("playing")
	ann.expect("ok", "shuffle", nil)
	for range 20 {
		ann.send("undo", nil)
		ann.send("redo", nil)
	}
	ann.expect("ok", "undo", nil)
}

func TestUnderLoadAPartyOf300NoticesNoLimit(t *testing.T) {
	slow(t)
	onEachStoreKeeping(t, store.Retention{}, hub.Config{}, func(t *testing.T, here, _ server) {
		party := here.from("203.0.113.1") // on one instance, where all share one account
		var codes []string
		for range 10 {
			codes = append(codes, party.createRoom(`{"mode":"sprint", "countdown":0}`))
		}
		players := make([]*player, 300)
		everyone := func(do func(i int, p *player)) {
			var doing sync.WaitGroup
			for i, p := range players {
				doing.Go(func() { do(i, p) })
			}
			if doing.Wait(); t.Failed() {
				t.FailNow()
			}
		}
		// A loaded machine may answer unavailable, which is no limit.
		ask := func(method, path, body string, header ...string) string {
			status, _, answer := party.request(method, path, body, header...)
			if status >= 400 && !strings.Contains(answer, "unavailable") {
				t.Errorf("%s %s gave %d %s", method, path, status, answer)
			}
			return answer
		}
		do := func(p *player, kind string, more fields) {
			for answer := "unavailable"; answer == "unavailable"; {
				if answer = p.answer(p.send(kind, more)); answer == "rate_limited" || answer == "server_full" {
					t.Errorf("%s's %s met a limit", p.name, kind)
				}
			}
		}
		enter := func(i int, code string) {
			players[i] = newPlayer(t, code, fmt.Sprint("guest", i))
			if err := players[i].dial(party); err != nil {
				t.Error(err)
				return
			}
			do(players[i], "join", players[i].credentials())
		}

		everyone(func(i int, _ *player) {
			code := codes[i%len(codes)]
			for _, path := range []string{"/r/" + code, "/api/rooms/" + code, "/api/rooms/" + code + "/invite", "/api/daily"} {
				ask("GET", path, "")
			}
			enter(i, code)
		})
		everyone(func(_ int, p *player) { do(p, "start", nil) }) // of whom only the hosts may
		everyone(func(_ int, p *player) {
			p.awaitPhase("playing")
			do(p, "chat", fields{"text": "加油"})
			for range 3 {
				do(p, "claim", p.openClaim())
			}
		})

		// Then each has a go alone, and enters the daily board.
		everyone(func(_ int, p *player) {
			p.hangUp()
			ask("POST", "/api/daily", "", "Lianlian-Token", p.token)
		})
		await(t, "the sockets to close", func() bool { return !strings.Contains(ask("GET", "/api/rooms/"+codes[9], ""), `"connected":true`) })
		everyone(func(i int, _ *player) {
			var made struct{ Code string }
			for made.Code == "" && !t.Failed() {
				_ = json.Unmarshal([]byte(ask("POST", "/api/rooms", `{"mode":"solo", "countdown":0}`)), &made)
			}
			enter(i, made.Code)
		})
		everyone(func(_ int, p *player) {
			for _, kind := range []string{"start", "hint", "shuffle", "undo"} {
				do(p, kind, nil)
			}
		})
	})
}
