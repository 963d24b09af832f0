package battle_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lianlian/room/internal/bot"
	"lianlian/room/internal/modes/battle"
	"lianlian/room/internal/roomtest"
)

// withBots deals a battle that ann watches from a seat. The bots are b2, b3 and so on.
func withBots(t *testing.T, settings string, levels ...string) *roomtest.Table {
	t.Helper()
	tb := roomtest.New(t, `{"mode":"battle"`+settings+`}`, "ann")
	for _, level := range levels {
		tb.Expect(bot.AddBot{Player: "ann", Level: level}, "joined")
	}
	tb.Start()
	return tb
}

func TestABetterBotIsQuickerWithAnItem(t *testing.T) {
	var waits []time.Duration
	for _, level := range []string{"hard", "medium", "easy"} {
		tb := withBots(t, "", level)
		battle.Give(tb.Player("b2"), "fog")
		for !strings.Contains(tb.Pass(100*ms), "used") && tb.Now.Sub(tb.Round.StartedAt) < time.Minute {
			tb.Heard = nil
		}
		waits = append(waits, tb.Now.Sub(tb.Round.StartedAt))
	}
	if !slices.IsSorted(waits) || waits[0] == waits[2] || waits[2] > 10*time.Second {
		t.Errorf("from hard to easy, they waited %v", waits)
	}
}

func TestAHardBotSavesItsShieldForAnAttackThatMatters(t *testing.T) {
	tb := withBots(t, `, "rows":20, "cols":20`, "hard")
	battle.Give(tb.Player("b2"), "shield")
	for _, turn := range [][2]string{{"mirror", "hit"}, {"freeze", "shielded"}} {
		use(tb, "ann", turn[0], "", "used")
		if got := tb.Pass(battle.Flight + battle.PeaceAfter); !strings.Contains(got, turn[1]) {
			t.Errorf("%s was followed by %s", turn[0], got)
		}
	}
}

func TestAFrozenBotDoesNothing(t *testing.T) {
	tb := withBots(t, "", "hard")
	use(tb, "ann", "freeze", "", "used")
	tb.Pass(battle.Flight)
	battle.Give(tb.Player("b2"), "bomb")
	tb.ExpectAfter(battle.FreezeFor-ms, "")
}

// This is what a reload, another instance and a replay rely on.
func TestABattleOfBotsIsTheSameFromItsLogAndFromAnyCheckpoint(t *testing.T) {
	happened := map[string]bool{}
	for seed, gravity := range []string{"none", "down", "in-horizontal", "out-vertical"} {
		tb := withBots(t, fmt.Sprintf(`, "gravity":%q, "seed":%d, "timeLimit":240`, gravity, seed), "hard", "hard", "medium", "medium", "easy")
		checkpoints := map[int][]byte{0: tb.First}
		for second := range 200 {
			if tb.Pass(time.Second); second%60 == 30 {
				checkpoints[len(tb.Log)] = tb.Checkpoint()
			}
			if err := tb.Check(); err != nil {
				t.Fatal(err)
			}
		}
		for from, checkpoint := range checkpoints {
			if !bytes.Equal(roomtest.ReplayLog(t, checkpoint, tb.Log[from:]).Checkpoint(), tb.Checkpoint()) {
				t.Fatalf("under %s, the log from entry %d comes to another room", gravity, from)
			}
		}
		tb.Pass(time.Minute)

		var replay struct{ Events []json.RawMessage }
		if err := json.Unmarshal(tb.Result.Replay, &replay); err != nil {
			t.Fatal(err)
		}
		var retold []string
		for _, e := range replay.Events {
			retold = append(retold, string(e))
		}
		if live := outline(t, tb.Heard); !slices.Equal(outline(t, retold), live) {
			t.Errorf("under %s, the replay has\n%v\nand players heard\n%v", gravity, outline(t, retold), live)
		}
		for _, e := range outline(t, tb.Heard) {
			happened[e.Type+" "+e.Item] = true
		}
	}
	for _, want := range []string{"used compass", "used bomb", "used shield", "hit fog", "hit mirror", "hit freeze", "hit junk"} {
		if !happened[want] {
			t.Errorf("no battle had %q", want)
		}
	}
}

type gist struct {
	Type, Player, Target, Item string
	A, B                       int
}

// outline returns the events that a replay keeps.
func outline(t *testing.T, events []string) (gists []gist) {
	for _, e := range events {
		var g gist
		if strings.Contains(e, `"type":"joined"`) {
			continue
		}
		if err := json.Unmarshal([]byte(e), &g); err != nil {
			t.Fatal(err)
		}
		if !slices.Contains([]string{"hosted", "started", "aimed", "hinted"}, g.Type) {
			gists = append(gists, g)
		}
	}
	return gists
}

func TestABotThatSleptDoesNotBackdateItsBomb(t *testing.T) {
	tb := withBots(t, `, "board":"1 1"`, "easy")
	battle.Give(tb.Player("b2"), "bomb")
	tb.Leave("ann")
	tb.Pass(time.Minute)
	tb.Join("ann")
	if tb.ExpectAfter(0, "used changed cleared"); tb.Player("b2").Time != time.Minute.Milliseconds() {
		t.Errorf("its time is %d", tb.Player("b2").Time)
	}
}
