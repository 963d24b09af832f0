package teams_test

import (
	"fmt"
	"testing"

	"lianlian/room/internal/game"
	"lianlian/room/internal/modes/teams"
	"lianlian/room/internal/roomtest"
)

func expectTeams(tb *roomtest.Table, want string) {
	tb.T.Helper()
	tb.Pass(0)
	names := make([][]string, teams.TeamCount.Of(tb.Settings.Fields))
	for p := range tb.Present() {
		i := teams.Team.Of(p.Fields) - 1
		names[i] = append(names[i], p.Name)
	}
	if got := fmt.Sprint(names); got != want {
		tb.T.Fatalf("the teams are %s, want %s", got, want)
	}
}

func TestTeamsAreEvenUnlessPeopleChoose(t *testing.T) {
	tb := roomtest.New(t, `{"mode":"teams"}`, "a", "b", "c", "d", "e")
	expectTeams(tb, "[[a c e] [b d]]")
	tb.Leave("d")
	expectTeams(tb, "[[a c e] [b]]") // d may only be reloading
	tb.Start()
	expectTeams(tb, "[[a c] [b e]]")
	tb.Expect(game.Stop{Player: "a"}, "finished")
	tb.Expect(game.Configure{Player: "a", Settings: []byte(`{"teams":4}`)}, "configured")
	expectTeams(tb, "[[a] [b] [e] [c]]")
	tb.Expect(game.Configure{Player: "a", Settings: []byte(`{"teams":2}`)}, "configured")
	expectTeams(tb, "[[a c] [b e]]")

	tb.Expect(teams.Choose{Player: "b", Target: "b", Team: 1}, "teamed")
	expectTeams(tb, "[[a b] [c e]]") // someone who hasn't chosen makes way
	for _, p := range []game.PlayerID{"a", "c"} {
		tb.Expect(teams.Choose{Player: "a", Target: p, Team: 1}, "teamed")
	}
	expectTeams(tb, "[[a b c] [e]]")

	tb.Expect(teams.Choose{Player: "b", Target: "c", Team: 2}, "not_host")
	tb.Expect(teams.Choose{Player: "b", Target: "b", Team: 3}, "bad_request")
	tb.Start()
	tb.Expect(teams.Choose{Player: "b", Target: "b", Team: 2}, "in_progress")
	tb.Join("late")
	expectTeams(tb, "[[a b c] [e late]]")
}

func TestNobodyIsMovedInMidSeries(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1", `"mode":"teams", "series":2`), "a", "b", "c", "d", "e")
	tb.Start()
	tb.Take("a")
	tb.Leave("b")
	tb.Start()
	expectTeams(tb, "[[a c e] [d]]")
}

func TestATeamWinsTogether(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1 2 2 3 3 4 4 5 5 6 6 7 7", `"mode":"teams"`), "a", "b", "c", "d")
	expectTeams(tb, "[[a c] [b d]]")
	tb.Start()
	tb.Take("a", "a", "a", "b", "b", "d", "d")
	tb.ExpectRanks("1.b 1.d 2.a 2.c")
	tb.ExpectPlayers("a:3/0 b:2/1 c:0/0 d:2/1")
}

// newTeamsSeries returns a series to 2 that a and c lead 1–0 against b and d.
func newTeamsSeries(t *testing.T) *roomtest.Table {
	t.Helper()
	tb := roomtest.New(t, roomtest.OnBoard("1 1 2 2", `"mode":"teams", "series":2`), "a", "b", "c", "d")
	expectTeams(tb, "[[a c] [b d]]")
	tb.Start()
	tb.Take("a", "a")
	tb.ExpectResult("won [a c], teams [1 0], champions []")
	return tb
}

func TestWinsBelongToTheTeam(t *testing.T) {
	tb := newTeamsSeries(t)
	tb.Expect(teams.Choose{Player: "c", Target: "c", Team: 2}, "teamed")
	tb.Start()
	tb.Take("b", "b")
	tb.ExpectResult("won [b c d], teams [1 1], champions []")
	tb.ExpectPlayers("a:0/1 b:2/1 c:0/1 d:0/1")

	tb.Join("late")
	expectTeams(tb, "[[a late] [b c d]]")
	tb.Start()
	tb.Take("a", "a")
	tb.ExpectResult("won [a late], teams [2 1], champions [a late]")
}

func TestAPlayerWhoReturnsInASeriesKeepsTheirTeam(t *testing.T) {
	for name, goAway := range map[string]func(*roomtest.Table){
		"from a dropped link": func(tb *roomtest.Table) { tb.Leave("c") },
		"from watching":       func(tb *roomtest.Table) { tb.Expect(tb.JoinAs("c", true), "watching") },
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTeamsSeries(t)
			goAway(tb)
			tb.Expect(teams.Choose{Player: "a", Target: "d", Team: 1}, "teamed")
			tb.Start()
			tb.Expect(tb.JoinAs("c", false), "joined")
			expectTeams(tb, "[[a c d] [b]]")
		})
	}
}

func TestATieCanTakeASeries(t *testing.T) {
	tb := newTeamsSeries(t)
	tb.Start()
	tb.Take("a", "b")
	tb.ExpectResult("won [a c b d], teams [2 1], champions [a c]")
}

func TestOtherSidesBeginAnotherSeries(t *testing.T) {
	for change, want := range map[string]string{
		`{"mode":"race"}`: "won [a], teams [], champions []",
		`{"teams":3}`:     "won [a c], teams [1 0 0], champions []",
	} {
		tb := newTeamsSeries(t)
		tb.Expect(game.Configure{Player: "a", Settings: []byte(change)}, "configured")
		tb.Start()
		tb.Take("a", "a")
		tb.ExpectResult(want)
	}
}

func TestTheOnlyTeamWinsNothing(t *testing.T) {
	tb := newTeamsSeries(t)
	tb.Leave("b")
	tb.Leave("d")
	tb.Start()
	tb.Take("a", "a")
	tb.ExpectResult("won [], teams [1 0], champions []")
}

func TestARivalWhoComesAfterTheDealHasToPlay(t *testing.T) {
	for taker, want := range map[game.PlayerID]string{"a": "won [], teams [], champions []", "late": "won [a], teams [], champions []"} {
		tb := roomtest.New(t, roomtest.OnBoard("1 1 2 2 3 3", `"mode":"teams"`), "a")
		tb.Start()
		tb.Join("late")
		expectTeams(tb, "[[a] [late]]")
		tb.Take(taker, "a", "a")
		tb.ExpectResult(want)
	}
}

func TestASeriesOutlastsALookAtAnotherModeButNotARegrouping(t *testing.T) {
	for change, want := range map[string]string{`{"mode":"race"}`: "[1 1]", `{"teams":3}`: "[0 1]"} {
		tb := newTeamsSeries(t)
		for _, settings := range []string{change, `{"mode":"teams", "teams":2}`} {
			tb.Expect(game.Configure{Player: "a", Settings: []byte(settings)}, "configured")
			tb.Pass(0)
		}
		tb.Start()
		tb.Take("b", "b")
		if got := fmt.Sprint(tb.Shown().TeamWins); got != want {
			t.Errorf("after %s and back, the teams have %s, want %s", change, got, want)
		}
	}
}

func TestASeriesThatFormat1BeganKeepsItsScore(t *testing.T) {
	for _, midRound := range []bool{false, true} {
		tb := newTeamsSeries(t)
		tb.Expect(teams.Choose{Player: "c", Target: "c", Team: 2}, "teamed")
		if midRound {
			tb.Start()
		}
		teams.TeamWins.Set(&tb.Round.Fields, nil)
		teams.TeamWins.Set(&tb.Round.Outcome.Fields, nil)
		if !midRound {
			tb.Start()
		}
		tb.Take("b", "b")
		tb.ExpectResult("won [b c d], teams [1 1], champions []")
	}
}

func TestATeamKeepsThePairsOfWhoeverIsRemoved(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1 2 2 3 3", `"mode":"teams"`), "a", "b", "c", "d")
	tb.Start()
	tb.Take("b", "b")
	tb.Expect(game.Remove{Player: "a", Target: "b"}, "removed")
	tb.Take("a")
	tb.ExpectRanks("1.Removed player 1.d 2.a 2.c")
	tb.ExpectResult("won [d], teams [], champions []")
}
