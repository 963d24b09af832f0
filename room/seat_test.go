package room

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestALatecomerPlaysAtOnce(t *testing.T) {
	tb := newTable(t, onBoard("1 1 2 2"), "ann")
	tb.expect(Start{Player: "ann"}, "started")
	tb.join("bo")
	tb.take("bo")
	tb.expectPlayers("ann:0/0 bo:1/0")
}

func TestAPlayerWhoDrops(t *testing.T) {
	tb := newTable(t, onBoard("1 1 2 2 3 3"), "ann", "bo", "cy")
	tb.expect(Start{Player: "ann"}, "started")
	tb.take("bo")
	tb.leave("bo")
	tb.expect(Join{Player: "bo"}, "joined")
	tb.expectPlayers("ann:0/0 bo:1/0 cy:0/0") // keeps seat, name and score

	tb.take("bo")
	tb.leave("bo")
	tb.take("ann")
	tb.expectPlayers("ann:1/0 bo:2/1 cy:0/0") // can win while away

	tb.expect(Start{Player: "ann"}, "started")
	tb.expectPlayers("ann:0/0 cy:0/0") // is left out of the next round
	tb.join("bo")
	tb.expectPlayers("ann:0/0 bo:0/1 cy:0/0") // until they return
}

func TestTheEndOfAnOldSocketLeavesTheSeatAlone(t *testing.T) {
	tb := newTable(t, "", "ann")
	old := tb.Seat("ann").Conn
	tb.join("ann")
	tb.expect(Leave{Player: "ann", Conn: old}, "no_player")
	if !tb.Seat("ann").Connected {
		t.Fatal("ann is shown as away")
	}
}

func TestAFullRoom(t *testing.T) {
	tb := newTable(t, `{"countdown":0}`)
	for i := range 64 {
		tb.join(PlayerID(fmt.Sprint("p", i)))
	}
	tb.expect(tb.joinOf("late"), "room_full")
	tb.leave("p9")
	tb.wait(time.Second)
	tb.leave("p5")
	tb.expect(tb.joinOf("late"), "room_full")
	tb.join("p7") // a seated player always gets in

	tb.expect(Start{Player: "p0"}, "started")
	tb.expect(tb.joinOf("late"), "removed joined")
	if tb.Seat("p9").Player != "" || tb.Seat("p5").Player == "" {
		t.Fatal("the newcomer did not get the seat of whoever had been gone longest")
	}
	tb.expect(tb.joinOf("p9"), "removed joined") // they were not banned

	badges := map[int]bool{}
	for _, p := range tb.state.view("").Players {
		badges[p.Badge] = p.Badge < 64
	}
	if len(badges) != 64 || strings.Contains(fmt.Sprint(badges), "false") {
		t.Fatalf("badges are %v, want each of 0 to 63", badges)
	}
}

func TestVisitorsWhoWentHomeDoNotKeepALobbyFull(t *testing.T) {
	tb := newTable(t, "")
	for i := range 64 {
		tb.join(PlayerID(fmt.Sprint("p", i)))
	}
	tb.leave("p9")
	tb.wait(seatGrace - time.Millisecond)
	tb.expect(tb.joinOf("late"), "room_full")
	tb.wait(time.Millisecond)
	tb.expect(tb.joinOf("late"), "removed joined")
}

func (tb *table) joinAs(p PlayerID, watch bool) Join {
	join := tb.joinOf(p)
	join.Watch = &watch
	return join
}

func TestASpectatorTakesASeatLater(t *testing.T) {
	tb := newTable(t, onBoard("1 1 2 2"), "ann")
	tb.expect(tb.joinAs("kai", true), "watching")
	tb.start()
	tb.expect(tb.claimOf("kai", 1, 2), "watching") // the refusal
	tb.expect(Chat{"kai", "go on"}, "chatted")
	tb.leave("kai")
	tb.expect(tb.joinOf("kai"), "watching") // as they were
	tb.expectPlayers("ann:0/0")

	seated := tb.joinAs("kai", false)
	tb.expect(seated, "joined")
	tb.take("kai")
	seated.Watch = new(true)
	tb.expect(seated, "in_progress") // their point counts in this round
	tb.take("ann")
	tb.expectRanks("1.ann 1.kai")
	tb.expect(seated, "watching")
	if v := tb.state.view(""); len(v.Players) != 1 || len(v.Watchers) != 1 {
		t.Errorf("the room shows %v and %v", v.Players, v.Watchers)
	}
}

func TestTwoHundredWatchAFullRoom(t *testing.T) {
	tb := newTable(t, "")
	for i := range 64 {
		tb.join(PlayerID(fmt.Sprint("p", i)))
	}
	for i := range 200 {
		tb.expect(tb.joinAs(PlayerID(fmt.Sprint("w", i)), true), "watching")
	}
	tb.expect(tb.joinAs("late", true), "room_full")
	tb.expect(tb.joinAs("w1", false), "room_full")
	tb.leave("w7")
	tb.expect(tb.joinAs("late", true), "removed watching")
}

func TestASpectatorCanBeTheHost(t *testing.T) {
	tb := newTable(t, onBoard("1 1"))
	tb.expect(tb.joinAs("projector", true), "watching hosted")
	tb.expect(tb.joinOf("ann"), "joined")
	tb.expect(Start{Player: "projector"}, "started")
	tb.take("ann")
	tb.expectRanks("1.ann")
}

func TestWhichRoomsAreListed(t *testing.T) {
	tb := newTable(t, "", "ann")
	for _, step := range []struct {
		name    string
		command Command
		listed  bool
	}{
		{"private", Chat{"ann", "hi"}, false},
		{"public", Configure{"ann", []byte(`{"public":true}`)}, true},
		{"locked", Lock{"ann", true}, false},
		{"open again", Lock{"ann", false}, true},
		{"with a bot", AddBot{"ann", "easy"}, true},
		{"with only a bot", Leave{Player: "ann", Conn: tb.Seat("ann").Conn}, false},
	} {
		tb.try(step.command)
		if listing, listed := tb.Listing(tb.now); listed != step.listed || listed && (listing.Host != "ann" || listing.Players != 1) {
			t.Errorf("%s: the listing is %+v, %v", step.name, listing, listed)
		}
	}
}

func TestALockedRoomTakesOnlyItsOwn(t *testing.T) {
	tb := newTable(t, "", "ann", "bo")
	tb.expect(Lock{"bo", true}, "not_host")
	tb.expect(Lock{"ann", true}, "locked")
	tb.expect(tb.joinOf("cy"), "locked")
	tb.expect(Join{Player: "cy", Name: " "}, "locked") // this is how a page asks whether it would get in
	tb.expect(Join{Player: "bo", Name: " "}, "bad_request")
	tb.leave("bo")
	tb.join("bo")
	tb.expect(Lock{"ann", false}, "locked")
	tb.expectPlayers("ann:0/0 bo:0/0")
	tb.join("cy")
}

func TestARemovedPlayerStaysOut(t *testing.T) {
	tb := newTable(t, "", "ann", "bo")
	tb.expect(Remove{"bo", "ann"}, "not_host")
	tb.expect(Remove{"ann", "ann"}, "bad_request")
	tb.expect(Remove{"ann", "cy"}, "no_player")
	tb.expect(Remove{"ann", "bo"}, "removed")
	if _, err := tb.Decide(tb.joinOf("bo"), tb.now, 0); err != ErrRemoved { //nolint:errorlint // this very value
		t.Fatalf("bo's return gave %v, want %v", err, ErrRemoved)
	}
	tb.expectPlayers("ann:0/0")
}

func TestIdentify(t *testing.T) {
	// Stored rooms hold these ids, so the hash can never change.
	if id, err := Identify("0123456789abcdefghijkl"); id != "pJllLosc-vBcgR_Iw" || err != nil {
		t.Errorf("Identify = %q, %v", id, err)
	}
	for length, ok := range map[int]bool{0: false, 21: false, 22: true, 128: true, 129: false} {
		if _, err := Identify(strings.Repeat("x", length)); (err == nil) != ok {
			t.Errorf("a token of %d characters gave %v", length, err)
		}
	}
}

func TestCodes(t *testing.T) {
	for seed := range uint64(1000) {
		code := NewCode(seed * 0x9e3779b97f4a7c15)
		if got, ok := ParseCode(strings.ToLower(code)); !ok || got != code || strings.ContainsAny(code, "0O1IL") {
			t.Fatalf("the code %q parses as %q, %v", code, got, ok)
		}
	}
	for _, text := range []string{"", "K7QM2", "K7QM2XX", "K7Q 2X", "K7}M2X", "K70M2X"} {
		if _, ok := ParseCode(text); ok {
			t.Errorf("%q is taken for a code", text)
		}
	}
}

func TestNoTwoPeopleGoByOneName(t *testing.T) {
	tb := newTable(t, "")
	long := strings.Repeat("👩‍👩‍👧", 24)
	for _, arrival := range []struct {
		who        PlayerID
		asks, gets string
	}{
		{"a", "Kai", "Kai"},
		{"b", "Kai", "Kai (2)"},
		{"c", "KAI", "KAI (3)"},
		{"b", "Momo", "Momo"},
		{"c", "KAI", "KAI (3)"}, // after a reload, though 2 is free
		{"a", "Kai", "Kai"},
		{"d", long, long},
		{"e", long, strings.Repeat("👩‍👩‍👧", 20) + " (2)"},
	} {
		tb.expect(Join{Player: arrival.who, Name: arrival.asks}, map[bool]string{true: "joined hosted", false: "joined"}[tb.state.Host == ""])
		if got := tb.Seat(arrival.who).Name; got != arrival.gets {
			t.Errorf("%s asked for %q and got %q, want %q", arrival.who, arrival.asks, got, arrival.gets)
		}
	}
	tb.expect(Rename{"d", "kai"}, "renamed")
	tb.expect(Rename{"d", "kai"}, "")
	tb.expect(Rename{"e", "Ed"}, "renamed")
	tb.expect(AddBot{"a", "easy"}, "joined")
	tb.expectPlayers("Kai:0/0 Momo:0/0 KAI (3):0/0 kai (2):0/0 Ed:0/0 Momo (2):0/0")
}

func TestAFullRoomKeepsWhoeverHasAWinInTheSeries(t *testing.T) {
	tb := newTable(t, onBoard("1 1", `"series":2`))
	for i := range 64 {
		tb.join(PlayerID(fmt.Sprint("p", i)))
	}
	tb.start()
	tb.take("p9")
	tb.leave("p9")
	tb.wait(time.Hour)
	tb.expect(tb.joinOf("late"), "room_full")
}
