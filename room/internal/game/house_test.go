package game_test

import (
	"strings"
	"testing"
	"time"

	"lianlian/room/internal/bot"
	"lianlian/room/internal/game"
	"lianlian/room/internal/roomtest"
	"lianlian/room/internal/words"
)

func moderate(tb *roomtest.Table, by game.PlayerID, rules, want string) {
	tb.T.Helper()
	tb.Expect(tb.Sent("moderate", rules, game.Sender{Player: by}), want)
}

func joinAs(tb *roomtest.Table, id game.PlayerID, name, language string) game.Join {
	join := tb.JoinOf(id)
	join.Name, join.Language = name, language
	return join
}

func TestOnlyTheHostSetsHouseRulesAndAtAnyTime(t *testing.T) {
	tb := roomtest.New(t, "", "teacher", "pupil")
	tb.Start()
	moderate(tb, "pupil", `{"chat":"off"}`, "not_host")
	moderate(tb, "teacher", `{"chat":"whispers"}`, "bad_request")
	moderate(tb, "teacher", `{"chat":"off", "filter":true}`, "moderated")
	moderate(tb, "teacher", `{"chat":"off"}`, "")
	moderate(tb, "teacher", `{"chat":"on"}`, "moderated")
	if tb.House != (game.HouseRules{Filter: true}) {
		t.Errorf("the rules are %+v", tb.House)
	}
}

func TestAHostWhoKeepsTheRoleIsWaitedFor(t *testing.T) {
	tb := roomtest.New(t, "", "teacher", "pupil")
	tb.Expect(game.Ready{Player: "pupil", Ready: true}, "readied")
	tb.ExpectAfter(time.Minute, "delegated")
	moderate(tb, "teacher", `{"keepRole":true}`, "moderated")
	tb.ExpectAfter(0, "delegated")
	tb.Leave("teacher")
	tb.ExpectAfter(time.Hour, "")
	tb.Join("late")
	tb.Expect(game.Ready{Player: "late", Ready: true}, "readied")
	tb.Expect(game.Start{Player: "pupil"}, "not_host")
	tb.ExpectHost("teacher")

	tb.Expect(tb.JoinAs("teacher", true), "watching")
	tb.Start()
	tb.Expect(game.HandOver{Player: "teacher", Target: "late"}, "hosted")
	tb.ExpectAfter(time.Minute, "")
	tb.ExpectHost("late")
}

func TestAStandInCannotKeepTheRoleFromItsOwner(t *testing.T) {
	tb := roomtest.New(t, "", "teacher", "pupil")
	tb.Leave("teacher")
	tb.ExpectAfter(time.Minute, "hosted")
	moderate(tb, "pupil", `{"keepRole":true, "handOutNames":true}`, "moderated")
	tb.Join("teacher")
	tb.ExpectHost("teacher")
	tb.ExpectPlayers("teacher:0/0 pupil:0/0")
}

func TestChatCanBeLimitedForAllButTheHost(t *testing.T) {
	tb := roomtest.New(t, "", "teacher", "pupil")
	for _, limit := range []struct {
		name, chat string
		reacts     bool
	}{{"reactions", "chat_off", true}, {"off", "chat_off", false}, {"on", "chatted", true}} {
		moderate(tb, "teacher", `{"chat":"`+limit.name+`"}`, "moderated")
		tb.Expect(game.Chat{Player: "pupil", Text: "hi"}, limit.chat)
		tb.Expect(game.Chat{Player: "teacher", Text: "hush"}, "chatted")
		if (tb.MayReact("pupil") == nil) != limit.reacts || tb.MayReact("teacher") != nil {
			t.Errorf("with chat %s, a pupil's reaction gives %v", limit.name, tb.MayReact("pupil"))
		}
	}
}

func TestANameThatTheHostGaveStays(t *testing.T) {
	tb := roomtest.New(t, "", "teacher", "rude", "other")
	tb.Expect(game.Chat{Player: "rude", Text: "hi"}, "chatted")
	tb.Expect(game.Rename{Player: "other", Target: "rude", Name: "Sam"}, "not_host")
	tb.Expect(game.Rename{Player: "teacher", Target: "nobody", Name: "Sam"}, "no_player")
	tb.Expect(game.Rename{Player: "teacher", Target: "rude", Name: "Sam"}, "renamed")
	tb.Expect(game.Rename{Player: "rude", Name: "rude"}, "name_given")
	for _, watch := range []bool{true, false} {
		tb.Try(tb.JoinAs("rude", watch))
	}
	tb.ExpectPlayers("teacher:0/0 Sam:0/0 other:0/0")
	if state := string(tb.StateJSON("other", tb.Now)); strings.Contains(state, `"name":"rude"`) {
		t.Errorf("the old name is still in %s", state)
	}
}

func TestNamesAreHandedOutInEachPlayersLanguage(t *testing.T) {
	tb := roomtest.New(t, "", "teacher", "ann")
	tb.Expect(joinAs(tb, "mei", "Mei", "zh"), "joined")
	tb.Expect(bot.AddBot{Player: "teacher", Level: "easy"}, "joined")
	moderate(tb, "teacher", `{"handOutNames":true}`, "moderated renamed renamed")
	tb.Expect(joinAs(tb, "bo", "Bo", "zh"), "joined")
	tb.Expect(joinAs(tb, "cy", "", "xx"), "joined")
	tb.Expect(joinAs(tb, "di", " ", "en"), "bad_request") // which is how a page asks whether it would get in

	for id, chinese := range map[game.PlayerID]bool{"ann": false, "mei": true, "bo": true, "cy": false} {
		name := tb.Player(id).Name
		if tb.Try(tb.JoinOf(id)); tb.Player(id).Name != name || len(name) < 7 || strings.Contains(name, " ") == chinese {
			t.Errorf("%s was called %q, and on returning %q", id, name, tb.Player(id).Name)
		}
		tb.Expect(game.Rename{Player: id, Name: "Mine"}, "name_given")
	}
	moderate(tb, "teacher", `{"handOutNames":false}`, "moderated")
	tb.Expect(game.Rename{Player: "ann", Name: "Mine"}, "renamed")
}

func TestTheFilterIsOnWhereTheHostAsksAndInPublic(t *testing.T) {
	filter := words.NewFilter([]string{"笨蛋"})
	for verb, frame := range map[string]string{"moderate": `{"filter":true}`, "configure": `{"settings":{"public":true}}`} {
		tb := roomtest.New(t, "", "host", "大笨蛋")
		say := game.Chat{Player: "host", Text: "oh shit", Filter: filter}
		tb.Expect(say, "chatted")
		tb.Try(tb.Sent(verb, frame, game.Sender{Player: "host", Filter: filter}))
		tb.Expect(say, "bad_request")
		tb.Expect(game.Rename{Player: "host", Name: "笨蛋", Filter: filter}, "bad_request")

		for id, want := range map[game.PlayerID]string{"小笨蛋": "bad_request", "大笨蛋": "joined", "王芳": "joined"} {
			join := tb.JoinOf(id)
			join.Filter = filter
			tb.Expect(join, want)
		}
		if name := tb.Player("大笨蛋").Name; filter.Blocks(name) {
			t.Errorf("after %s, a player is still called %s", verb, name)
		}
	}
}
