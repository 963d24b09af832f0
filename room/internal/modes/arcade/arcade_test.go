package arcade_test

import (
	"fmt"
	"testing"
	"time"

	"lianlian/engine"
	"lianlian/room/internal/bot"
	"lianlian/room/internal/game"
	"lianlian/room/internal/modes/arcade"
	"lianlian/room/internal/roomtest"
)

var (
	pause  = game.Pause{Player: "ann", Paused: true}
	resume = game.Pause{Player: "ann"}
)

func atLevel(t *testing.T, level int) *roomtest.Table {
	t.Helper()
	tb := roomtest.New(t, `{"mode":"arcade", "countdown":0}`, "ann")
	tb.Expect(arcade.StartLevel("ann", level), "configured started")
	return tb
}

func takeAllBut(tb *roomtest.Table, pairs int) {
	for tb.Round.Board.Len() > 2*pairs {
		tb.Take("ann")
	}
}

func supplies(tb *roomtest.Table) game.Supplies { return arcade.Stock.Of(tb.Round.Fields) }

func TestEachLevelWaitsForItsPlayerAndTheLastIsAWin(t *testing.T) {
	tb := roomtest.New(t, `{"mode":"arcade", "countdown":0, "board":"1 1", "ring":false}`, "ann")
	tb.Expect(game.Start{Player: "ann"}, "configured started")
	var lastGravity engine.Gravity
	for level := 1; level < arcade.Levels; level++ {
		if left := supplies(tb); left.Level != level || left.Hints != game.FirstHints+level-1 || tb.Round.Gravity == lastGravity || tb.Round.Pairs() < 12 {
			t.Fatalf("level %d follows %q as %s", level, lastGravity, tb.ViewJSON())
		}
		lastGravity = tb.Round.Gravity
		takeAllBut(tb, 0)
		tb.ExpectAfter(24*time.Hour, "configured started paused")
		tb.Expect(resume, "resumed")
		if tb.Round.StartedAt != tb.Now {
			t.Fatalf("the wait for level %d cost %v", level+1, tb.Now.Sub(tb.Round.StartedAt))
		}
	}
	takeAllBut(tb, 0)
	tb.ExpectResult("won [ann], teams [], champions []")
}

func TestTheClockStandsWhileThePlayerIsAway(t *testing.T) {
	for name, c := range map[string]struct {
		away func(*roomtest.Table)
		cost time.Duration // of the five seconds since the last pair
	}{
		"a pause": {func(tb *roomtest.Table) { tb.Expect(pause, "paused") }, 5 * time.Second},
		"leaving": {func(tb *roomtest.Table) {
			tb.Expect(game.Leave{Player: "ann", Conn: tb.Seat("ann").Conn}, "paused left")
		}, 5 * time.Second},
		"a crash": {func(tb *roomtest.Table) {
			tb.Wait(time.Hour)
			tb.Expect(game.Join{Player: "ann", Conn: game.Conn{Process: "another"}}, "paused joined")
		}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			tb := atLevel(t, 2)
			tb.Take("ann")
			left, open := tb.Round.EndsAt.Sub(tb.Now)-c.cost, tb.OpenPairs("ann")[0]
			tb.Wait(5 * time.Second)
			c.away(tb)
			tb.ExpectAfter(24*time.Hour, "")

			tb = roomtest.ReplayLog(t, tb.Checkpoint(), nil)
			tb.Now = tb.At.Add(24 * time.Hour)
			tb.Join("ann")
			tb.Expect(tb.ClaimOf("ann", open.A, open.B), "paused")
			tb.Expect(game.Hint{Player: "ann"}, "paused")
			if tb.View("ann").Board != nil || !tb.WaitsForPlayer() {
				t.Errorf("the paused game is %s", tb.ViewJSON())
			}
			tb.Expect(resume, "resumed")
			tb.ExpectAfter(left, "")
			tb.ExpectAfter(game.PhotoWindow, "finished")
			tb.ExpectResult("won [], teams [], champions []")
		})
	}
}

func TestAPauseCannotSaveAGameThatIsOutOfTime(t *testing.T) {
	tb := atLevel(t, 1)
	tb.Now = tb.Round.EndsAt
	tb.Expect(pause, "")
	tb.ExpectAfter(game.PhotoWindow, "finished")
}

func TestALevelThatIsClearedAtTheLastMomentCounts(t *testing.T) {
	tb := atLevel(t, 1)
	takeAllBut(tb, 1)
	tb.Now = tb.Round.EndsAt - 1
	tb.Take("ann")
	tb.ExpectAfter(time.Minute, "configured started paused")
}

func TestAnotherGoHasFreshSupplies(t *testing.T) {
	tb := atLevel(t, 5)
	tb.Expect(game.Hint{Player: "ann"}, "hinted")
	tb.Expect(game.Shuffle{Player: "ann"}, "shuffled")
	if left := supplies(tb); left.Hints != game.FirstHints-1 || left.Shuffles != game.FirstShuffles-1 {
		t.Errorf("a hint and a shuffle leave %+v", left)
	}
	tb.ExpectAfter(time.Hour, "finished")
	tb.Expect(arcade.StartLevel("ann", 5), "configured started")
	if left := supplies(tb); left != game.FirstSupplies(5, arcade.Levels) {
		t.Errorf("another go has %+v", left)
	}
}

func TestTheRoomIsOnePlayersAndStaysAnArcade(t *testing.T) {
	tb := atLevel(t, 1)
	tb.Expect(tb.JoinOf("bo"), "room_full")
	tb.Expect(game.Configure{Player: "ann", Settings: []byte(`{"rows":2}`)}, "not_allowed")
	for _, level := range []int{-1, 0, arcade.Levels + 1} {
		tb.Expect(arcade.StartLevel("ann", level), "bad_request")
	}
	for _, mode := range []string{"race", "solo"} {
		other := roomtest.New(t, fmt.Sprintf(`{"mode":%q}`, mode), "ann")
		other.Expect(game.Configure{Player: "ann", Settings: []byte(`{"mode":"arcade"}`)}, "bad_request")
		other.Expect(arcade.StartLevel("ann", 1), "not_allowed")
	}
}

// Bots stand in for players of three speeds. Each has a level's board to itself, in a race, and takes no help.
func TestQuickerPlayersGetFurther(t *testing.T) {
	const tries = 10
	for _, c := range []struct {
		skill         string
		safe, tooHard int // it clears most boards up to one level, and few from another
	}{{"easy", 3, 8}, {"medium", 11, 17}, {"hard", 16, arcade.Levels + 1}} {
		var rates []int
		for level := 1; level <= arcade.Levels; level++ {
			given, cleared := atLevel(t, level), 0
			at, allowed := given.Settings, given.Round.EndsAt.Sub(given.Now)
			tb := roomtest.New(t, fmt.Sprintf(`{"rows":%d, "cols":%d, "difficulty":%q, "gravity":%q, "countdown":0, "timeLimit":%d}`,
				at.Rows, at.Cols, at.Difficulty, at.Gravity, allowed/time.Second), "ann")
			tb.Try(bot.AddBot{Player: "ann", Level: c.skill})
			for range tries {
				tb.Start()
				if tb.Pass(allowed + time.Second); !tb.Round.Outcome.TimeUp {
					cleared++
				}
			}
			if rates = append(rates, cleared); level <= c.safe && cleared < tries*8/10 || level >= c.tooHard && cleared > tries*2/10 {
				t.Errorf("the %s bot clears level %d in %d of %d tries", c.skill, level, cleared, tries)
			}
		}
		t.Log(c.skill, rates)
	}
}
