package room

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"lianlian/engine"
)

func TestTheDealComesWhenTheCountdownEnds(t *testing.T) {
	tb := newTable(t, "", "ann", "bo")
	tb.expect(Start{Player: "bo"}, "not_host")
	tb.expect(Start{Player: "ann"}, "countdown")
	tb.expect(Start{Player: "ann"}, "in_progress")
	if due, ok := tb.Due(); !ok || due.Sub(tb.now) != 3*time.Second {
		t.Fatalf("Due() = %v, %v at %v, want three seconds on", due, ok, tb.now)
	}
	tb.wait(2999 * time.Millisecond)
	tb.expect(Tick{}, "")
	if v := tb.state.view(""); v.Board != nil || v.Round != 0 {
		t.Fatalf("round %d shows a board before the deal", v.Round)
	}
	tb.wait(time.Millisecond)
	tb.expect(Tick{}, "started")
	tb.expect(Tick{}, "")
	if v := tb.state.view(""); v.Round != 1 || v.Pairs != 56 || v.Board.Len() != 112 {
		t.Fatalf("round %d has %d pairs and %d tiles, want the first, on 8×14", v.Round, v.Pairs, v.Board.Len())
	}
}

func TestReadinessLastsUntilTheDeal(t *testing.T) {
	tb := newTable(t, onBoard("1 1"), "ann", "bo")
	tb.expect(Ready{"bo", true}, "readied")
	tb.expect(Ready{"bo", true}, "")
	if !tb.state.view("").Players[1].Ready {
		t.Fatal("bo is not shown as ready")
	}
	tb.expect(Start{Player: "ann"}, "started")
	tb.expect(Ready{"bo", true}, "in_progress")
	tb.take("ann")
	tb.expect(Ready{"bo", true}, "readied")
}

func TestRematchesKeepATallyOfWins(t *testing.T) {
	tb := newTable(t, onBoard("1 1 2 2 3 3 4 4"), "ann", "bo", "cy")
	tb.expect(Start{Player: "ann"}, "started")
	tb.take("bo", "bo", "ann", "bo")
	tb.expectPlayers("ann:1/0 bo:3/1 cy:0/0")

	tb.expect(Start{Player: "ann"}, "started")
	tb.expectPlayers("ann:0/0 bo:0/1 cy:0/0")
	tb.take("cy", "bo", "bo", "cy")
	tb.expectLastHeard(`{"type":"finished", "seq":16, "at":1800000000700, "standings":[
		{"player":"bo",  "name":"bo",  "badge":1, "score":2, "streak":2, "rank":1, "wins":2},
		{"player":"cy",  "name":"cy",  "badge":2, "score":2, "streak":2, "rank":1, "wins":1},
		{"player":"ann", "name":"ann", "badge":0, "score":0, "streak":0, "rank":3, "wins":0}], "stopped":false,
		"winners":["bo", "cy"], "length":1,
		"replay":"` + tb.result.ReplayID + `"}`)

	tb.expect(Start{Player: "ann"}, "started")
	tb.take("ann", "ann", "ann", "ann")
	tb.expectPlayers("ann:4/1 bo:0/2 cy:0/1")
}

func TestNobodyWinsAStoppedRound(t *testing.T) {
	tb := newTable(t, onBoard("1 1 2 2"), "ann", "bo")
	tb.expect(Stop{"ann"}, "not_playing")
	tb.expect(Start{Player: "ann"}, "started")
	tb.take("ann")
	tb.expect(Stop{"bo"}, "not_host")
	tb.expect(Stop{"ann"}, "finished")
	tb.expectPlayers("ann:1/0 bo:0/0")
}

func TestAnOwnBoardWithNoMoveIsReshuffled(t *testing.T) {
	tb := newTable(t, onBoard("1 2\n2 1"), "ann")
	tb.expect(Start{Player: "ann"}, "started shuffled")
	tb.take("ann", "ann")
	tb.expectPlayers("ann:2/1")
}

func TestASeedFixesTheFirstDealOnly(t *testing.T) {
	deals := func(commandSeed uint64) (first, second engine.Layout) {
		tb := newTable(t, `{"seed":-42, "countdown":0}`, "ann")
		tb.seed = commandSeed
		tb.expect(Start{Player: "ann"}, "started")
		first = tb.state.Round.Deal.Layout()
		tb.expect(Stop{"ann"}, "finished")
		tb.expect(Start{Player: "ann"}, "started")
		return first, tb.state.Round.Deal.Layout()
	}
	first, second := deals(100)
	otherFirst, otherSecond := deals(200)
	if !reflect.DeepEqual(first, otherFirst) {
		t.Error("one seed gave two first deals")
	}
	if reflect.DeepEqual(second, first) || reflect.DeepEqual(second, otherSecond) {
		t.Error("the rematch can be foreseen")
	}
}

func TestPlayersHearNoSecrets(t *testing.T) {
	tb := newTable(t, `{"seed":987654321}`, "ann")
	tb.expect(Configure{"ann", []byte(`{"board":"7654321 7654321"}`)}, "configured")
	tb.expect(Start{Player: "ann"}, "countdown")
	public := strings.Join(tb.heard, "") + string(tb.View()) + string(tb.StateMessage("ann", tb.now))
	for _, secret := range []string{"987654321", "7654321", "secret-process"} {
		if !strings.Contains(string(tb.Checkpoint()), secret) {
			t.Errorf("the room doesn't hold %s, so this test proves nothing", secret)
		}
		if strings.Contains(public, secret) {
			t.Errorf("players can read %s in %s", secret, public)
		}
	}
}

func TestRoomTimeNeverRunsBackward(t *testing.T) {
	tb := newTable(t, "", "ann")
	tb.wait(-time.Hour)
	tb.expect(Chat{"ann", "hi"}, "chatted")
	tb.expectLastHeard(`{"type":"chatted", "seq":3, "at":1800000000000, "player":"ann", "name":"ann", "text":"hi"}`)
}

func TestAStartMaySkipTheCountdown(t *testing.T) {
	newTable(t, "", "ann").expect(Start{Player: "ann", Now: true}, "started")
}

func TestAtTheTimeLimitTheLeaderWins(t *testing.T) {
	tb := newTable(t, onBoard("1 1 2 2 3 3", `"timeLimit":5`), "ann", "bo")
	tb.start()
	tb.expectAfter(4900*time.Millisecond, "")
	tb.take("bo")
	tb.expectAfter(100*time.Millisecond, "") // a claim may still be on its way
	tb.expect(Stop{"ann"}, "")               // too late to take the win from bo
	tb.expect(tb.claimOf("ann", 5, 6), "not_playing")
	tb.expectAfter(photoWindow, "finished")
	tb.expectPlayers("ann:0/0 bo:1/1")
	if !tb.state.view("").TimeUp {
		t.Error("the result doesn't say that time was up")
	}

	tb.start()
	tb.expectAfter(5*time.Second+photoWindow, "finished")
	tb.expectPlayers("ann:0/0 bo:0/1") // nobody wins with nothing
}

func TestASeriesGoesToTheFirstToItsWins(t *testing.T) {
	tb := newTable(t, onBoard("1 1"), "ann", "bo")
	tb.start()
	tb.take("ann") // a win from before the series doesn't count
	tb.expect(Configure{"ann", []byte(`{"series":2}`)}, "configured")
	for i, round := range []struct {
		winner             PlayerID
		players, champions string
	}{
		{"ann", "ann:1/1 bo:0/0", "[]"},
		{"bo", "ann:0/1 bo:1/1", "[]"},
		{"bo", "ann:0/1 bo:1/2", "[bo]"},
		{"ann", "ann:1/1 bo:0/0", "[]"}, // and the next begins
	} {
		tb.start()
		tb.take(round.winner)
		tb.expectPlayers(round.players)
		if got := fmt.Sprint(tb.state.view("").Champions); got != round.champions {
			t.Fatalf("after round %d the champions are %s, want %s", i+1, got, round.champions)
		}
	}
}

func TestStoppingACountdownGoesBackToWhereTheRoomWas(t *testing.T) {
	tb := newTable(t, `{"board":"1 1"}`, "ann", "bo")
	for range 2 { // from the lobby, and from a result
		before := string(tb.View())
		tb.expect(Start{Player: "ann"}, "countdown")
		tb.expect(Stop{"bo"}, "not_host")
		tb.expect(Stop{"ann"}, "cancelled")
		tb.expectAfter(time.Minute, "")
		if after := string(tb.View()); after != before {
			t.Errorf("the room is\n%s\nbut was\n%s", after, before)
		}
		tb.start()
		tb.take("bo")
	}
}
