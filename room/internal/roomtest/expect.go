package roomtest

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"lianlian/room/internal/game"
)

// Expect fails unless a command causes these events, or is refused for this reason.
func (tb *Table) Expect(c game.Command, want string) {
	tb.T.Helper()
	if got := tb.Try(c); got != want {
		tb.T.Fatalf("%T%+v caused %q, want %q", c, c, got, want)
	}
}

// ExpectAfter lets time go by, and fails unless the timers cause these events.
func (tb *Table) ExpectAfter(d time.Duration, want string) {
	tb.T.Helper()
	if got := tb.Pass(d); got != want {
		tb.T.Fatalf("%v passed with %q, want %q", d, got, want)
	}
}

// ExpectRanks compares the result, as "rank.name".
func (tb *Table) ExpectRanks(want string) {
	tb.T.Helper()
	var got []string
	for _, st := range tb.Round.Outcome.Standings {
		got = append(got, fmt.Sprintf("%d.%s", st.Rank, st.Name))
	}
	if strings.Join(got, " ") != want {
		tb.T.Fatalf("in the phase %s the ranks are %q, want %q", tb.Phase, got, want)
	}
}

// ExpectPlayers compares the list that players see, as "name:score/wins".
func (tb *Table) ExpectPlayers(want string) {
	tb.T.Helper()
	var got []string
	for _, p := range tb.View("").Players {
		got = append(got, fmt.Sprintf("%s:%d/%d", p.Name, p.Score, p.Wins))
	}
	if strings.Join(got, " ") != want {
		tb.T.Fatalf("the players are %q, want %q", got, want)
	}
}

// ExpectHost fails unless this player is the host.
func (tb *Table) ExpectHost(want game.PlayerID) {
	tb.T.Helper()
	if tb.Host != want {
		tb.T.Fatalf("the host is %q, want %q", tb.Host, want)
	}
}

// ExpectLastHeard fails unless the last event is this JSON.
func (tb *Table) ExpectLastHeard(want string) {
	tb.T.Helper()
	if got := tb.Heard[len(tb.Heard)-1]; !SameJSON(tb.T, []byte(got), []byte(want)) {
		tb.T.Fatalf("players heard\n%s\nwant\n%s", got, want)
	}
}

// ExpectResult compares the winners, the teams' wins and the champions.
func (tb *Table) ExpectResult(want string) {
	tb.T.Helper()
	v := tb.Shown()
	if got := fmt.Sprint("won ", v.Winners, ", teams ", v.TeamWins, ", champions ", v.Champions); got != want {
		tb.T.Fatalf("the result is %q, want %q", got, want)
	}
}

// Check returns an error unless the pairs, the points and the boards agree.
func (tb *Table) Check() error {
	s := tb.State
	if hostless := s.Host == "" && (s.Club != nil || s.Disbanded); len(s.Players) > 0 && !hostless && (s.Player(s.Host) == nil || s.Player(s.Host).Bot != "") {
		return fmt.Errorf("the host %q is no person in the room", s.Host)
	}
	if s.Round.Number == 0 || s.Round.EndedAt != 0 {
		return nil
	}
	taken, gone := map[game.PlayerID]int{}, map[game.PlayerID]int{} // by player, and by board
	for _, m := range s.Round.Moves {
		if changed, ok := m.Fact.(game.Changed); ok {
			gone[m.Player] = s.Round.Pairs() - changed.Left
		} else if m.IsPair() {
			taken[m.Player]++
			gone[s.OwnerOf(m.Player)]++
		}
	}
	for _, p := range s.Players {
		switch board, pairs := s.Round.BoardOf(p.ID), gone[s.OwnerOf(p.ID)]; {
		case p.Score != taken[p.ID]:
			return fmt.Errorf("%s has %d points for %d pairs", p.ID, p.Score, taken[p.ID])
		case board.Len()+2*pairs != s.Round.Deal.Len():
			return fmt.Errorf("%d tiles and %d pairs come from a deal of %d", board.Len(), pairs, s.Round.Deal.Len())
		case s.Phase == game.Playing && board.Stuck() && !s.RoundMode().Unhurried:
			return errors.New("the round goes on with no move")
		}
	}
	return nil
}
