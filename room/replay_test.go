package room

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"
)

func TestAReplayHoldsThePlayAndNoMore(t *testing.T) {
	tb := newTable(t, onBoard("1 1 2 2"), "near", "far")
	tb.start()
	tb.expect(Chat{"far", "a secret"}, "chatted")
	tb.wait(time.Second)
	tb.expect(tb.claimOver(0, "near"), "matched")
	tb.expect(tb.claimOver(25*ms, "far"), "credited")
	tb.wait(time.Second)
	tb.take("far")

	var whole struct{ Events []json.RawMessage }
	if err := json.Unmarshal(tb.result.Replay, &whole); err != nil || len(whole.Events) != 4 {
		t.Fatalf("the replay is %s, %v", tb.result.Replay, err)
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
		if bytes.Contains(tb.result.Replay, []byte(secret)) {
			t.Errorf("the replay holds %q", secret)
		}
	}
	if id := tb.state.view("").Replay; id != tb.result.ReplayID || len(id) != 16 {
		t.Errorf("the room names the replay %q, which is stored as %q", id, tb.result.ReplayID)
	}

	tb.start()
	if tb.expect(Stop{"near"}, "finished"); tb.state.view("").Replay != "" {
		t.Error("a round with no pair has a replay")
	}
}

func TestInstancesThatEndARoundAtOnceMakeOneReplay(t *testing.T) {
	tb := newTable(t, onBoard("1 1"), "ann")
	tb.start()
	tb.expect(tb.claimOf("ann", 1, 2), "matched")
	ids := map[string]bool{}
	for instance := range 3 {
		events, _ := tb.Decide(Tick{}, tb.now+Time(instance), uint64(instance))
		result, _ := events[0].Result()
		ids[result.ReplayID] = true
	}
	if len(ids) != 1 || ids[""] {
		t.Errorf("the replays are %v", ids)
	}
}

// Replays are served as they were stored, so what is written can only gain fields.
func TestAReplayIsStillWrittenInFormat1(t *testing.T) {
	tb := newTable(t, onBoard("4 4 .\n1 2 3\n2 1 3", `"gravity":"down"`), "near", "far")
	tb.start()
	tb.wait(900 * ms)
	tb.expect(tb.claimOver(0, "near"), "matched")
	tb.expect(tb.claimOver(25*ms, "far"), "credited")
	for tb.state.Phase == playing {
		tb.wait(1200 * ms)
		tb.take("near")
	}
	sample, err := os.ReadFile("testdata/format1/replay.json")
	if err != nil || !includes(parse(t, tb.result.Replay), parse(t, sample)) {
		t.Errorf("the replay is\n%s\nwant all of\n%s (%v)", tb.result.Replay, sample, err)
	}
}

func TestARoundEndsThoughItCannotBeRetold(t *testing.T) {
	tb := newTable(t, onBoard("1 1 2 2"), "ann")
	tb.start()
	tb.take("ann")
	tb.state.Round.Moves[0].Pair = pair{1, 3} // as if an older version's rules had allowed it
	tb.take("ann")
	if v := tb.state.view(""); v.Phase != finished || v.Replay != "" {
		t.Errorf("the room is %s", tb.View())
	}
}
