package game_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"lianlian/engine"
	"lianlian/room/internal/game"
	"lianlian/room/internal/roomtest"
)

func TestTheDealComesWhenTheCountdownEnds(t *testing.T) {
	tb := roomtest.New(t, "", "ann", "bo")
	tb.Expect(game.Start{Player: "bo"}, "not_host")
	tb.Expect(game.Start{Player: "ann"}, "countdown")
	tb.Expect(game.Start{Player: "ann"}, "in_progress")
	if due, ok := tb.Due(); !ok || due.Sub(tb.Now) != 3*time.Second {
		t.Fatalf("Due() = %v, %v at %v, want three seconds on", due, ok, tb.Now)
	}
	tb.Wait(2999 * time.Millisecond)
	tb.Expect(game.Tick{}, "")
	if v := tb.View(""); v.Board != nil || v.Round != 0 {
		t.Fatalf("round %d shows a board before the deal", v.Round)
	}
	tb.Wait(time.Millisecond)
	tb.Expect(game.Tick{}, "started")
	tb.Expect(game.Tick{}, "")
	if v := tb.View(""); v.Round != 1 || v.Pairs != 56 || v.Board.Len() != 112 {
		t.Fatalf("round %d has %d pairs and %d tiles, want the first, on 8×14", v.Round, v.Pairs, v.Board.Len())
	}
}

func TestReadinessLastsUntilTheDeal(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1"), "ann", "bo")
	tb.Expect(game.Ready{Player: "bo", Ready: true}, "readied")
	tb.Expect(game.Ready{Player: "bo", Ready: true}, "")
	if !tb.View("").Players[1].Ready {
		t.Fatal("bo is not shown as ready")
	}
	tb.Expect(game.Start{Player: "ann"}, "started")
	tb.Expect(game.Ready{Player: "bo", Ready: true}, "in_progress")
	tb.Take("ann")
	tb.Expect(game.Ready{Player: "bo", Ready: true}, "readied")
}

func TestRematchesKeepATallyOfWins(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1 2 2 3 3 4 4"), "ann", "bo", "cy")
	tb.Expect(game.Start{Player: "ann"}, "started")
	tb.Take("bo", "bo", "ann", "bo")
	tb.ExpectPlayers("ann:1/0 bo:3/1 cy:0/0")

	tb.Expect(game.Start{Player: "ann"}, "started")
	tb.ExpectPlayers("ann:0/0 bo:0/1 cy:0/0")
	tb.Take("cy", "bo", "bo", "cy")
	tb.ExpectLastHeard(`{"type":"finished", "seq":16, "at":1800000000700, "standings":[
		{"player":"bo",  "name":"bo",  "badge":1, "avatar":"koala", "score":2, "streak":2, "rank":1, "wins":2},
		{"player":"cy",  "name":"cy",  "badge":2, "avatar":"tiger", "score":2, "streak":2, "rank":1, "wins":1},
		{"player":"ann", "name":"ann", "badge":0, "avatar":"bear",  "score":0, "streak":0, "rank":3, "wins":0}], "stopped":false,
		"winners":["bo", "cy"], "length":1,
		"replay":"` + tb.Result.ReplayID + `"}`)

	tb.Expect(game.Start{Player: "ann"}, "started")
	tb.Take("ann", "ann", "ann", "ann")
	tb.ExpectPlayers("ann:4/1 bo:0/2 cy:0/1")
}

func TestNobodyWinsAStoppedRound(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1 2 2"), "ann", "bo")
	tb.Expect(game.Stop{Player: "ann"}, "not_playing")
	tb.Expect(game.Start{Player: "ann"}, "started")
	tb.Take("ann")
	tb.Expect(game.Stop{Player: "bo"}, "not_host")
	tb.Expect(game.Stop{Player: "ann"}, "finished")
	tb.ExpectPlayers("ann:1/0 bo:0/0")
}

func TestAnOwnBoardWithNoMoveIsReshuffled(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 2\n2 1"), "ann")
	tb.Expect(game.Start{Player: "ann"}, "started shuffled")
	tb.Take("ann", "ann")
	tb.ExpectPlayers("ann:2/1")
}

func TestASeedFixesTheFirstDealOnly(t *testing.T) {
	deals := func(commandSeed uint64) (first, second engine.Layout) {
		tb := roomtest.New(t, `{"seed":-42, "countdown":0}`, "ann")
		tb.Seed = commandSeed
		tb.Expect(game.Start{Player: "ann"}, "started")
		first = tb.Round.Deal.Layout()
		tb.Expect(game.Stop{Player: "ann"}, "finished")
		tb.Expect(game.Start{Player: "ann"}, "started")
		return first, tb.Round.Deal.Layout()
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
	tb := roomtest.New(t, `{"seed":987654321}`, "ann")
	tb.Expect(game.Configure{Player: "ann", Settings: []byte(`{"board":"7654321 7654321"}`)}, "configured")
	tb.Expect(game.Start{Player: "ann"}, "countdown")
	public := strings.Join(tb.Heard, "") + string(tb.ViewJSON()) + string(tb.StateJSON("ann", tb.Now))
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
	tb := roomtest.New(t, "", "ann")
	tb.Wait(-time.Hour)
	tb.Expect(game.Chat{Player: "ann", Text: "hi"}, "chatted")
	tb.ExpectLastHeard(`{"type":"chatted", "seq":3, "at":1800000000000, "player":"ann", "name":"ann", "text":"hi"}`)
}

func TestAStartMaySkipTheCountdown(t *testing.T) {
	roomtest.New(t, "", "ann").Expect(game.Start{Player: "ann", Now: true}, "started")
}

func TestAtTheTimeLimitTheLeaderWins(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1 2 2 3 3", `"timeLimit":5`), "ann", "bo")
	tb.Start()
	tb.ExpectAfter(4900*time.Millisecond, "")
	tb.Take("bo")
	tb.ExpectAfter(100*time.Millisecond, "") // a claim may still be on its way
	tb.Expect(game.Stop{Player: "ann"}, "")  // too late to take the win from bo
	tb.Expect(tb.ClaimOf("ann", 5, 6), "not_playing")
	tb.ExpectAfter(game.PhotoWindow, "finished")
	tb.ExpectPlayers("ann:0/0 bo:1/1")
	if !tb.View("").TimeUp {
		t.Error("the result doesn't say that time was up")
	}

	tb.Start()
	tb.ExpectAfter(5*time.Second+game.PhotoWindow, "finished")
	tb.ExpectPlayers("ann:0/0 bo:0/1") // nobody wins with nothing
}

func TestASeriesGoesToTheFirstToItsWins(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1"), "ann", "bo")
	tb.Start()
	tb.Take("ann") // a win from before the series doesn't count
	tb.Expect(game.Configure{Player: "ann", Settings: []byte(`{"series":2}`)}, "configured")
	for i, round := range []struct {
		winner             game.PlayerID
		players, champions string
	}{
		{"ann", "ann:1/1 bo:0/0", "[]"},
		{"bo", "ann:0/1 bo:1/1", "[]"},
		{"bo", "ann:0/1 bo:1/2", "[bo]"},
		{"ann", "ann:1/1 bo:0/0", "[]"}, // and the next begins
	} {
		tb.Start()
		tb.Take(round.winner)
		tb.ExpectPlayers(round.players)
		if got := fmt.Sprint(tb.View("").Champions); got != round.champions {
			t.Fatalf("after round %d the champions are %s, want %s", i+1, got, round.champions)
		}
	}
}

func TestStoppingACountdownGoesBackToWhereTheRoomWas(t *testing.T) {
	tb := roomtest.New(t, `{"board":"1 1"}`, "ann", "bo")
	for range 2 { // from the lobby, and from a result
		before := string(tb.ViewJSON())
		tb.Expect(game.Start{Player: "ann"}, "countdown")
		tb.Expect(game.Stop{Player: "bo"}, "not_host")
		tb.Expect(game.Stop{Player: "ann"}, "cancelled")
		tb.ExpectAfter(time.Minute, "")
		if after := string(tb.ViewJSON()); after != before {
			t.Errorf("the room is\n%s\nbut was\n%s", after, before)
		}
		tb.Start()
		tb.Take("bo")
	}
}
