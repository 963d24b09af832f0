package hub_test

import (
	"strings"
	"testing"

	"lianlian/hub"
	"lianlian/hub/internal/mirror"
)

func TestATournamentsPlayersHearOnlyTheirOwnBoardUntilTheFinal(t *testing.T) {
	onEachStore(t, func(t *testing.T, here, there server) {
		code := here.createRoom(`{"mode":"tournament","heats":1,"rows":2,"cols":3,"countdown":0}`)
		host, ann, bo := here.watch(code, "host"), here.join(code, "=安"), there.join(code, "bo")
		bo.expect("ok", "setGroup", fields{"group": "+7B;=1"})
		host.expect("ok", "start", nil)
		ann.awaitPhase("playing")
		for range 3 {
			ann.expect("ok", "claim", ann.openClaim())
		}
		bo.awaitNote("word of the leader", func(m mirror.Message) bool { return m.Type == "summary" && strings.Contains(m.Raw, `"cleared":1`) })
		bo.clearBoard()
		for p, want := range map[*player]int{host: 0, ann: 3, bo: 3} {
			if p.awaitEvent("finished"); strings.Count(p.heard(), "matched") != want {
				t.Errorf("%s heard %s", p.name, p.heard())
			}
		}

		host.expect("ok", "start", nil) // which spares the test the pause
		bo.awaitPhase("playing")
		bo.clearBoard()
		host.await("a champion", func() bool { return len(host.mirror.Room.Champions) == 1 && len(host.mirror.Room.Board.Tiles) == 0 })
		want := "\ufeffplace,name,team,points,heat 1,pairs in the final\r\n1,bo,'+7B;'=1,500,500,3\r\n2,'=安,,1000,1000,0\r\n"
		if got := there.ask(200, "", "GET", "rooms/"+code+"/results.csv", ""); got != want {
			t.Errorf("the results are %q", got)
		}
		here.ask(404, "", "GET", "rooms/"+here.createRoom(`{}`)+"/results.csv", "")
	})
}

func TestASilentSocketMakesWayAtItsAddressesLimit(t *testing.T) {
	slow(t)
	t.Parallel()
	s, _ := startHub(t, hub.Config{Store: openSQLite(t), MaxSocketsPerAddress: 2})
	code := s.createRoom(`{}`)
	ann := s.join(code, "ann")
	deaf, err := s.dial(code) // which never reads, and so answers no ping
	must(t, err)
	defer deaf.Close()
	must(t, deaf.WriteJSON(fields{"type": "join", "token": tokenOf("bo"), "name": "bo"}))
	if _, err := s.dial(code); err == nil {
		t.Fatal("a socket past the limit was let in")
	}
	ann.awaitEvent("silence")
	s.join(code, "bo")
	if _, err := s.dial(code); err == nil {
		t.Error("a socket that answers made way")
	}
}
