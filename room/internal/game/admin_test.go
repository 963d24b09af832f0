package game_test

import (
	"testing"
	"time"

	"lianlian/room/internal/game"
	"lianlian/room/internal/roomtest"
)

const admin = game.AdminPrefix + "x"

func TestAnAdminWatchesPastALockAndNeverPlaysOrHosts(t *testing.T) {
	tb := roomtest.New(t, "", "ann")
	tb.Expect(game.Lock{Player: "ann", Locked: true}, "locked")
	tb.Expect(tb.JoinAs(admin, true), "watching")
	tb.Expect(tb.JoinAs(admin, false), "not_allowed")
	tb.Expect(game.Remove{Player: "ann", Target: admin}, "not_allowed")
	tb.Expect(game.HandOver{Player: "ann", Target: admin}, "not_allowed")
	tb.Leave("ann")
	tb.ExpectAfter(time.Hour, "")
	tb.ExpectHost("ann")
}

func TestAnAdminIsNotTheFirstInARoom(t *testing.T) {
	tb := roomtest.New(t, "")
	tb.Expect(tb.JoinAs(admin, true), "no_player")
}

func TestAnAdminMayRemoveTheHost(t *testing.T) {
	tb := roomtest.New(t, "", "ann", "bo", "cy")
	tb.Leave("bo")
	tb.Expect(game.Expel{Target: "ann"}, "hosted removed")
	tb.ExpectHost("cy")
	tb.Expect(tb.JoinOf("ann"), "removed")
	tb.Expect(game.Expel{Target: "ann"}, "no_player")
	tb.Expect(game.Expel{Target: "bo"}, "removed")
	tb.Expect(game.Expel{Target: "cy"}, "closed")
}

func TestAClosedRoomKeepsNothingAndTakesNothing(t *testing.T) {
	tb := roomtest.New(t, "", "ann", "bo")
	tb.Expect(game.Chat{Player: "ann", Text: "rude"}, "chatted")
	tb.Start()
	tb.Expect(game.Close{}, "closed")
	if d := tb.Dossier(); len(d.People)+len(d.Chat) > 0 {
		t.Errorf("it still has %+v", d)
	}
	if _, due := tb.Due(); due {
		t.Error("it still has a timer")
	}
	tb.Expect(tb.JoinOf("ann"), "no_room")
	tb.Expect(tb.JoinAs(admin, true), "no_room")
}
