package game_test

import (
	"fmt"
	"testing"
	"time"

	"lianlian/room/internal/bot"
	"lianlian/room/internal/game"
	"lianlian/room/internal/roomtest"
)

const ms = time.Millisecond

func TestTheHostRolePassesOnAndReturns(t *testing.T) {
	tb := roomtest.New(t, "", "ann", "bo", "cy")
	tb.ExpectHost("ann")

	tb.Leave("ann")
	tb.Wait(game.HostGrace - time.Millisecond)
	tb.Expect(game.Tick{}, "")
	tb.Expect(tb.JoinOf("di"), "joined")
	tb.Wait(time.Millisecond)
	tb.Expect(game.Tick{}, "hosted")
	tb.ExpectHost("bo")

	tb.Wait(time.Minute)
	tb.Expect(tb.JoinOf("ann"), "joined hosted")
	tb.ExpectHost("ann")
}

func TestADesertedRoomWaitsForWhoeverComes(t *testing.T) {
	tb := roomtest.New(t, "", "ann")
	tb.Leave("ann")
	if _, ok := tb.Due(); ok {
		t.Fatal("a timer is set with nobody to hand over to")
	}
	tb.Wait(time.Minute)
	tb.Expect(tb.JoinOf("bo"), "joined hosted")
	tb.ExpectHost("bo")
}

func TestASilentHostLosesTheRoleUntilTheyAreHeard(t *testing.T) {
	tb := roomtest.New(t, "", "ann", "bo", "cy")
	for _, p := range []game.PlayerID{"ann", "bo"} {
		tb.Expect(game.Silence{Player: p, Conn: tb.Seat(p).Conn, Since: tb.Now}, "silence")
	}
	tb.ExpectAfter(game.HostGrace-ms, "")
	tb.ExpectAfter(ms, "hosted")
	tb.ExpectHost("cy")
	tb.Expect(game.Silence{Player: "ann", Conn: game.Conn{}, Since: 0}, "no_player")
	tb.Expect(game.Silence{Player: "ann", Conn: tb.Seat("ann").Conn, Since: 0}, "silence")
	tb.ExpectAfter(0, "hosted")
	tb.ExpectHost("ann")
}

func TestATelevisionNeverStandsInAsHost(t *testing.T) {
	for _, guestIsLate := range []bool{false, true} {
		tb := roomtest.New(t, "", "ann")
		tb.Expect(tb.JoinAs("tv", true), "watching")
		if !guestIsLate {
			tb.Join("bo")
		}
		tb.Leave("ann")
		tb.Pass(time.Minute)
		if guestIsLate {
			tb.Join("bo")
		}
		tb.ExpectHost("bo")

		tb.Expect(tb.JoinAs("bo", true), "watching") // to host from a big screen of his own
		tb.Join("cy")
		tb.ExpectAfter(time.Minute, "")
		tb.ExpectHost("bo")
	}
}

func TestAHandOverIsForGood(t *testing.T) {
	tb := roomtest.New(t, "", "ann", "bo", "cy", "gone")
	tb.Expect(bot.AddBot{Player: "ann", Level: "easy"}, "joined")
	tb.Leave("gone")
	tb.Expect(game.HandOver{Player: "bo", Target: "bo"}, "not_host")
	for target, want := range map[game.PlayerID]string{"gone": "no_player", "nobody": "no_player", "b5": "bad_request", "ann": ""} {
		tb.Expect(game.HandOver{Player: "ann", Target: target}, want)
	}
	tb.Expect(game.HandOver{Player: "ann", Target: "cy"}, "hosted")
	tb.ExpectLastHeard(`{"type":"hosted", "seq":8, "at":1800000000000, "player":"cy"}`)
	tb.Expect(tb.JoinOf("ann"), "joined")

	tb.Leave("cy")
	tb.ExpectAfter(game.HostGrace, "hosted")
	tb.ExpectHost("ann")
	tb.Expect(tb.JoinOf("cy"), "joined hosted")
	tb.ExpectHost("cy")
}

func TestTheHostAlwaysGetsBackIntoAFullRoom(t *testing.T) {
	tb := roomtest.New(t, "")
	for i := range 64 {
		tb.Join(game.PlayerID(fmt.Sprint("p", i)))
	}
	tb.Expect(tb.JoinAs("p0", true), "watching")
	tb.Expect(tb.JoinOf("late"), "room_full")
	tb.Expect(tb.JoinAs("p0", false), "joined")

	tb.Expect(tb.JoinAs("tv", true), "watching")
	tb.Expect(game.HandOver{Player: "p0", Target: "tv"}, "hosted")
	tb.Expect(tb.JoinAs("tv", false), "watching") // who never had a seat
}

func newIdleLobby(t *testing.T) *roomtest.Table {
	t.Helper()
	tb := roomtest.New(t, roomtest.OnBoard("1 1"), "ann", "bo", "cy")
	tb.Expect(game.Ready{Player: "bo", Ready: true}, "readied")
	tb.Expect(game.Ready{Player: "cy", Ready: true}, "readied")
	return tb
}

func TestReadyGuestsStartForAnIdleHost(t *testing.T) {
	tb := newIdleLobby(t)
	tb.ExpectAfter(30*time.Second-ms, "")
	tb.Expect(game.Start{Player: "bo"}, "not_host")
	tb.Expect(game.Screen{Player: "ann", Width: 390, Height: 600}, "screened")
	tb.ExpectAfter(ms, "delegated")
	tb.Expect(game.Start{Player: "bo", Now: true}, "countdown")
	tb.ExpectLastHeard(`{"type":"countdown", "seq":9, "at":1800000030000, "startsAt":1800000040000, "startedBy":"bo"}`)
	tb.Expect(game.Start{Player: "cy"}, "in_progress")
	tb.ExpectAfter(9*time.Second, "delegated")

	tb.Expect(game.Stop{Player: "ann"}, "cancelled")
	tb.Expect(game.Start{Player: "bo"}, "not_host")
	tb.ExpectAfter(30*time.Second, "delegated")
	tb.Expect(game.Start{Player: "cy"}, "countdown")
	tb.ExpectAfter(10*time.Second, "delegated started")
	if got, want := roomtest.ReplayLog(t, tb.First, tb.Log).Checkpoint(), tb.Checkpoint(); string(got) != string(want) {
		t.Errorf("the log replays to\n%s\nbut the room is\n%s", got, want)
	}
}

func TestWhateverAHostDoesKeepsTheStartTheirs(t *testing.T) {
	for _, act := range []game.Command{
		game.Chat{Player: "ann", Text: "one moment"}, game.Configure{Player: "ann", Settings: []byte(`{"series":2}`)}, game.Lock{Player: "ann", Locked: true}, bot.AddBot{Player: "ann", Level: "easy"},
		game.Rename{Player: "ann", Name: "Ann"}, game.Remove{Player: "ann", Target: "cy"}, game.Join{Player: "ann"}, game.Attend{Player: "ann"},
	} {
		tb := newIdleLobby(t)
		tb.ExpectAfter(time.Minute, "delegated")
		tb.Expect(game.Chat{Player: "bo", Text: "hello?"}, "chatted")
		tb.Expect(game.Attend{Player: "bo"}, "")
		tb.ExpectAfter(0, "")
		tb.Try(act)
		if tb.ExpectAfter(30*time.Second-ms, "delegated"); tb.Try(game.Start{Player: "bo"}) != "not_host" {
			t.Errorf("a guest started soon after %#v", act)
		}
	}
}

func TestAGuestWhoIsNotReadyHoldsAStartUpForAWhile(t *testing.T) {
	tb := newIdleLobby(t)
	tb.Join("di")
	tb.Expect(tb.JoinAs("tv", true), "watching")
	tb.Expect(bot.AddBot{Player: "ann", Level: "easy"}, "joined")
	tb.ExpectAfter(game.GuestIdleAfter-ms, "")
	tb.Expect(game.Start{Player: "bo"}, "not_host")
	tb.ExpectAfter(ms, "delegated")
	tb.Expect(game.Start{Player: "di"}, "not_host")

	tb.Expect(game.Ready{Player: "cy", Ready: false}, "readied") // one is too few to overrule anyone
	tb.ExpectAfter(time.Hour, "delegated")
	tb.Leave("cy")
	tb.Expect(game.Silence{Player: "di", Conn: tb.Seat("di").Conn, Since: tb.Now}, "silence")
	tb.Expect(game.Start{Player: "bo"}, "countdown")
}
