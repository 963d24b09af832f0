package room

import (
	"fmt"
	"testing"
	"time"
)

func TestTheHostRolePassesOnAndReturns(t *testing.T) {
	tb := newTable(t, "", "ann", "bo", "cy")
	tb.expectHost("ann")

	tb.leave("ann")
	tb.wait(hostGrace - time.Millisecond)
	tb.expect(Tick{}, "")
	tb.expect(tb.joinOf("di"), "joined")
	tb.wait(time.Millisecond)
	tb.expect(Tick{}, "hosted")
	tb.expectHost("bo")

	tb.wait(time.Minute)
	tb.expect(tb.joinOf("ann"), "joined hosted")
	tb.expectHost("ann")
}

func TestADesertedRoomWaitsForWhoeverComes(t *testing.T) {
	tb := newTable(t, "", "ann")
	tb.leave("ann")
	if _, ok := tb.Due(); ok {
		t.Fatal("a timer is set with nobody to hand over to")
	}
	tb.wait(time.Minute)
	tb.expect(tb.joinOf("bo"), "joined hosted")
	tb.expectHost("bo")
}

func TestASilentHostLosesTheRoleUntilTheyAreHeard(t *testing.T) {
	tb := newTable(t, "", "ann", "bo", "cy")
	for _, p := range []PlayerID{"ann", "bo"} {
		tb.expect(Silence{p, tb.Seat(p).Conn, tb.now}, "silence")
	}
	tb.expectAfter(hostGrace-ms, "")
	tb.expectAfter(ms, "hosted")
	tb.expectHost("cy")
	tb.expect(Silence{"ann", Conn{}, 0}, "no_player")
	tb.expect(Silence{"ann", tb.Seat("ann").Conn, 0}, "silence")
	tb.expectAfter(0, "hosted")
	tb.expectHost("ann")
}

func TestATelevisionNeverStandsInAsHost(t *testing.T) {
	for _, guestIsLate := range []bool{false, true} {
		tb := newTable(t, "", "ann")
		tb.expect(tb.joinAs("tv", true), "watching")
		if !guestIsLate {
			tb.join("bo")
		}
		tb.leave("ann")
		tb.pass(time.Minute)
		if guestIsLate {
			tb.join("bo")
		}
		tb.expectHost("bo")

		tb.expect(tb.joinAs("bo", true), "watching") // to host from a big screen of his own
		tb.join("cy")
		tb.expectAfter(time.Minute, "")
		tb.expectHost("bo")
	}
}

func TestAHandOverIsForGood(t *testing.T) {
	tb := newTable(t, "", "ann", "bo", "cy", "gone")
	tb.expect(AddBot{"ann", "easy"}, "joined")
	tb.leave("gone")
	tb.expect(HandOver{"bo", "bo"}, "not_host")
	for target, want := range map[PlayerID]string{"gone": "no_player", "nobody": "no_player", "b5": "bad_request", "ann": ""} {
		tb.expect(HandOver{"ann", target}, want)
	}
	tb.expect(HandOver{"ann", "cy"}, "hosted")
	tb.expectLastHeard(`{"type":"hosted", "seq":8, "at":1800000000000, "player":"cy"}`)
	tb.expect(tb.joinOf("ann"), "joined")

	tb.leave("cy")
	tb.expectAfter(hostGrace, "hosted")
	tb.expectHost("ann")
	tb.expect(tb.joinOf("cy"), "joined hosted")
	tb.expectHost("cy")
}

func TestTheHostAlwaysGetsBackIntoAFullRoom(t *testing.T) {
	tb := newTable(t, "")
	for i := range 64 {
		tb.join(PlayerID(fmt.Sprint("p", i)))
	}
	tb.expect(tb.joinAs("p0", true), "watching")
	tb.expect(tb.joinOf("late"), "room_full")
	tb.expect(tb.joinAs("p0", false), "joined")

	tb.expect(tb.joinAs("tv", true), "watching")
	tb.expect(HandOver{"p0", "tv"}, "hosted")
	tb.expect(tb.joinAs("tv", false), "watching") // who never had a seat
}

func newIdleLobby(t *testing.T) *table {
	t.Helper()
	tb := newTable(t, onBoard("1 1"), "ann", "bo", "cy")
	tb.expect(Ready{"bo", true}, "readied")
	tb.expect(Ready{"cy", true}, "readied")
	return tb
}

func TestReadyGuestsStartForAnIdleHost(t *testing.T) {
	tb := newIdleLobby(t)
	tb.expectAfter(30*time.Second-ms, "")
	tb.expect(Start{Player: "bo"}, "not_host")
	tb.expect(Screen{"ann", 390, 600}, "screened")
	tb.expectAfter(ms, "delegated")
	tb.expect(Start{Player: "bo", Now: true}, "countdown")
	tb.expectLastHeard(`{"type":"countdown", "seq":9, "at":1800000030000, "startsAt":1800000040000, "startedBy":"bo"}`)
	tb.expect(Start{Player: "cy"}, "in_progress")
	tb.expectAfter(9*time.Second, "delegated")

	tb.expect(Stop{"ann"}, "cancelled")
	tb.expect(Start{Player: "bo"}, "not_host")
	tb.expectAfter(30*time.Second, "delegated")
	tb.expect(Start{Player: "cy"}, "countdown")
	tb.expectAfter(10*time.Second, "delegated started")
	if got, want := replayLog(t, tb.first, tb.log).Checkpoint(), tb.Checkpoint(); string(got) != string(want) {
		t.Errorf("the log replays to\n%s\nbut the room is\n%s", got, want)
	}
}

func TestWhateverAHostDoesKeepsTheStartTheirs(t *testing.T) {
	for _, act := range []Command{
		Chat{"ann", "one moment"}, Configure{"ann", []byte(`{"series":2}`)}, Lock{"ann", true}, AddBot{"ann", "easy"},
		Rename{"ann", "Ann"}, Remove{"ann", "cy"}, Join{Player: "ann"}, Attend{"ann"},
	} {
		tb := newIdleLobby(t)
		tb.expectAfter(time.Minute, "delegated")
		tb.expect(Chat{"bo", "hello?"}, "chatted")
		tb.expect(Attend{"bo"}, "")
		tb.expectAfter(0, "")
		tb.try(act)
		if tb.expectAfter(30*time.Second-ms, "delegated"); tb.try(Start{Player: "bo"}) != "not_host" {
			t.Errorf("a guest started soon after %#v", act)
		}
	}
}

func TestAGuestWhoIsNotReadyHoldsAStartUpForAWhile(t *testing.T) {
	tb := newIdleLobby(t)
	tb.join("di")
	tb.expect(tb.joinAs("tv", true), "watching")
	tb.expect(AddBot{"ann", "easy"}, "joined")
	tb.expectAfter(guestIdleAfter-ms, "")
	tb.expect(Start{Player: "bo"}, "not_host")
	tb.expectAfter(ms, "delegated")
	tb.expect(Start{Player: "di"}, "not_host")

	tb.expect(Ready{"cy", false}, "readied") // one is too few to overrule anyone
	tb.expectAfter(time.Hour, "delegated")
	tb.leave("cy")
	tb.expect(Silence{"di", tb.Seat("di").Conn, tb.now}, "silence")
	tb.expect(Start{Player: "bo"}, "countdown")
}
