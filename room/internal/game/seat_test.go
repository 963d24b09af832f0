package game_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"lianlian/room/internal/bot"
	"lianlian/room/internal/game"
	"lianlian/room/internal/roomtest"
)

func TestALatecomerPlaysAtOnce(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1 2 2"), "ann")
	tb.Expect(game.Start{Player: "ann"}, "started")
	tb.Join("bo")
	tb.Take("bo")
	tb.ExpectPlayers("ann:0/0 bo:1/0")
}

func TestAPlayerWhoDrops(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1 2 2 3 3"), "ann", "bo", "cy")
	tb.Expect(game.Start{Player: "ann"}, "started")
	tb.Take("bo")
	tb.Leave("bo")
	tb.Expect(game.Join{Player: "bo"}, "joined")
	tb.ExpectPlayers("ann:0/0 bo:1/0 cy:0/0") // keeps seat, name and score

	tb.Take("bo")
	tb.Leave("bo")
	tb.Take("ann")
	tb.ExpectPlayers("ann:1/0 bo:2/1 cy:0/0") // can win while away

	tb.Expect(game.Start{Player: "ann"}, "started")
	tb.ExpectPlayers("ann:0/0 cy:0/0") // is left out of the next round
	tb.Join("bo")
	tb.ExpectPlayers("ann:0/0 bo:0/1 cy:0/0") // until they return
}

func TestTheEndOfAnOldSocketLeavesTheSeatAlone(t *testing.T) {
	tb := roomtest.New(t, "", "ann")
	old := tb.Seat("ann").Conn
	tb.Join("ann")
	tb.Expect(game.Leave{Player: "ann", Conn: old}, "no_player")
	if !tb.Seat("ann").Connected {
		t.Fatal("ann is shown as away")
	}
}

func TestAFullRoom(t *testing.T) {
	tb := roomtest.New(t, `{"countdown":0}`)
	for i := range 64 {
		tb.Join(game.PlayerID(fmt.Sprint("p", i)))
	}
	tb.Expect(tb.JoinOf("late"), "room_full")
	tb.Leave("p9")
	tb.Wait(time.Second)
	tb.Leave("p5")
	tb.Expect(tb.JoinOf("late"), "room_full")
	tb.Join("p7") // a seated player always gets in

	tb.Expect(game.Start{Player: "p0"}, "started")
	tb.Expect(tb.JoinOf("late"), "removed joined")
	if tb.Seat("p9").Player != "" || tb.Seat("p5").Player == "" {
		t.Fatal("the newcomer did not get the seat of whoever had been gone longest")
	}
	tb.Expect(tb.JoinOf("p9"), "removed joined") // they were not banned

	badges := map[int]bool{}
	for _, p := range tb.View("").Players {
		badges[p.Badge] = p.Badge < 64
	}
	if len(badges) != 64 || strings.Contains(fmt.Sprint(badges), "false") {
		t.Fatalf("badges are %v, want each of 0 to 63", badges)
	}
}

func TestVisitorsWhoWentHomeDoNotKeepALobbyFull(t *testing.T) {
	tb := roomtest.New(t, "")
	for i := range 64 {
		tb.Join(game.PlayerID(fmt.Sprint("p", i)))
	}
	tb.Leave("p9")
	tb.Wait(game.SeatGrace - time.Millisecond)
	tb.Expect(tb.JoinOf("late"), "room_full")
	tb.Wait(time.Millisecond)
	tb.Expect(tb.JoinOf("late"), "removed joined")
}

func TestASpectatorTakesASeatLater(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1 2 2"), "ann")
	tb.Expect(tb.JoinAs("kai", true), "watching")
	tb.Start()
	tb.Expect(tb.ClaimOf("kai", 1, 2), "watching") // the refusal
	tb.Expect(game.Chat{Player: "kai", Text: "go on"}, "chatted")
	tb.Leave("kai")
	tb.Expect(tb.JoinOf("kai"), "watching") // as they were
	tb.ExpectPlayers("ann:0/0")

	seated := tb.JoinAs("kai", false)
	tb.Expect(seated, "joined")
	tb.Take("kai")
	seated.Watch = new(true)
	tb.Expect(seated, "in_progress") // their point counts in this round
	tb.Take("ann")
	tb.ExpectRanks("1.ann 1.kai")
	tb.Expect(seated, "watching")
	if v := tb.View(""); len(v.Players) != 1 || len(v.Watchers) != 1 {
		t.Errorf("the room shows %v and %v", v.Players, v.Watchers)
	}
}

func TestTwoHundredWatchAFullRoom(t *testing.T) {
	tb := roomtest.New(t, "")
	for i := range 64 {
		tb.Join(game.PlayerID(fmt.Sprint("p", i)))
	}
	for i := range 200 {
		tb.Expect(tb.JoinAs(game.PlayerID(fmt.Sprint("w", i)), true), "watching")
	}
	tb.Expect(tb.JoinAs("late", true), "room_full")
	tb.Expect(tb.JoinAs("w1", false), "room_full")
	tb.Leave("w7")
	tb.Expect(tb.JoinAs("late", true), "removed watching")
}

func TestASpectatorCanBeTheHost(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1"))
	tb.Expect(tb.JoinAs("projector", true), "watching hosted")
	tb.Expect(tb.JoinOf("ann"), "joined")
	tb.Expect(game.Start{Player: "projector"}, "started")
	tb.Take("ann")
	tb.ExpectRanks("1.ann")
}

func TestWhichRoomsAreListed(t *testing.T) {
	tb := roomtest.New(t, "", "ann")
	for _, step := range []struct {
		name    string
		command game.Command
		listed  bool
	}{
		{"private", game.Chat{Player: "ann", Text: "hi"}, false},
		{"public", game.Configure{Player: "ann", Settings: []byte(`{"public":true}`)}, true},
		{"locked", game.Lock{Player: "ann", Locked: true}, false},
		{"open again", game.Lock{Player: "ann", Locked: false}, true},
		{"with a bot", bot.AddBot{Player: "ann", Level: "easy"}, true},
		{"with only a bot", game.Leave{Player: "ann", Conn: tb.Seat("ann").Conn}, false},
	} {
		tb.Try(step.command)
		if listing, listed := tb.Listing(tb.Now); listed != step.listed || listed && (listing.Host != "ann" || listing.Players != 1) {
			t.Errorf("%s: the listing is %+v, %v", step.name, listing, listed)
		}
	}
}

func TestALockedRoomTakesOnlyItsOwn(t *testing.T) {
	tb := roomtest.New(t, "", "ann", "bo")
	tb.Expect(game.Lock{Player: "bo", Locked: true}, "not_host")
	tb.Expect(game.Lock{Player: "ann", Locked: true}, "locked")
	tb.Expect(tb.JoinOf("cy"), "locked")
	tb.Expect(game.Join{Player: "cy", Name: " "}, "locked") // this is how a page asks whether it would get in
	tb.Expect(game.Join{Player: "bo", Name: " "}, "bad_request")
	tb.Leave("bo")
	tb.Join("bo")
	tb.Expect(game.Lock{Player: "ann", Locked: false}, "locked")
	tb.ExpectPlayers("ann:0/0 bo:0/0")
	tb.Join("cy")
}

func TestARemovedPlayerStaysOut(t *testing.T) {
	tb := roomtest.New(t, "", "ann", "bo")
	tb.Expect(game.Remove{Player: "bo", Target: "ann"}, "not_host")
	tb.Expect(game.Remove{Player: "ann", Target: "ann"}, "bad_request")
	tb.Expect(game.Remove{Player: "ann", Target: "cy"}, "no_player")
	tb.Expect(game.Remove{Player: "ann", Target: "bo"}, "removed")
	if _, err := tb.Decide(tb.JoinOf("bo"), tb.Now, 0); err != game.ErrRemoved { //nolint:errorlint // this very value
		t.Fatalf("bo's return gave %v, want %v", err, game.ErrRemoved)
	}
	tb.ExpectPlayers("ann:0/0")
}
