package tournament_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"lianlian/room/internal/bot"
	"lianlian/room/internal/game"
	"lianlian/room/internal/modes/tournament"
	"lianlian/room/internal/roomtest"
)

type hall struct{ *roomtest.Table }

// newHall has a host who only watches, and boards of three pairs.
func newHall(t *testing.T, heats int, players string) hall {
	tb := roomtest.New(t, roomtest.OnBoard("1 1\n2 2\n3 3", `"mode":"tournament"`, `"timeLimit":20`, fmt.Sprintf(`"heats":%d`, heats)))
	tb.Try(tb.JoinAs("host", true))
	for p := range strings.FieldsSeq(players) {
		tb.Join(game.PlayerID(p))
	}
	return hall{tb}
}

// take has each in turn take so many pairs, a tenth of a second apart.
func (h hall) take(pairs int, players string) {
	h.T.Helper()
	for p := range strings.FieldsSeq(players) {
		for range pairs {
			h.Wait(100 * time.Millisecond)
			h.Take(game.PlayerID(p))
		}
	}
}

func (h hall) send(by game.PlayerID, kind, frame, want string) {
	h.T.Helper()
	h.Expect(h.Sent(kind, frame, game.Sender{Player: by}), want)
}

// expectFile compares the rows of the file of results, in the room and as its log gives it.
func (h hall) expectFile(want ...string) {
	h.T.Helper()
	for _, s := range []*game.State{h.State, roomtest.ReplayLog(h.T, h.First, h.Log).State, roomtest.ReplayLog(h.T, h.Checkpoint(), nil).State} {
		var got []string
		for _, row := range tournament.Mode.Crowd.Results(s)[1:] {
			got = append(got, strings.Join(row, ","))
		}
		if fmt.Sprint(got) != fmt.Sprint(want) {
			h.T.Fatalf("the results are %q, want %q", got, want)
		}
	}
}

func (h hall) summary(you game.PlayerID) tournament.Summary {
	return tournament.Mode.Crowd.Summaries(h.State)(you).(tournament.Summary)
}

func TestOneStartRunsTheHeatsAndAFinalOfEight(t *testing.T) {
	h := newHall(t, 2, "a b c d e f g h i j")
	h.Start()
	h.take(3, "a b c d e f g h i j")
	h.ExpectResult("won [a], teams [], champions []")
	h.Expect(game.Configure{Player: "host", Settings: []byte(`{"heats":5}`)}, "in_progress")
	h.ExpectAfter(7*time.Second, "started")
	h.take(3, "j a b c d e f g h")
	h.ExpectAfter(20*time.Second, "finished")
	h.send("h", "back", `{"player":"a"}`, "backed")
	h.send("h", "back", `{"player":"j"}`, "backed")
	h.send("a", "back", `{"player":"j"}`, "not_allowed")
	h.send("i", "back", `{"player":"h"}`, "not_allowed")
	h.ExpectAfter(9*time.Second, "started")

	if h.View("").OwnBoards || strings.Contains(h.Heard[len(h.Heard)-1], "ownBoards") {
		t.Error("the final has a board each")
	}
	h.Expect(h.ClaimOf("h", 1, 2), "watching")
	h.send("h", "back", `{"player":"a"}`, "in_progress")
	h.take(1, "j")
	h.Expect(h.ClaimOver(200*time.Millisecond, "c"), "credited")
	h.take(1, "j b")
	h.ExpectResult("won [b], teams [], champions [b]")
	h.expectFile(
		"1,b,,1700,900,800,1", "2,c,,1500,800,700,1", "3,j,,1100,100,1000,1", "4,a,,1900,1000,900,0", "5,d,,1300,700,600,0",
		"6,e,,1100,600,500,0", "7,f,,900,500,400,0", "8,g,,700,400,300,0", "9,h,,500,300,200,", "10,i,,200,200,0,")
	if s := h.summary("h"); s.Backs != "j" || s.Finalists[2].Backers != 1 || s.Yours.Place != 9 || s.Ahead.Player != "g" {
		t.Errorf("the summary is %+v", s)
	}

	var replay struct{ Events []struct{ Standings []any } }
	if err := json.Unmarshal(h.Result.Replay, &replay); err != nil || len(replay.Events[len(replay.Events)-1].Standings) != 8 {
		t.Errorf("the replay is %s", h.Result.Replay)
	}
	h.ExpectAfter(time.Hour, "")
	h.Start()
	if s := h.summary("h"); s.Backs != "" || strings.Join(tournament.Mode.Crowd.Results(h.State)[1], ",") != "1,a,,0,," {
		t.Errorf("a new tournament begins with %+v", s)
	}
}

func TestALatecomerWaitsForTheNextHeatAndWhoeverDropsKeepsTheirPoints(t *testing.T) {
	h := newHall(t, 3, "a b c")
	h.Start()
	h.Join("late")
	h.Expect(h.ClaimOf("late", 1, 2), "watching")
	h.take(2, "c")
	h.Leave("c")
	h.take(3, "a b")
	h.ExpectAfter(3*time.Second, "finished")
	h.ExpectRanks("1.a 2.b 3.c")
	h.ExpectAfter(7*time.Second, "started")
	h.take(3, "late b a")
	h.expectFile("1,a,,1333,1000,333,", "2,b,,1332,666,666,", "3,late,,1000,,1000,", "4,c,,333,333,,")
}

func TestATieGoesToMorePairsThenLessTimeThenTheEarlierSeat(t *testing.T) {
	h := newHall(t, 3, "a b c d")
	h.Start()
	h.take(3, "a b")
	h.take(2, "d")
	h.ExpectAfter(27*time.Second, "finished started")
	h.Wait(time.Second)
	h.take(3, "b")
	h.Wait(time.Second)
	h.take(3, "a")
	h.take(1, "c")
	h.ExpectAfter(20*time.Second, "finished")
	h.expectFile("1,b,,1750,750,1000,", "2,a,,1750,1000,750,", "3,d,,500,500,0,", "4,c,,500,0,500,")
}

func TestAHeatThatWasMissedIsNoTimeSaved(t *testing.T) {
	h := newHall(t, 3, "a b")
	h.Start()
	h.take(3, "a")
	h.Join("late")
	h.Pass(21 * time.Second)
	h.expectFile("1,a,,1000,1000,", "2,b,,0,0,", "3,late,,0,,")
}

func TestAHeatWaitsLongerWhenMostHaveDropped(t *testing.T) {
	h := newHall(t, 2, "a b c")
	h.Start()
	h.take(3, "a")
	h.Leave("b")
	h.Leave("c")
	h.ExpectAfter(game.ReturnGrace-time.Millisecond, "")
	h.ExpectAfter(time.Millisecond, "finished")
}

func TestNobodyWinsTheFinalByItsLeaderBeingRemoved(t *testing.T) {
	h := newHall(t, 1, "a b")
	h.Start()
	h.take(3, "a b")
	h.Pass(10 * time.Second)
	h.take(2, "b")
	h.Expect(game.Remove{Player: "host", Target: "b"}, "removed")
	h.take(1, "a")
	h.Pass(time.Second)
	h.ExpectResult("won [], teams [], champions []")
}

func TestAnEndAsTheTimeRunsOutEndsTheTournament(t *testing.T) {
	h := newHall(t, 3, "a b")
	h.Start()
	h.Wait(20*time.Second + 100*time.Millisecond)
	h.Expect(game.Stop{Player: "host"}, "finished")
	h.ExpectAfter(time.Hour, "")
}

func TestAFullHallKeepsTheSeatsAndNamesOfThoseWithAPlace(t *testing.T) {
	h := newHall(t, 2, "a b")
	for i := range 298 {
		h.Join(game.PlayerID(fmt.Sprint("p", i)))
	}
	h.Leave("p0")
	h.Start()
	h.take(3, "a")
	h.Leave("a")
	h.Pass(30 * time.Second)
	namesake := h.JoinOf("late")
	namesake.Name = "a"
	if h.Expect(namesake, "removed joined"); h.Player("p0") != nil || h.Player("late").Name != "a (2)" {
		t.Errorf("the latecomer is %+v", h.Player("late"))
	}
	h.Expect(game.Stop{Player: "host"}, "finished")
	h.Pass(10 * time.Minute)
	h.Expect(h.JoinOf("next"), "room_full")
	h.Pass(5 * time.Minute)
	h.Expect(h.JoinOf("next"), "removed joined")
}

func TestTheReviewOfAPackCoversEveryHeat(t *testing.T) {
	h := newHall(t, 2, "a")
	h.Expect(game.Configure{Player: "host", Found: roomtest.Found, Settings: []byte(`{"pack":"words"}`)}, "configured")
	h.Start()
	h.take(h.Round.Pairs(), "a")
	h.Expect(game.Stop{Player: "host"}, "finished")
	if len(h.Round.Outcome.Review) == 0 {
		t.Errorf("the result is %+v", h.Round.Outcome)
	}
}

func TestTheHostHoldsAndNobodyStandsIn(t *testing.T) {
	h := newHall(t, 3, "a b")
	h.Start()
	h.send("a", "hold", `{"held":true}`, "not_host")
	h.send("host", "hold", `{"held":true}`, "held")
	h.take(3, "a b")
	h.ExpectAfter(time.Hour, "")
	h.send("host", "hold", `{"held":false}`, "held")
	h.ExpectAfter(0, "started")

	h.send("host", "hold", `{"held":true}`, "held")
	h.Leave("host")
	h.take(3, "a b")
	h.ExpectAfter(9*time.Minute, "")
	h.ExpectAfter(time.Minute, "started held")
	h.ExpectHost("host")
}

func TestNoHeatIsDealtToAnEmptyHall(t *testing.T) {
	h := newHall(t, 2, "a")
	h.Expect(bot.AddBot{Player: "host", Level: "easy"}, "joined")
	h.Start()
	h.take(3, "a")
	h.Leave("a")
	h.ExpectAfter(time.Hour, "")
	h.Join("a")
	h.ExpectAfter(0, "started")
}

func TestAnEarlyEndCountsOnlyTheHeatsThatWereFinished(t *testing.T) {
	for name, reach := range map[string]func(hall){
		"between heats":  func(hall) {},
		"in a heat":      func(h hall) { h.Pass(7 * time.Second); h.take(2, "b") },
		"in a countdown": func(h hall) { h.Settings.Countdown = 5; h.Pass(8 * time.Second) },
		"in the final":   func(h hall) { h.Pass(7 * time.Second); h.Pass(31 * time.Second); h.take(2, "b") },
	} {
		t.Run(name, func(t *testing.T) {
			h := newHall(t, 2, "a b c")
			h.Start()
			h.take(3, "c a b")
			h.Expect(game.Remove{Player: "host", Target: "c"}, "removed")
			reach(h)
			h.Expect(game.Stop{Player: "host"}, "finished")
			h.ExpectRanks("1.a 2.b")
			h.ExpectResult("won [a], teams [], champions [a]")
			h.ExpectAfter(time.Hour, "")
			h.Expect(game.Stop{Player: "host"}, "not_playing")
		})
	}
}

func TestTeamsAreRankedByTheirAverage(t *testing.T) {
	h := newHall(t, 2, "a b c d")
	for _, name := range [][2]string{{"a", "7B"}, {"d", " 7 b"}, {"b", "Table 1"}} {
		h.send(game.PlayerID(name[0]), "setGroup", fmt.Sprintf(`{"group":%q}`, name[1]), "grouped")
	}
	h.Start()
	h.take(3, "a b c d")
	h.send("d", "setGroup", `{"group":""}`, "in_progress")
	h.send("c", "setGroup", `{"group":"x","player":"d"}`, "not_host")
	s := h.summary("d")
	if got := fmt.Sprint(s.Groups, *s.YourGroup); got != "[{Table 1 1 1 750} {7B 2 2 625}] {7B 2 2 625}" {
		t.Errorf("the teams are %s", got)
	}
	h.send("host", "setGroup", `{"group":"","player":"d"}`, "grouped")
	h.Expect(game.Stop{Player: "host"}, "finished")
	h.send("d", "setGroup", `{"group":"7B"}`, "in_progress")
}

func TestAHallSeats300AndASummaryDoesNotGrowWithThem(t *testing.T) {
	sizeWith := func(players int) int {
		h := newHall(t, 1, "")
		for i := range players {
			h.Join(game.PlayerID(fmt.Sprintf("p%03d", i)))
		}
		if h.Start(); players == 300 {
			h.Expect(h.JoinOf("one too many"), "room_full")
		}
		h.take(2, "p007")
		h.take(1, "p003 p004")
		s := h.summary("p004")
		if s.Yours.Place != 2 || s.Ahead.Player != "p007" || s.Field != players || len(h.View("p004").Boards) != 1 {
			t.Errorf("the summary is %+v", s)
		}
		return len(game.MustMarshal(s))
	}
	if few, many := sizeWith(30), sizeWith(300); many > few+1 {
		t.Errorf("a summary has %d bytes with 30, and %d with 300", few, many)
	}
}

func TestBotsPlayATournamentThrough(t *testing.T) {
	h := newHall(t, 2, "")
	for range 3 {
		h.Expect(bot.AddBot{Player: "host", Level: "hard"}, "joined")
	}
	h.Start()
	if h.Pass(2 * time.Minute); len(h.Round.Outcome.Champions) != 1 || h.Round.Number != 3 {
		t.Errorf("round %d ended with %+v", h.Round.Number, h.Round.Outcome)
	}
}

func TestARoomCannotChangeToOrFromATournament(t *testing.T) {
	newHall(t, 1, "").Expect(game.Configure{Player: "host", Settings: []byte(`{"mode":"race"}`)}, "bad_request")
	race := hall{roomtest.New(t, `{}`, "a")}
	race.Expect(game.Configure{Player: "a", Settings: []byte(`{"mode":"tournament"}`)}, "bad_request")
	race.send("a", "hold", `{"held":true}`, "not_allowed")
}
