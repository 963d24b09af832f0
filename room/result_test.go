package room

import (
	"fmt"
	"strings"
	"testing"
)

// expectResult compares the winners, the teams' wins and the champions.
func (tb *table) expectResult(want string) {
	tb.t.Helper()
	v := tb.state.view("")
	if got := fmt.Sprint("won ", v.Winners, ", teams ", v.TeamWins, ", champions ", v.Champions); got != want {
		tb.t.Fatalf("the result is %q, want %q", got, want)
	}
}

// newTeamsSeries returns a series to 2 that a and c lead 1–0 against b and d.
func newTeamsSeries(t *testing.T) *table {
	t.Helper()
	tb := newTable(t, onBoard("1 1 2 2", `"mode":"teams", "series":2`), "a", "b", "c", "d")
	tb.expectTeams("[[a c] [b d]]")
	tb.start()
	tb.take("a", "a")
	tb.expectResult("won [a c], teams [1 0], champions []")
	return tb
}

func TestWinsBelongToTheTeam(t *testing.T) {
	tb := newTeamsSeries(t)
	tb.expect(ChooseTeam{"c", "c", 2}, "teamed")
	tb.start()
	tb.take("b", "b")
	tb.expectResult("won [b c d], teams [1 1], champions []")
	tb.expectPlayers("a:0/1 b:2/1 c:0/1 d:0/1")

	tb.join("late")
	tb.expectTeams("[[a late] [b c d]]")
	tb.start()
	tb.take("a", "a")
	tb.expectResult("won [a late], teams [2 1], champions [a late]")
}

func TestAPlayerWhoReturnsInASeriesKeepsTheirTeam(t *testing.T) {
	for name, goAway := range map[string]func(*table){
		"from a dropped link": func(tb *table) { tb.leave("c") },
		"from watching":       func(tb *table) { tb.expect(tb.joinAs("c", true), "watching") },
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTeamsSeries(t)
			goAway(tb)
			tb.expect(ChooseTeam{"a", "d", 1}, "teamed")
			tb.start()
			tb.expect(tb.joinAs("c", false), "joined")
			tb.expectTeams("[[a c d] [b]]")
		})
	}
}

func TestATieCanTakeASeries(t *testing.T) {
	tb := newTeamsSeries(t)
	tb.start()
	tb.take("a", "b")
	tb.expectResult("won [a c b d], teams [2 1], champions [a c]")
}

func TestOtherSidesBeginAnotherSeries(t *testing.T) {
	for change, want := range map[string]string{
		`{"mode":"race"}`: "won [a], teams [], champions []",
		`{"teams":3}`:     "won [a c], teams [1 0 0], champions []",
	} {
		tb := newTeamsSeries(t)
		tb.expect(Configure{"a", []byte(change)}, "configured")
		tb.start()
		tb.take("a", "a")
		tb.expectResult(want)
	}
}

func TestTheOnlyTeamWinsNothing(t *testing.T) {
	tb := newTeamsSeries(t)
	tb.leave("b")
	tb.leave("d")
	tb.start()
	tb.take("a", "a")
	tb.expectResult("won [], teams [1 0], champions []")
}

func TestASeriesThatFormat1BeganKeepsItsScore(t *testing.T) {
	for _, midRound := range []bool{false, true} {
		tb := newTeamsSeries(t)
		tb.expect(ChooseTeam{"c", "c", 2}, "teamed")
		if midRound {
			tb.start()
		}
		tb.state.Round.TeamWins = nil
		if !midRound {
			tb.start()
		}
		tb.take("b", "b")
		tb.expectResult("won [b c d], teams [1 1], champions []")
	}
}

func TestRemovingTheLeaderWinsNothing(t *testing.T) {
	for _, mode := range []string{"race", "sprint"} {
		tb := newTable(t, onBoard("1 1 2 2 3 3", `"mode":"`+mode+`"`), "ann", "bo", "idle")
		tb.start()
		tb.take("bo", "bo")
		if mode == "sprint" {
			tb.take("bo", "ann", "ann")
			tb.wait(ms * 10)
		}
		tb.expect(Remove{"ann", "bo"}, "removed")
		tb.expect(Remove{"ann", "idle"}, "removed")
		tb.take("ann")
		tb.expectRanks("1.Removed player 2.ann")
		tb.expectResult("won [], teams [], champions []")
		if st := tb.state.Round.Outcome.Standings[0]; st.Player != "bo" || st.Score < 2 || strings.Contains(string(tb.result.Replay), `"name":"bo"`) {
			t.Errorf("in a %s the standing is %+v, and the replay %s", mode, st, tb.result.Replay)
		}
	}
}

func TestATeamKeepsThePairsOfWhoeverIsRemoved(t *testing.T) {
	tb := newTable(t, onBoard("1 1 2 2 3 3", `"mode":"teams"`), "a", "b", "c", "d")
	tb.start()
	tb.take("b", "b")
	tb.expect(Remove{"a", "b"}, "removed")
	tb.take("a")
	tb.expectRanks("1.Removed player 1.d 2.a 2.c")
	tb.expectResult("won [d], teams [], champions []")
}
