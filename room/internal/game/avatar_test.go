package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lianlian/room/internal/game"
	"lianlian/room/internal/roomtest"
)

func setAvatar(tb *roomtest.Table, p game.PlayerID, avatar string) game.Command {
	return tb.Sent("setAvatar", fmt.Sprintf(`{"avatar":%q}`, avatar), game.Sender{Player: p})
}

func TestAJoinBringsAnAvatarOrKeepsOne(t *testing.T) {
	tb := roomtest.New(t, "", "ann")
	for _, arrival := range []struct {
		why        string
		who        game.PlayerID
		watch      bool
		asks, gets string
	}{
		{"a newcomer has their own", "bo", false, "owl", "owl"},
		{"two may have the same", "cy", false, "owl", "owl"},
		{"a join with none keeps it", "bo", false, "", "owl"},
		{"one that was changed elsewhere comes along", "bo", false, "fox", "fox"},
		{"an unknown one is as none", "bo", false, "<b>", "fox"},
		{"a bot's is unknown", "bo", false, "toaster", "fox"},
		{"it stays with someone who stands up", "bo", true, "", "fox"},
		{"a spectator has one", "di", true, "bee", "bee"},
		{"and sits down with it", "di", false, "", "bee"},
	} {
		join := tb.JoinAs(arrival.who, arrival.watch)
		join.Avatar = arrival.asks
		tb.Try(join)
		heard := tb.Heard[len(tb.Heard)-1]
		if got := tb.Seat(arrival.who).Avatar; got != arrival.gets || !strings.Contains(heard, `"avatar":"`+got+`"`) {
			t.Errorf("%s: got %q, want %q, and the others heard %s", arrival.why, got, arrival.gets, heard)
		}
	}
}

func TestThoseWhoBringNoAvatarShareThemOutEvenly(t *testing.T) {
	tb, all, wearers := roomtest.New(t, ""), game.AvatarName("").Choices(), map[string]int{}
	for i := range 2 * len(all) {
		id := game.PlayerID(fmt.Sprint("p", i))
		tb.Join(id)
		avatar := tb.Seat(id).Avatar
		if wearers[avatar]++; !slices.Contains(all, avatar) || wearers[avatar] != 1+i/len(all) {
			t.Fatalf("arrival %d got %q, which %d now have", i, avatar, wearers[avatar])
		}
	}
}

func TestAnAvatarIsChangedByItsWearerAndStaysInAResult(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1"), "ann")
	tb.Expect(setAvatar(tb, "stranger", "owl"), "no_player")
	for _, unknown := range []string{"", "Owl", "toaster"} {
		tb.Expect(setAvatar(tb, "ann", unknown), "bad_request")
	}
	tb.Expect(setAvatar(tb, "ann", "owl"), "avatarSet")
	tb.Expect(setAvatar(tb, "ann", "owl"), "")

	tb.Start()
	tb.Take("ann")
	tb.Expect(setAvatar(tb, "ann", "bee"), "avatarSet")
	stored := roomtest.ReplayLog(t, tb.First, tb.Log).View("")
	if now, then := stored.Players[0].Avatar, stored.Standings[0].Avatar; now != "bee" || then != "owl" {
		t.Errorf("ann is a %q who won as a %q", now, then)
	}
	if got := strings.Count(string(tb.Result.Replay), `"avatar":"owl"`); got != 2 {
		t.Errorf("the replay's deal and result should both have the avatar: %s", tb.Result.Replay)
	}
}
