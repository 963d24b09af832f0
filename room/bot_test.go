package room

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"
)

func TestTheHostSeatsBots(t *testing.T) {
	tb := newTable(t, "", "ann", "bo")
	tb.expect(AddBot{"bo", "easy"}, "not_host")
	tb.expect(AddBot{"ann", "godlike"}, "bad_request")
	for range maxBots {
		tb.expect(AddBot{"ann", "hard"}, "joined")
	}
	if heard := tb.heard[len(tb.heard)-1]; !strings.Contains(heard, `"bot":"hard"`) {
		t.Errorf("a bot is not marked as one: %s", heard)
	}
	tb.expect(AddBot{"ann", "easy"}, "room_full")
	tb.expect(Remove{"ann", "b3"}, "removed")
	tb.expect(AddBot{"ann", "easy"}, "joined")

	tb.leave("ann")
	tb.leave("bo")
	tb.expectAfter(time.Minute, "") // and no bot becomes the host
}

func TestBotsPlayOnlyWhileSomeoneIsThere(t *testing.T) {
	tb := newTable(t, "", "ann")
	tb.expect(AddBot{"ann", "hard"}, "joined")
	tb.start()
	if events := tb.pass(10 * time.Second); !strings.HasPrefix(events, "aimed matched aimed matched") {
		t.Fatalf("in ten seconds the bot caused %q", events)
	}
	tb.leave("ann")
	tb.expectAfter(time.Hour, "")
	tb.join("ann")
	tb.expectAfter(300*ms, "") // it doesn't make up for lost time
	if events := tb.pass(10 * time.Second); !strings.Contains(events, "matched") {
		t.Fatalf("after ann's return the bot caused %q", events)
	}
}

func TestABotCanLoseARace(t *testing.T) {
	tb := newTable(t, "", "ann")
	tb.expect(AddBot{"ann", "easy"}, "joined")
	tb.start()
	bot := tb.state.player("b2")
	for bot.Aim.At == 0 {
		tb.pass(100 * ms)
	}
	tb.expect(tb.claimOf("ann", bot.Aim.A, bot.Aim.B), "matched")
	tb.expectAfter(bot.Aim.At.Sub(tb.now), "aimed")
	tb.expectPlayers("ann:1/0 Momo:0/0")
}

func TestABotLooksForEasyPairsFirst(t *testing.T) {
	tb := newTable(t, onBoard("1 2 3 3 2 1"), "ann")
	tb.start()
	for seed := range uint64(100) {
		if got, _ := easyPair(tb.state.Round.Board, seed); !got.is(pair{3, 4}) {
			t.Fatalf("seed %d picks %v before the neighbours", seed, got)
		}
	}
}

func TestThePaceOfBots(t *testing.T) {
	for _, size := range []string{`{"rows":6, "cols":10}`, `{"rows":8, "cols":14}`} {
		var slower float64
		for _, level := range []string{"easy", "medium", "hard"} {
			const games = 20
			tb := newTable(t, size, "ann")
			tb.expect(AddBot{"ann", level}, "joined")
			began := tb.now
			for range games {
				tb.playOut()
			}
			pace := float64(games*tb.state.Settings.Pairs) / tb.now.Sub(began).Minutes()
			if t.Logf("%s on %s: %.1f pairs a minute", level, size, pace); pace < 1.5*slower || pace > 45 {
				t.Error("want each level to be half as quick again as the last, and none beyond a person")
			}
			slower = pace
		}
	}
}

func TestABeginnerCanBeatTheEasiestBot(t *testing.T) {
	const games, beginner = 100, 5 * time.Second
	wins := map[string]int{}
	for _, level := range []string{"easy", "hard"} {
		random := rand.New(rand.NewPCG(1, 0))
		tb := newTable(t, `{"rows":6, "cols":10}`, "ann")
		tb.expect(AddBot{"ann", level}, "joined")
		for range games {
			if tb.playOut(&searcher{id: "ann", pace: beginner, random: random}); tb.state.player("ann").Score > 15 {
				wins[level]++
			}
		}
	}
	if t.Logf("at %v a pair, wins in %d games: %v", beginner, games, wins); wins["easy"] < 50 || wins["hard"] > 5 {
		t.Error("want a beginner to beat the easiest more often than not, and the hardest hardly ever")
	}
}
