package replay_test

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"

	"lianlian/room/internal/game"
	"lianlian/room/internal/roomtest"
)

const ms = time.Millisecond

func TestAReplayHoldsThePlayAndNoMore(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1 2 2"), "near", "far")
	tb.Start()
	tb.Expect(game.Chat{Player: "far", Text: "a secret"}, "chatted")
	tb.Wait(time.Second)
	tb.Expect(tb.ClaimOver(0, "near"), "matched")
	tb.Expect(tb.ClaimOver(25*ms, "far"), "credited")
	tb.Wait(time.Second)
	tb.Take("far")

	var whole struct{ Events []json.RawMessage }
	if err := json.Unmarshal(tb.Result.Replay, &whole); err != nil || len(whole.Events) != 4 {
		t.Fatalf("the replay is %s, %v", tb.Result.Replay, err)
	}
	for i, want := range []string{
		`{"type":"matched","seq":1,"at":1000,"player":"near","a":1,"b":2,"path":[[1,1],[1,2]],"streak":1}`,
		`{"type":"credited","seq":2,"at":1000,"a":1,"b":2,"from":"near","to":"far","margin":25}`,
		`{"type":"matched","seq":3,"at":2000,"player":"far","a":3,"b":4,"path":[[1,3],[1,4]],"streak":2}`,
		`{"type":"finished","seq":4,"at":2000,"standings":[{"player":"far"`,
	} {
		if !strings.HasPrefix(string(whole.Events[i]), want) {
			t.Errorf("event %d is %s, want %s", i+1, whole.Events[i], want)
		}
	}
	for _, secret := range []string{"a secret", "K7QM2X", "secret-process"} {
		if bytes.Contains(tb.Result.Replay, []byte(secret)) {
			t.Errorf("the replay holds %q", secret)
		}
	}
	if id := tb.View("").Replay; id != tb.Result.ReplayID || len(id) != 16 {
		t.Errorf("the room names the replay %q, which is stored as %q", id, tb.Result.ReplayID)
	}

	tb.Start()
	if tb.Expect(game.Stop{Player: "near"}, "finished"); tb.View("").Replay != "" {
		t.Error("a round with no pair has a replay")
	}
}

func TestInstancesThatEndARoundAtOnceMakeOneReplay(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1"), "ann")
	tb.Start()
	tb.Expect(tb.ClaimOf("ann", 1, 2), "matched")
	ids := map[string]bool{}
	for instance := range 3 {
		events, _ := tb.Decide(game.Tick{}, tb.Now+game.Time(instance), uint64(instance))
		result, _ := events[0].Result()
		ids[result.ReplayID] = true
	}
	if len(ids) != 1 || ids[""] {
		t.Errorf("the replays are %v", ids)
	}
}

// Replays are served as they were stored, so what is written can only gain fields.
func TestAReplayIsStillWrittenInFormat1(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("4 4 .\n1 2 3\n2 1 3", `"gravity":"down"`), "near", "far")
	tb.Start()
	tb.Wait(900 * ms)
	tb.Expect(tb.ClaimOver(0, "near"), "matched")
	tb.Expect(tb.ClaimOver(25*ms, "far"), "credited")
	for tb.Phase == game.Playing {
		tb.Wait(1200 * ms)
		tb.Take("near")
	}
	sample, err := os.ReadFile("../../testdata/format1/replay.json")
	if err != nil || !roomtest.Includes(roomtest.Parse(t, tb.Result.Replay), roomtest.Parse(t, sample)) {
		t.Errorf("the replay is\n%s\nwant all of\n%s (%v)", tb.Result.Replay, sample, err)
	}
}

func TestARoundEndsThoughItCannotBeRetold(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1 2 2"), "ann")
	tb.Start()
	tb.Take("ann")
	tb.Round.Moves[0].Pair = game.Pair{A: 1, B: 3} // as if an older version's rules had allowed it
	tb.Take("ann")
	if v := tb.View(""); v.Phase != game.Finished || v.Replay != "" {
		t.Errorf("the room is %s", tb.ViewJSON())
	}
}
