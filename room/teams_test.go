package room

import (
	"fmt"
	"testing"
)

func (tb *table) expectTeams(want string) {
	tb.t.Helper()
	tb.pass(0)
	teams := make([][]string, tb.state.Settings.Teams)
	for p := range tb.state.present() {
		teams[p.Team-1] = append(teams[p.Team-1], p.Name)
	}
	if got := fmt.Sprint(teams); got != want {
		tb.t.Fatalf("the teams are %s, want %s", got, want)
	}
}

func TestTeamsAreEvenUnlessPeopleChoose(t *testing.T) {
	tb := newTable(t, `{"mode":"teams"}`, "a", "b", "c", "d", "e")
	tb.expectTeams("[[a c e] [b d]]")
	tb.leave("d")
	tb.expectTeams("[[a c e] [b]]") // d may only be reloading
	tb.start()
	tb.expectTeams("[[a c] [b e]]")
	tb.expect(Stop{"a"}, "finished")
	tb.expect(Configure{"a", []byte(`{"teams":4}`)}, "configured")
	tb.expectTeams("[[a] [b] [e] [c]]")
	tb.expect(Configure{"a", []byte(`{"teams":2}`)}, "configured")
	tb.expectTeams("[[a c] [b e]]")

	tb.expect(ChooseTeam{"b", "b", 1}, "teamed")
	tb.expectTeams("[[a b] [c e]]") // someone who hasn't chosen makes way
	for _, p := range []PlayerID{"a", "c"} {
		tb.expect(ChooseTeam{"a", p, 1}, "teamed")
	}
	tb.expectTeams("[[a b c] [e]]")

	tb.expect(ChooseTeam{"b", "c", 2}, "not_host")
	tb.expect(ChooseTeam{"b", "b", 3}, "bad_request")
	tb.start()
	tb.expect(ChooseTeam{"b", "b", 2}, "in_progress")
	tb.join("late")
	tb.expectTeams("[[a b c] [e late]]")
}

func TestNobodyIsMovedInMidSeries(t *testing.T) {
	tb := newTable(t, onBoard("1 1", `"mode":"teams", "series":2`), "a", "b", "c", "d", "e")
	tb.start()
	tb.take("a")
	tb.leave("b")
	tb.start()
	tb.expectTeams("[[a c e] [d]]")
}

func TestATeamWinsTogether(t *testing.T) {
	tb := newTable(t, onBoard("1 1 2 2 3 3 4 4 5 5 6 6 7 7", `"mode":"teams"`), "a", "b", "c", "d")
	tb.expectTeams("[[a c] [b d]]")
	tb.start()
	tb.take("a", "a", "a", "b", "b", "d", "d")
	tb.expectRanks("1.b 1.d 2.a 2.c")
	tb.expectPlayers("a:3/0 b:2/1 c:0/0 d:2/1")
}
