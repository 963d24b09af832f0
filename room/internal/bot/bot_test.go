package bot_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"lianlian/room/internal/bot"
	"lianlian/room/internal/game"
	"lianlian/room/internal/roomtest"
)

const ms = time.Millisecond

func TestEachLevelHasItsOwnCharacters(t *testing.T) {
	tb := roomtest.New(t, "", "ann")
	for _, level := range []string{"easy", "hard", "medium", "hard", "hard", "hard"} {
		tb.Expect(bot.AddBot{Player: "ann", Level: level}, "joined")
	}
	tb.Expect(game.Remove{Player: "ann", Target: "b5"}, "removed")
	tb.Expect(bot.AddBot{Player: "ann", Level: "hard"}, "joined")
	var got []string
	for _, p := range tb.View("").Players[1:] {
		got = append(got, p.Name+":"+p.Avatar)
	}
	if want := "Momo:toaster Zap:spark Pip:telly Nova:brain Volt:spark Dash:racer"; strings.Join(got, " ") != want {
		t.Errorf("the bots are %q, want %q", got, want)
	}
}

func TestTheHostSeatsBots(t *testing.T) {
	tb := roomtest.New(t, "", "ann", "bo")
	tb.Expect(bot.AddBot{Player: "bo", Level: "easy"}, "not_host")
	tb.Expect(bot.AddBot{Player: "ann", Level: "godlike"}, "bad_request")
	for range bot.MaxBots {
		tb.Expect(bot.AddBot{Player: "ann", Level: "hard"}, "joined")
	}
	if heard := tb.Heard[len(tb.Heard)-1]; !strings.Contains(heard, `"bot":"hard"`) {
		t.Errorf("a bot is not marked as one: %s", heard)
	}
	tb.Expect(bot.AddBot{Player: "ann", Level: "easy"}, "room_full")
	tb.Expect(game.Remove{Player: "ann", Target: "b3"}, "removed")
	tb.Expect(bot.AddBot{Player: "ann", Level: "easy"}, "joined")

	tb.Leave("ann")
	tb.Leave("bo")
	tb.ExpectAfter(time.Minute, "") // and no bot becomes the host
}

func TestBotsPlayOnlyWhileSomeoneIsThere(t *testing.T) {
	tb := roomtest.New(t, "", "ann")
	tb.Expect(bot.AddBot{Player: "ann", Level: "hard"}, "joined")
	tb.Start()
	if events := tb.Pass(10 * time.Second); !strings.HasPrefix(events, "aimed matched aimed matched") {
		t.Fatalf("in ten seconds the bot caused %q", events)
	}
	tb.Leave("ann")
	tb.ExpectAfter(time.Hour, "")
	tb.Join("ann")
	tb.ExpectAfter(300*ms, "") // it doesn't make up for lost time
	if events := tb.Pass(10 * time.Second); !strings.Contains(events, "matched") {
		t.Fatalf("after ann's return the bot caused %q", events)
	}
}

func TestABotCanLoseARace(t *testing.T) {
	tb := roomtest.New(t, "", "ann")
	tb.Expect(bot.AddBot{Player: "ann", Level: "easy"}, "joined")
	tb.Start()
	momo := tb.Player("b2")
	for bot.LatestAim.Of(momo.Fields).At == 0 {
		tb.Pass(100 * ms)
	}
	aim := bot.LatestAim.Of(momo.Fields)
	tb.Expect(tb.ClaimOf("ann", aim.A, aim.B), "matched")
	tb.ExpectAfter(aim.At.Sub(tb.Now), "aimed")
	tb.ExpectPlayers("ann:1/0 Momo:0/0")
}

func TestABotLooksForEasyPairsFirst(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 2 3 3 2 1"), "ann")
	tb.Start()
	for seed := range uint64(100) {
		if got, _ := bot.EasyPair(tb.Round.Board, tb.Round.Board.SomeOpenPairs(), seed); !got.Is(game.Pair{A: 3, B: 4}) {
			t.Fatalf("seed %d picks %v before the neighbours", seed, got)
		}
	}
}

func TestThePaceOfBots(t *testing.T) {
	for _, size := range []string{`{"rows":6, "cols":10}`, `{"rows":8, "cols":14}`} {
		var slower float64
		for _, level := range []string{"easy", "medium", "hard"} {
			const games = 20
			tb := roomtest.New(t, size, "ann")
			tb.Expect(bot.AddBot{Player: "ann", Level: level}, "joined")
			began := tb.Now
			for range games {
				tb.PlayOut()
			}
			pace := float64(games*tb.Settings.Pairs) / tb.Now.Sub(began).Minutes()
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
		tb := roomtest.New(t, `{"rows":6, "cols":10}`, "ann")
		tb.Expect(bot.AddBot{Player: "ann", Level: level}, "joined")
		for range games {
			if tb.PlayOut(&roomtest.Searcher{ID: "ann", Pace: beginner, Random: random}); tb.Player("ann").Score > 15 {
				wins[level]++
			}
		}
	}
	if t.Logf("at %v a pair, wins in %d games: %v", beginner, games, wins); wins["easy"] < 50 || wins["hard"] > 5 {
		t.Error("want a beginner to beat the easiest more often than not, and the hardest hardly ever")
	}
}
