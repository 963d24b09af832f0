package game_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"lianlian/engine"
	"lianlian/room/internal/game"
	"lianlian/room/internal/roomtest"
)

func TestClaim(t *testing.T) {
	// Tiles are numbered from 1 in reading order.
	tests := []struct {
		name   string
		board  string
		noRing bool
		a, b   engine.TileID
		want   string
	}{
		{
			name: "two turns join opposite corners",
			board: `
				1 2 3 4
				0 0 0 0
				0 0 0 0
				2 4 3 1`,
			a: 1, b: 8, want: "matched",
		},
		{
			name: "a free line is not enough for two kinds",
			board: `
				1 2 3 4
				0 0 0 0
				0 0 0 0
				2 4 3 1`,
			a: 1, b: 5, want: "different_kinds",
		},
		{
			name: "a line may go round the outside",
			board: `
				1 2 2 1
				3 3 4 4`,
			a: 1, b: 4, want: "matched",
		},
		{
			name: "but not without the ring",
			board: `
				1 2 2 1
				3 3 4 4`,
			noRing: true,
			a:      1, b: 4, want: "no_path",
		},
		{name: "a tile is no pair with itself", board: `1 1`, a: 1, b: 1, want: "same_tile"},
		{name: "a tile that never was is gone", board: `1 1`, a: 1, b: -7, want: "gone"},
		{name: "an empty board needs no reshuffle", board: `1 1`, a: 1, b: 2, want: "matched"},
		{
			name: "with no move left the board is reshuffled",
			board: `
				1 2 3
				2 1 3`,
			a: 3, b: 6, want: "matched shuffled",
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			tb := roomtest.New(t, roomtest.OnBoard(test.board), "ann")
			if test.noRing {
				tb.Expect(game.Configure{Player: "ann", Settings: []byte(`{"ring":false}`)}, "configured")
			}
			tb.Expect(game.Start{Player: "ann"}, "started")
			tb.Expect(tb.ClaimOf("ann", test.a, test.b), test.want)
		})
	}
}

func TestAPairCountsOnce(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 2 2 1"), "ann", "bo")
	tb.Expect(game.Start{Player: "ann"}, "started")
	tb.Expect(tb.ClaimOf("bo", 4, 1), "matched")
	tb.ExpectLastHeard(`{"type":"matched", "seq":5, "at":1800000000000,
		"player":"bo", "a":4, "b":1, "path":[[1,4],[0,4],[0,1],[1,1]], "streak":1}`)
	tb.Expect(tb.ClaimOf("ann", 1, 4), "gone")
	tb.Expect(tb.ClaimOf("bo", 4, 1), "gone")
	tb.ExpectPlayers("ann:0/0 bo:1/0")
}

func TestAClaimNeedsItsOwnRound(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1"), "ann")
	tb.Expect(game.Claim{Player: "ann", Round: 0, A: 1, B: 2}, "not_playing")
	tb.Expect(game.Start{Player: "ann"}, "started")
	tb.Expect(game.Claim{Player: "ann", Round: 1, A: 1, B: 2}, "matched")
	tb.ExpectAfter(0, "finished") // alone, there is no photo finish to wait for
	tb.Expect(game.Claim{Player: "ann", Round: 1, A: 1, B: 2}, "not_playing")
	tb.Expect(game.Start{Player: "ann"}, "started")
	tb.Expect(game.Claim{Player: "ann", Round: 1, A: 1, B: 2}, "not_playing")
	tb.Expect(game.Claim{Player: "stranger", Round: 2, A: 1, B: 2}, "no_player")
}

func TestTilesFallAfterAPair(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard(`
		2 3 3
		1 1 2`, `"gravity":"down"`), "ann")
	tb.Start()
	tb.Expect(tb.ClaimOf("ann", 4, 5), "matched")
	want := `"moved":[{"id":1,"row":2,"col":1},{"id":2,"row":2,"col":2}]`
	if heard := tb.Heard[len(tb.Heard)-1]; !strings.Contains(heard, want) {
		t.Errorf("players heard %s, want %s", heard, want)
	}
}

func TestAStreakIsCountedButScoresNoMore(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1 2 2 3 3 4 4 5 5 6 6"), "ann", "bo")
	tb.Start()
	for i, step := range []struct {
		after time.Duration
		who   game.PlayerID
		want  int
	}{{0, "ann", 1}, {time.Second, "bo", 1}, {3 * time.Second, "ann", 2}, {game.StreakGap, "ann", 3}, {game.StreakGap + time.Millisecond, "ann", 1}} {
		tb.Wait(step.after)
		tb.Take(step.who)
		if heard := tb.Heard[len(tb.Heard)-1]; !strings.Contains(heard, fmt.Sprintf(`"streak":%d}`, step.want)) {
			t.Errorf("pair %d was heard as %s, want a streak of %d", i+1, heard, step.want)
		}
	}
	tb.Take("bo")
	if best := tb.Round.Outcome.Standings[0]; best.Score != 4 || best.Streak != 3 {
		t.Errorf("ann's standing is %+v", best)
	}
}
