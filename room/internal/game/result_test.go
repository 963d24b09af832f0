package game_test

import (
	"strings"
	"testing"

	"lianlian/room/internal/game"
	"lianlian/room/internal/roomtest"
)

func TestRemovingTheLeaderWinsNothing(t *testing.T) {
	for _, mode := range []string{"race", "sprint"} {
		tb := roomtest.New(t, roomtest.OnBoard("1 1 2 2 3 3", `"mode":"`+mode+`"`), "ann", "bo", "idle")
		tb.Start()
		tb.Take("bo", "bo")
		if mode == "sprint" {
			tb.Take("bo", "ann", "ann")
			tb.Wait(ms * 10)
		}
		tb.Expect(game.Remove{Player: "ann", Target: "bo"}, "removed")
		tb.Expect(game.Remove{Player: "ann", Target: "idle"}, "removed")
		tb.Take("ann")
		tb.ExpectRanks("1.Removed player 2.ann")
		tb.ExpectResult("won [], teams [], champions []")
		if st := tb.Round.Outcome.Standings[0]; st.Player != "bo" || st.Score < 2 || strings.Contains(string(tb.Result.Replay), `"name":"bo"`) {
			t.Errorf("in a %s the standing is %+v, and the replay %s", mode, st, tb.Result.Replay)
		}
	}
}
