package room

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"lianlian/engine"
	"lianlian/room/internal/bot"
	"lianlian/room/internal/game"
	"lianlian/room/internal/modes"
	"lianlian/room/internal/modes/solo"
	"lianlian/room/internal/modes/teams"
	"lianlian/room/internal/roomtest"
)

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// randomCommand is as likely to break the rules as to keep them.
func randomCommand(tb *roomtest.Table, random *rand.Rand) game.Command {
	someone := func() game.PlayerID { return game.PlayerID(fmt.Sprint("p", random.IntN(5))) }
	who, host, round := someone(), tb.Host, &tb.Round
	if tb.NextMode().Private && random.IntN(5) > 0 {
		who = host
	}
	switch n, ownVerbs := random.IntN(62), tb.NextMode().Verbs; {
	case n >= 56 && len(ownVerbs) > 0:
		return roomtest.RandomCommand(oneOf(random, ownVerbs...), game.Sender{Player: who, Arrived: tb.Now}, random)
	case n >= 56:
		return game.Tick{}
	case n >= 50:
		return oneOf[game.Command](random, solo.Undo{Player: who}, solo.Undo{Player: who}, solo.Redo{Player: who}, solo.Redo{Player: who}, solo.Restart{Player: who}, game.Pause{Player: who, Paused: random.IntN(4) == 0})
	case n < 20 && tb.Phase == game.Playing && len(tb.OpenPairs(who)) > 0:
		pair := oneOf(random, tb.OpenPairs(who)...)
		return tb.ClaimOf(who, pair.A, pair.B)
	case n < 24 && len(round.Moves) > 0:
		last := round.Moves[len(round.Moves)-1].Pair
		return game.Claim{Player: who, Round: round.Number, A: last.B, B: last.A, RoundTrip: time.Duration(random.IntN(400)) * ms}
	case n < 25 && round.Faces != nil:
		return tb.Sent("mismatch", fmt.Sprintf(`{"round":%d, "a":%d, "b":%d}`, round.Number, random.IntN(9), random.IntN(9)), game.Sender{Player: who})
	case n < 25:
		return tb.ClaimOf(who, engine.TileID(random.IntN(20)), engine.TileID(random.IntN(20)))
	case n < 29:
		return oneOf(random, tb.JoinOf(who), tb.JoinAs(who, false), tb.JoinAs(who, random.IntN(2) == 0))
	case n < 31:
		conn := tb.Seat(who).Conn
		return oneOf[game.Command](random, game.Leave{Player: who, Conn: conn}, game.Silence{Player: who, Conn: conn, Since: oneOf(random, 0, tb.Now)})
	case n < 37:
		return game.Tick{}
	case n < 40:
		return game.Start{Player: host}
	case n < 43:
		return game.Configure{Player: host, Found: roomtest.Found, Settings: oneOf(random,
			fmt.Appendf(nil, `{"pack":%q, "map":%q}`, oneOf(random, "words", "words", ""), oneOf(random, "cross", "cross", "")),
			fmt.Appendf(nil, `{"rows":%d, "cols":5, "ring":%v}`, 2+random.IntN(3), random.IntN(2) == 0),
			fmt.Appendf(nil, `{"gravity":%q, "difficulty":%q}`, oneOf(random, engine.Gravities()...), oneOf(random, engine.Difficulties()...)),
			fmt.Appendf(nil, `{"timeLimit":%d, "series":%d, "teams":%d}`, oneOf(random, 0, 0, 8), random.IntN(3), 2+random.IntN(3)),
			fmt.Appendf(nil, `{"mode":%q}`, oneOf(random, modeNames...)),
			fmt.Appendf(nil, `{"surprise":%t}`, random.IntN(4) == 0),
			[]byte(`{"board":"1 2 . 3\n2 1 3 ."}`))}
	}
	if random.IntN(5) == 0 && !tb.NextMode().Private {
		return roomtest.RandomClubCommand(tb.State, who, someone(), random)
	}
	if random.IntN(12) == 0 {
		return tb.Sent("moderate", oneOf(random, `{"keepRole":true}`, `{"handOutNames":true}`, `{"chat":"off"}`, `{"keepRole":false, "handOutNames":false}`), game.Sender{Player: host})
	}
	return oneOf[game.Command](random,
		game.Chat{Player: who, Text: "好 <gg>"}, game.Ready{Player: who, Ready: true}, game.Rename{Player: who, Name: "another"}, game.Stop{Player: who}, game.HandOver{Player: who, Target: someone()}, game.Lock{Player: who, Locked: random.IntN(3) == 0},
		game.Remove{Player: who, Target: oneOf(random, someone(), game.PlayerID(fmt.Sprint("b", random.IntN(9))))},
		tb.Sent("setAvatar", `{"avatar":"owl"}`, game.Sender{Player: who}),
		game.Screen{Player: who, Width: 390, Height: random.IntN(3)}, bot.AddBot{Player: who, Level: "hard"}, game.Hint{Player: who}, game.Shuffle{Player: who}, teams.Choose{Player: host, Target: who, Team: 1 + random.IntN(3)})
}

var modeNames = func() (names []string) {
	for _, mode := range modes.Book.Modes {
		names = append(names, mode.Name)
	}
	return names
}()

func randomPause(tb *roomtest.Table, random *rand.Rand) {
	tb.Wait(time.Duration(random.IntN(oneOf(random, 100, 2000))) * ms)
	if tb.Club != nil && tb.BetweenRounds() && random.IntN(100) == 0 {
		tb.Wait(5 * time.Hour)
	}
}

func TestRandomPlayKeepsThePromises(t *testing.T) {
	const gamesEach, mostGames = 10, 80
	happened := map[string]bool{}
	missing := func(events []game.Fact) (names []string) {
		for _, f := range events {
			if rare := slices.Contains([]string{"stopping", "delegated", "closed", "disbanded", "backed"}, f.Type()); !happened[f.Type()] && !rare { // those have tests of their own
				names = append(names, f.Type())
			}
		}
		return names
	}
	for _, mode := range modes.Book.Modes {
		// A mode whose events are slow to come gets more of the long games.
		for seed := 0; seed <= gamesEach || seed < mostGames && missing(mode.Events) != nil; seed++ {
			for _, message := range playAtRandom(t, mode.Name, seed, seed >= gamesEach) {
				happened[strings.Split(message, `"`)[3]] = true
			}
		}
	}
	for _, feature := range modes.Book.Features() {
		if names := missing(feature.Events); names != nil {
			t.Errorf("random play never caused %q", names)
		}
	}
}

// playAtRandom returns what the players heard. Each mode has the same random numbers.
func playAtRandom(t *testing.T, mode string, seed int, long bool) []string {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	tb := roomtest.New(t, fmt.Sprintf(`{"rows":3, "cols":5, "countdown":1, "seed":3, "mode":%q}`, mode), "p0")
	tb.Seed = uint64(seed) << 20
	tb.Try(tb.JoinOf("p1"))
	tb.Try(tb.JoinOf("p2"))
	if long {
		for _, c := range roomtest.LongRound("p0") {
			tb.Try(c)
		}
	}
	midway, fromMidway := tb.First, 0
	for step := range 300 {
		randomPause(tb, random)
		command := randomCommand(tb, random)
		before := tb.Checkpoint()
		_, _ = tb.Decide(command, tb.Now, uint64(seed))
		if !bytes.Equal(before, tb.Checkpoint()) {
			t.Fatalf("%s, seed %d: deciding %#v changed the room", mode, seed, command)
		}
		if step == 150 {
			midway, fromMidway = before, len(tb.Log)
		}
		tb.Try(command)
		if err := tb.Check(); err != nil {
			t.Fatalf("%s, seed %d, after %#v: %v", mode, seed, command, err)
		}
	}
	if !playsToAnEnd(tb) {
		t.Fatalf("%s, seed %d: the round never ends in %s", mode, seed, tb.Checkpoint())
	}
	for _, replayed := range []*roomtest.Table{roomtest.ReplayLog(t, tb.First, tb.Log), roomtest.ReplayLog(t, midway, tb.Log[fromMidway:])} {
		if got, want := replayed.Checkpoint(), tb.Checkpoint(); !bytes.Equal(got, want) {
			t.Fatalf("%s, seed %d: the log replays to\n%s\nbut the room is\n%s", mode, seed, got, want)
		}
	}
	return tb.Heard
}

// playsToAnEnd has the host alone claim a pair now and then, whatever the others do.
func playsToAnEnd(tb *roomtest.Table) bool {
	host := tb.Host
	if tb.Club != nil { // which may have none
		host = tb.Club.Owners[0]
	}
	tb.Try(tb.JoinAs(host, false))
	for range 1000 {
		if tb.Pass(2 * time.Second); tb.BetweenRounds() {
			return true
		}
		if tb.Phase != game.Playing {
			continue
		}
		tb.Try(game.Pause{Player: host, Paused: false})
		if open := tb.OpenPairs(host); len(open) > 0 {
			tb.Try(tb.ClaimOf(host, open[0].A, open[0].B))
		} else if tb.NextMode().Unhurried {
			tb.Try(game.Shuffle{Player: host})
		}
	}
	return false
}
