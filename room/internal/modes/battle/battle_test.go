package battle_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lianlian/engine"
	"lianlian/room/internal/game"
	"lianlian/room/internal/modes/battle"
	"lianlian/room/internal/roomtest"
)

const ms = time.Millisecond

// begin deals a battle on the default board, unless the settings say otherwise.
func begin(t *testing.T, settings string, players ...game.PlayerID) *roomtest.Table {
	t.Helper()
	tb := roomtest.New(t, `{"mode":"battle"`+settings+`}`, players...)
	tb.Start()
	return tb
}

func useOf(tb *roomtest.Table, p game.PlayerID, item string, target game.PlayerID) game.Command {
	return battle.Use(game.Sender{Player: p, Arrived: tb.Now}, item, target)
}

// use hands a player an item, and has them use it.
func use(tb *roomtest.Table, p game.PlayerID, item string, target game.PlayerID, want string) {
	tb.T.Helper()
	battle.Give(tb.Player(p), item)
	before := battle.Hand(tb.Player(p))
	tb.Expect(useOf(tb, p, item, target), want)
	if kept := slices.Equal(before, battle.Hand(tb.Player(p))); kept == strings.HasPrefix(want, "used") {
		tb.T.Fatalf("after %q, %s holds %v", want, p, battle.Hand(tb.Player(p)))
	}
}

func take(tb *roomtest.Table, p game.PlayerID, pairs int) {
	tb.T.Helper()
	tb.Take(slices.Repeat([]game.PlayerID{p}, pairs)...)
}

func left(tb *roomtest.Table, p game.PlayerID) int { return tb.Round.BoardOf(p).Len() / 2 }

func lastTarget(tb *roomtest.Table) game.PlayerID {
	var e struct{ Target game.PlayerID }
	if err := json.Unmarshal([]byte(tb.Heard[len(tb.Heard)-1]), &e); err != nil {
		tb.T.Fatal(err)
	}
	return e.Target
}

func TestPairsEarnItemsAndAStreakEarnsThemSooner(t *testing.T) {
	for gap, want := range map[time.Duration]int{time.Second: 9, 5 * time.Second: 12} {
		tb := begin(t, "", "ann", "bo")
		if !strings.Contains(string(tb.ViewJSON()), `"items":[]`) {
			t.Fatalf("nobody should begin with an item: %s", tb.ViewJSON())
		}
		for len(battle.Hand(tb.Player("ann"))) == 0 {
			tb.Take("ann")
			tb.Pass(gap)
		}
		if got := tb.Player("ann").Score; got != want {
			t.Errorf("a pair each %v earned an item after %d, want %d", gap, got, want)
		}
	}
}

func TestAFullHandKeepsItsMeterFullUntilThereIsRoom(t *testing.T) {
	tb := begin(t, "", "ann", "bo")
	battle.Give(tb.Player("ann"), "shield", "fog", "freeze")
	take(tb, "ann", 30)
	tb.ExpectAfter(0, "")
	tb.Expect(useOf(tb, "ann", "shield", ""), "used")
	tb.ExpectAfter(time.Minute, "earned")
}

func TestWhoeverIsBehindDrawsStrongerItems(t *testing.T) {
	strong := map[game.PlayerID]int{}
	for seed := range uint64(40) {
		tb := begin(t, `, "rows":6, "cols":10`, "ahead", "behind")
		tb.Seed = seed << 10
		take(tb, "ahead", 14)
		take(tb, "behind", 7)
		tb.Pass(0)
		for p := range tb.Listed() {
			if first := battle.Hand(p)[0]; first == "junk" || first == "compass" {
				strong[p.ID]++
			}
		}
	}
	if strong["ahead"] > 8 || strong["behind"] < 28 {
		t.Errorf("of 40 draws, junk or a compass went to %v", strong)
	}
}

func TestSomeoneAloneDrawsOnlyWhatTheyCanUse(t *testing.T) {
	tb := begin(t, "", "ann")
	for tb.Phase == game.Playing {
		tb.Take("ann")
		tb.Pass(0)
		for _, item := range battle.Hand(tb.Player("ann")) {
			if item != "bomb" && item != "compass" {
				t.Fatalf("ann drew %s", item)
			}
			tb.Try(useOf(tb, "ann", item, ""))
		}
		tb.Pass(time.Second)
	}
}

func TestWhatCannotBeUsed(t *testing.T) {
	tb := begin(t, `, "timeLimit":60`, "ann", "bo")
	tb.Expect(tb.JoinAs("cy", true), "watching")
	tb.Expect(useOf(tb, "ann", "fog", ""), "none_left")
	tb.Expect(useOf(tb, "ann", "sword", ""), "bad_request")
	tb.Expect(useOf(tb, "cy", "fog", ""), "watching")
	for _, target := range []game.PlayerID{"ann", "cy", "nobody"} {
		use(tb, "ann", "fog", target, "no_target")
	}
	use(tb, "bo", "junk", "", "no_effect") // ann has cleared no cell
	use(tb, "bo", "shield", "", "used")
	use(tb, "bo", "shield", "", "no_effect")
	use(tb, "bo", "compass", "", "used")
	use(tb, "bo", "compass", "", "no_effect")
	tb.Wait(time.Minute)
	tb.Expect(useOf(tb, "ann", "fog", ""), "not_playing")

	tb = begin(t, `, "board":"1 2 2 1"`, "ann", "bo")
	use(tb, "ann", "mirror", "", "no_effect")

	tb = roomtest.New(t, `{"mode":"sprint"}`, "ann")
	tb.Start()
	tb.Expect(useOf(tb, "ann", "fog", ""), "not_allowed")
}

func TestAnAttackGoesToTheBestRivalWhoIsStillPlaying(t *testing.T) {
	tests := []struct {
		name           string
		before         func(*roomtest.Table)
		from, to, want game.PlayerID
	}{
		{name: "the leader", from: "di", want: "ann"},
		{name: "from the leader, the runner-up", from: "ann", want: "bo"},
		{name: "whoever is picked", from: "ann", to: "di", want: "di"},
		{name: "not someone who has left", from: "di", want: "bo", before: func(tb *roomtest.Table) { tb.Leave("ann") }},
		{name: "not someone with no signal", from: "di", want: "bo", before: func(tb *roomtest.Table) {
			tb.Try(game.Silence{Player: "ann", Conn: tb.Seat("ann").Conn, Since: tb.Now})
		}},
		{name: "not someone who has cleared", from: "di", want: "bo", before: func(tb *roomtest.Table) { take(tb, "ann", 53) }},
		{name: "by pairs left, not by score", from: "di", want: "bo", before: func(tb *roomtest.Table) {
			use(tb, "bo", "bomb", "", "used changed")
			use(tb, "bo", "bomb", "", "used changed")
		}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			tb := begin(t, "", "di", "cy", "bo", "ann")
			tb.Take("ann", "ann", "ann", "bo", "bo", "cy")
			if test.before != nil {
				test.before(tb)
			}
			if use(tb, test.from, "fog", test.to, "used"); lastTarget(tb) != test.want {
				t.Errorf("it went to %s", lastTarget(tb))
			}
		})
	}
}

func TestAnAttackIsSeenComingAndAPeaceFollowsIt(t *testing.T) {
	tb := begin(t, "", "ann", "bo", "cy")
	use(tb, "bo", "freeze", "ann", "used")
	use(tb, "cy", "mirror", "ann", "at_peace")
	tb.ExpectAfter(battle.Flight-ms, "")
	tb.ExpectAfter(ms, "hit")
	tb.Wait(battle.FreezeFor + battle.PeaceAfter - ms)
	tb.Expect(useOf(tb, "cy", "mirror", "ann"), "at_peace")
	tb.Wait(ms)
	tb.Expect(useOf(tb, "cy", "mirror", "ann"), "used")
}

func TestAShieldRaisedInTimeStopsOneAttack(t *testing.T) {
	tb := begin(t, "", "ann", "bo")
	use(tb, "bo", "freeze", "", "used")
	tb.Wait(battle.Flight - ms)
	use(tb, "ann", "shield", "", "used")
	tb.ExpectAfter(ms, "shielded")
	tb.Take("ann")
	use(tb, "bo", "freeze", "", "used")
	tb.ExpectAfter(battle.Flight, "hit")
}

func TestAnAttackThatFindsNoTargetComesBack(t *testing.T) {
	for name, meanwhile := range map[string]func(*roomtest.Table){
		"they have left":     func(tb *roomtest.Table) { tb.Leave("bo") },
		"they have cleared":  func(tb *roomtest.Table) { take(tb, "bo", 4) },
		"the time has ended": func(*roomtest.Table) {},
	} {
		t.Run(name, func(t *testing.T) {
			tb := begin(t, `, "rows":2, "cols":4, "timeLimit":5`, "ann", "bo")
			if tb.Wait(time.Second); name == "the time has ended" {
				tb.Wait(3100 * ms)
			}
			use(tb, "ann", "freeze", "", "used")
			meanwhile(tb)
			if tb.ExpectAfter(battle.Flight, "missed"); !slices.Equal(battle.Hand(tb.Player("ann")), []string{"freeze"}) {
				t.Errorf("ann holds %v", battle.Hand(tb.Player("ann")))
			}
		})
	}
}

func TestAnAttackOutlivesItsSenderAndEndsWithItsTarget(t *testing.T) {
	tb := begin(t, "", "ann", "bo", "cy")
	tb.Take("ann", "ann", "cy")
	use(tb, "bo", "junk", "ann", "used")
	use(tb, "ann", "fog", "cy", "used")
	tb.Expect(game.Remove{Player: "ann", Target: "bo"}, "removed")
	tb.Expect(game.Remove{Player: "ann", Target: "cy"}, "removed")
	tb.ExpectAfter(battle.Flight, "hit changed")
}

func TestAFreezeSparesWhatWasTakenBeforeItWasSeen(t *testing.T) {
	tb := begin(t, "", "ann", "bo")
	claimFrom := func(roundTrip time.Duration, want string) {
		t.Helper()
		pair := tb.OpenPairs("ann")[0]
		tb.Expect(game.Claim{Player: "ann", Round: 1, A: pair.A, B: pair.B, RoundTrip: roundTrip}, want)
	}
	use(tb, "bo", "freeze", "", "used")
	tb.ExpectAfter(battle.Flight+199*ms, "hit")
	claimFrom(200*ms, "matched")
	claimFrom(199*ms, "waiting")
	use(tb, "ann", "bomb", "", "waiting")
	tb.Wait(battle.FreezeFor - 200*ms)
	claimFrom(0, "waiting")
	tb.Wait(ms)
	claimFrom(300*ms, "matched")
}

func TestFogCoversTheFullerHalfAndPairsClearItSooner(t *testing.T) {
	tb := begin(t, `, "board":"1 1 2 2 3 3 4 4\n5 5 6 6 7 7 8 8"`, "ann", "bo")
	tb.Expect(tb.ClaimOf("ann", 1, 2), "matched")
	use(tb, "bo", "fog", "", "used")
	tb.ExpectAfter(battle.Flight, "hit")
	tb.Take("ann", "ann")
	hides, until := battle.Fog(tb.Player("ann"))
	if hides(engine.Cell{Row: 1, Col: 4}) || !hides(engine.Cell{Row: 2, Col: 5}) || until.Sub(tb.Now) != battle.FogFor-2*time.Second {
		t.Errorf("the room is %s", tb.ViewJSON())
	}
}

func TestACompassShowsAnOpenPairForAFewPairs(t *testing.T) {
	tb := begin(t, `, "gravity":"down"`, "ann")
	use(tb, "ann", "compass", "", "used")
	tb.ExpectAfter(0, "hinted")
	use(tb, "ann", "bomb", "", "used changed")
	for range battle.CompassPairs {
		tb.ExpectAfter(0, "hinted")
		hint := tb.Player("ann").Hint
		tb.Expect(tb.ClaimOf("ann", hint.A, hint.B), "matched")
	}
	tb.ExpectAfter(0, "")
}

func TestABombTakesABlockedPairAndScoresNothing(t *testing.T) {
	tb := begin(t, `, "ring":false, "board":"1 2 2 1"`, "ann", "bo")
	use(tb, "ann", "bomb", "", "used changed")
	tb.Expect(tb.ClaimOf("ann", 1, 4), "gone")
	tb.ExpectPlayers("ann:0/0 bo:0/0")
}

func TestABombMayClearTheBoardAndWinByItsOwnTime(t *testing.T) {
	tb := begin(t, `, "board":"1 1 2 2"`, "ann", "bo")
	tb.Take("ann", "bo")
	tb.Wait(time.Second)
	tb.Take("bo")
	tb.Wait(100 * ms)
	battle.Give(tb.Player("ann"), "bomb")
	tb.Expect(battle.Use(game.Sender{Player: "ann", Arrived: tb.Now, RoundTrip: 200 * ms}, "bomb", ""), "used changed cleared")
	tb.ExpectAfter(time.Second, "finished")
	tb.ExpectRanks("1.ann 2.bo")
	if replay := string(tb.Result.Replay); strings.Count(replay, `"type":"cleared"`) != 2 || !strings.Contains(replay, `"time":900`) {
		t.Errorf("the replay is %s", replay)
	}
}

func TestThoseWhoDoNotFinishAreRankedByPairsLeft(t *testing.T) {
	tb := begin(t, `, "timeLimit":60`, "ann", "bo", "cy")
	take(tb, "cy", 5)
	take(tb, "bo", 4)
	take(tb, "ann", 3)
	use(tb, "bo", "junk", "", "used")
	tb.ExpectAfter(battle.Flight, "hit changed")
	tb.Expect(game.Remove{Player: "ann", Target: "cy"}, "removed")
	tb.Pass(time.Minute)
	tb.ExpectRanks("1.bo 2.ann 3.Removed player")
	if opening, _, _ := strings.Cut(string(tb.Result.Replay), `"events"`); strings.Contains(opening, "extra") {
		t.Errorf("the replay begins with junk: %s", opening)
	}
}

// eachBoard runs a test on some boards under each gravity, when ann has cleared a part.
func eachBoard(t *testing.T, test func(t *testing.T, tb *roomtest.Table, order []engine.Pair)) {
	for _, gravity := range engine.Gravities() {
		for i, board := range []string{`"rows":6, "cols":7`, `"rows":5, "cols":6, "ring":false`, `"board":"1 1 2 2 3\n4 4 5 0 3\n6 6 5 0 0\n7 7 0 0 0"`} {
			t.Run(fmt.Sprint(gravity, " ", i), func(t *testing.T) {
				tb := begin(t, fmt.Sprintf(`, "gravity":%q, %s`, gravity, board), "ann", "bo")
				order, err := tb.Round.Board.Solve(10_000_000)
				if err != nil {
					t.Fatal(err)
				}
				battle.Give(tb.Player("ann"), "shield", "shield", "shield") // so that she earns nothing
				for _, pair := range order[:len(order)/2] {
					tb.Expect(tb.ClaimOf("ann", pair.A, pair.B), "matched")
				}
				test(t, tb, order[len(order)/2:])
			})
		}
	}
}

func TestWhatClearedABoardStillDoesInTheMirror(t *testing.T) {
	eachBoard(t, func(t *testing.T, tb *roomtest.Table, order []engine.Pair) {
		before := tb.Round.BoardOf("ann").Layout().Tiles
		use(tb, "bo", "mirror", "", "used")
		tb.ExpectAfter(battle.Flight, "hit changed")
		if after := tb.Round.BoardOf("ann"); slices.Equal(after.Layout().Tiles, before) || after.Falls() != nil {
			t.Fatalf("%v became %v", before, after.Layout())
		}
		for _, pair := range order {
			if got := tb.Try(tb.ClaimOf("ann", pair.A, pair.B)); got != "matched" && got != "matched cleared" {
				t.Fatalf("a pair of the solution gave %s", got)
			}
		}
	})
}

func TestJunkGoesInClearedCellsAndLeavesABoardThatCanBeCleared(t *testing.T) {
	eachBoard(t, func(t *testing.T, tb *roomtest.Table, _ []engine.Pair) {
		use(tb, "bo", "mirror", "", "used")
		tb.Pass(time.Minute)
		before := tb.Round.BoardOf("ann").Layout().Tiles
		use(tb, "bo", "junk", "", "used")
		tb.ExpectAfter(battle.Flight, "hit changed")
		after := tb.Round.BoardOf("ann")
		added := slices.DeleteFunc(after.Layout().Tiles, func(tile engine.Tile) bool { return slices.Contains(before, tile) })
		if len(added) == 0 || len(added)+len(before) != after.Len() || after.Falls() != nil {
			t.Fatalf("%v became %v", before, after.Layout())
		}
		dealt := tb.Round.Deal.Layout()
		for _, tile := range added {
			cell := engine.Cell{Row: tile.Row, Col: dealt.Cols + 1 - tile.Col}
			if tb.Round.Gravity == engine.NoGravity && !slices.ContainsFunc(dealt.Tiles, func(was engine.Tile) bool { return was.Cell == cell }) {
				t.Errorf("junk lies at %v, which never had a tile", tile.Cell)
			}
		}
		if _, err := after.Solve(10_000_000); err != nil {
			t.Error(err)
		}
	})
}

func TestJunkIsBounded(t *testing.T) {
	tb := begin(t, "", "ann", "bo")
	battle.Give(tb.Player("ann"), "shield", "shield", "shield")
	for tb.Player("ann").ClearedAt == 0 {
		tb.Take("ann")
		if len(battle.Hand(tb.Player("bo"))) == 0 {
			battle.Give(tb.Player("bo"), "junk")
		}
		tb.Try(useOf(tb, "bo", "junk", ""))
		tb.Pass(10 * time.Second)
		if left(tb, "ann") > tb.Round.Pairs() {
			t.Fatalf("ann has %d pairs left", left(tb, "ann"))
		}
	}
	if got := tb.Player("ann").Score; got != 56+28 {
		t.Errorf("ann took %d pairs, want half as many again as were dealt", got)
	}
}

func TestTheResultTellsTheStory(t *testing.T) {
	tb := begin(t, `, "rows":4, "cols":4`, "ann", "bo")
	take(tb, "bo", 5)
	for _, attack := range []string{"freeze", "mirror"} {
		use(tb, "ann", "shield", "", "used")
		use(tb, "bo", attack, "", "used")
		use(tb, "ann", "fog", "", "used")
		tb.ExpectAfter(time.Minute, "shielded hit")
	}
	take(tb, "ann", 8)
	take(tb, "bo", 3)
	want := `"story":{"comeback":{"player":"ann","count":5},"block":{"player":"bo","item":"freeze","target":"ann"},"battered":{"player":"bo","count":2}}`
	if end := tb.Heard[len(tb.Heard)-1]; !strings.Contains(end, want) {
		t.Errorf("the result is %s", end)
	}
}

func TestANewDealTakesEverythingAway(t *testing.T) {
	tb := begin(t, "", "ann", "bo")
	take(tb, "ann", 3)
	battle.Give(tb.Player("ann"), "bomb")
	use(tb, "ann", "shield", "", "used")
	use(tb, "ann", "freeze", "", "used")
	tb.Expect(game.Stop{Player: "ann"}, "finished")
	tb.ExpectAfter(2*time.Second, "")
	tb.Start()
	for p := range tb.Listed() {
		if p.Fields != nil {
			t.Errorf("%s still has %v", p.ID, p.Fields)
		}
	}
}

func TestSomeoneWhomJunkHasPutBackToTheStartStillBeatsSomeoneWhoNeverPlayed(t *testing.T) {
	tb := begin(t, `, "timeLimit":5`, "ann", "bo")
	tb.Take("ann")
	use(tb, "bo", "junk", "", "used")
	tb.ExpectAfter(time.Minute/10, "hit changed finished")
	tb.ExpectResult("won [ann], teams [], champions []")
}

func TestChangedBoardsAreKeptForTheReplayOnlyUpToABound(t *testing.T) {
	for bombs, wantReplay := range map[int]bool{40: true, 200: false} {
		tb := begin(t, `, "rows":30, "cols":30`, "ann")
		tb.Take("ann")
		for range bombs {
			use(tb, "ann", "bomb", "", "used changed")
		}
		if size := len(roomtest.ReplayLog(t, tb.Checkpoint(), nil).Checkpoint()); size > 500<<10 {
			t.Errorf("after %d bombs a checkpoint has %d bytes", bombs, size)
		}
		if tb.Expect(game.Stop{Player: "ann"}, "finished"); (tb.Result.Replay != nil) != wantReplay {
			t.Errorf("after %d bombs the replay has %d bytes", bombs, len(tb.Result.Replay))
		}
	}
}
