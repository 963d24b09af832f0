package game_test

import (
	"strings"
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

func TestOnlyAnAdminChangesANameThatAnAdminGave(t *testing.T) {
	tb := roomtest.New(t, "", "host", "guest", "cy")
	tb.Expect(game.Relabel{Target: "host", Name: "One"}, "renamed")
	tb.Expect(game.Relabel{Target: "guest", Name: "Two"}, "renamed")
	moderate(tb, "host", `{"handOutNames":true}`, "moderated renamed")
	moderate(tb, "host", `{"handOutNames":false}`, "moderated")
	tb.Expect(game.Rename{Player: "cy", Name: "cy"}, "renamed")
	for _, id := range []game.PlayerID{"host", "guest"} {
		tb.Expect(game.Rename{Player: id, Name: "rude"}, "name_fixed")
		tb.Expect(game.Rename{Player: "host", Target: id, Name: "rude"}, "name_fixed")
		for _, watch := range []bool{true, false} {
			tb.Try(tb.JoinAs(id, watch))
		}
	}
	tb.ExpectPlayers("One:0/0 Two:0/0 cy:0/0")
	tb.Expect(game.Relabel{Target: "guest", Name: "Three"}, "renamed")
}

func TestNobodyRenamesAnAdmin(t *testing.T) {
	tb := roomtest.New(t, "", "ann")
	tb.Expect(tb.JoinAs(admin, true), "watching")
	tb.Expect(game.Rename{Player: "ann", Target: admin, Name: "Clown"}, "not_allowed")
	moderate(tb, "ann", `{"handOutNames":true}`, "moderated")
}

func expectChat(t *testing.T, tb *roomtest.Table, want string) {
	t.Helper()
	var lines []string
	for _, line := range tb.Dossier().Chat {
		lines = append(lines, line.Text)
	}
	if got := strings.Join(lines, "|"); got != want {
		t.Errorf("the chat is %q, want %q", got, want)
	}
}

func TestWhoeverAnAdminRemovesLeavesNoChat(t *testing.T) {
	tb := roomtest.New(t, "", "ann", "bo", "cy", "di")
	for _, id := range []game.PlayerID{"ann", "bo", "cy", "di"} {
		tb.Expect(game.Chat{Player: id, Text: string(id)}, "chatted")
	}
	tb.Expect(game.Remove{Player: "ann", Target: "cy"}, "removed")
	tb.Expect(game.Expel{Target: "bo"}, "removed")
	expectChat(t, tb, "ann|cy|di")
	tb.Expect(game.Expel{Target: "cy"}, "removed")
	tb.Expect(game.Expel{Target: "ann"}, "hosted removed")
	expectChat(t, tb, "di")
}

func TestTheFilterCleansTheKeptChatAsItComesOn(t *testing.T) {
	for verb, frame := range map[string]string{"moderate": `{"filter":true}`, "configure": `{"settings":{"public":true}}`} {
		tb := roomtest.New(t, "", "ann", "shit")
		tb.Expect(game.Chat{Player: "ann", Text: "oh shit"}, "chatted")
		tb.Expect(game.Chat{Player: "ann", Text: "sorry"}, "chatted")
		tb.Expect(game.Chat{Player: "shit", Text: "hello"}, "chatted")
		tb.Expect(game.Rename{Player: "shit", Name: "bo"}, "renamed")
		tb.Try(tb.Sent(verb, frame, game.Sender{Player: "ann"}))
		expectChat(t, tb, "sorry")
	}
}
