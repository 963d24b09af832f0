package game_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"lianlian/room/internal/bot"
	"lianlian/room/internal/club"
	"lianlian/room/internal/game"
	"lianlian/room/internal/roomtest"
)

// A clubTable is a club of ann's, on a board of three pairs.
type clubTable struct{ *roomtest.Table }

func newClub(t *testing.T, players ...game.PlayerID) clubTable {
	tb := clubTable{roomtest.New(t, roomtest.OnBoard("1 1 2 2 3 3"), append([]game.PlayerID{"ann"}, players...)...)}
	tb.send("ann", "keep", `{"name":"Friday night", "zone":"Asia/Shanghai"}`, "chartered")
	return tb
}

func (tb clubTable) send(by game.PlayerID, kind, frame, want string) {
	tb.T.Helper()
	tb.Expect(tb.Sent(kind, frame, game.Sender{Player: by}), want)
}

func (tb clubTable) play(takers ...game.PlayerID) {
	tb.T.Helper()
	tb.Start()
	tb.Take(takers...)
}

func (tb clubTable) page() game.ClubPage {
	page, err := tb.ClubPage(tb.Now)
	if err != nil {
		tb.T.Fatal(err)
	}
	return page
}

// expectTable compares the all-time one, as "name:wins/rounds#rank".
func (tb clubTable) expectTable(want string) {
	tb.T.Helper()
	var got []string
	for _, m := range tb.page().Members {
		got = append(got, fmt.Sprintf("%s:%d/%d#%d", m.Name, m.Wins, m.Rounds, m.Rank))
	}
	if strings.Join(got, " ") != want {
		tb.T.Fatalf("the table is %q, want %q", got, want)
	}
}

func (tb clubTable) expectRivalries(of game.PlayerID, want string) {
	tb.T.Helper()
	if got, err := tb.Rivalries(of); fmt.Sprint(got) != want || err != nil {
		tb.T.Fatalf("%s's rivalries are %v (%v), want %s", of, got, err, want)
	}
}

func (tb clubTable) goHome() {
	for _, p := range slices.Collect(tb.Those(func(p *game.Player) bool { return p.Connected && p.Bot == "" })) {
		tb.Leave(p.ID)
	}
	tb.Pass(5 * time.Hour)
}

func TestKeepingARoom(t *testing.T) {
	tb := clubTable{roomtest.New(t, roomtest.OnBoard("1 1"), "ann", "bo")}
	tb.Start()
	tb.send("ann", "keep", `{"name":"Us"}`, "in_progress")
	tb.Take("bo")
	tb.Join("late")
	tb.send("bo", "keep", `{"name":"Us"}`, "not_host")
	tb.send("ann", "editClub", `{"name":"Us"}`, "no_club")
	for _, frame := range []string{`{}`, `{"name":"` + strings.Repeat("长", 33) + `"}`, `{"name":"Us", "zone":"Local"}`, `{"name":"Us", "zone":"Asia/./Shanghai"}`} {
		tb.send("ann", "keep", frame, "bad_request")
	}
	tb.send("ann", "keep", `{"name":"Us"}`, "chartered")
	tb.ExpectLastHeard(fmt.Sprintf(`{"type":"chartered", "seq":%d, "at":%d, "club":{"name":"Us", "zone":"UTC", "owners":["ann"]}}`, tb.Seq, tb.At))
	tb.send("ann", "keep", `{"name":"Us"}`, "")
	tb.expectTable("ann:0/0#0 bo:0/0#0")

	alone := clubTable{roomtest.New(t, `{"mode":"solo"}`, "ann")}
	alone.send("ann", "keep", `{"name":"Me"}`, "not_allowed")
}

func TestARoundCountsForThoseAtItsDeal(t *testing.T) {
	tb := newClub(t, "bo", "gone")
	tb.Leave("gone")
	tb.Start()
	tb.Join("late")
	tb.Leave("bo")
	tb.Take("late", "late", "ann")
	tb.expectTable("ann:0/1#1 bo:0/1#2")
	tb.expectRivalries("bo", "[{ann 0 1}]")
	if heard := strings.Join(tb.Heard, ""); strings.Contains(heard, "deviation") || strings.Contains(string(tb.Result.Replay), "club") {
		t.Errorf("the record has leaked: %s\n%s", heard, tb.Result.Replay)
	}
}

func TestSomeRoundsMoveNoRating(t *testing.T) {
	for name, c := range map[string]struct {
		play func(clubTable)
		want string
	}{
		"against a bot alone": {func(tb clubTable) {
			tb.Leave("bo")
			tb.Expect(bot.AddBot{Player: "ann", Level: "easy"}, "joined")
			tb.play("ann", "ann", "ann")
		}, "ann:1/1#0"},
		"stopped": {func(tb clubTable) {
			tb.play("ann")
			tb.Expect(game.Stop{Player: "ann"}, "finished")
		}, "ann:0/1#0 bo:0/1#0"},
		"co-op, which is one round however many levels": {func(tb clubTable) {
			tb.Expect(game.Configure{Player: "ann", Settings: []byte(`{"mode":"coop"}`)}, "configured")
			tb.play("ann", "bo", "bo")
			tb.Pass(time.Hour)
		}, "ann:0/1#0 bo:0/1#0"},
		"whose leader was removed": {func(tb clubTable) {
			tb.play("bo", "bo")
			tb.Expect(game.Remove{Player: "ann", Target: "bo"}, "removed")
			tb.Take("ann")
		}, "ann:0/1#0 bo:0/1#0"},
		"from which someone with no pairs was removed": {func(tb clubTable) {
			tb.play("ann")
			tb.Expect(game.Remove{Player: "ann", Target: "bo"}, "removed")
			tb.Take("ann", "ann")
		}, "ann:1/1#0 bo:0/1#0"},
		"abandoned": {func(tb clubTable) {
			tb.play("bo")
			tb.goHome()
		}, "ann:0/1#0 bo:0/1#0"},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newClub(t, "bo")
			c.play(tb)
			tb.expectTable(c.want)
			tb.expectRivalries("ann", "[]")
		})
	}
}

func TestTeammatesAreNoRivals(t *testing.T) {
	tb := newClub(t, "bo", "cy", "di")
	tb.Try(game.Configure{Player: "ann", Settings: []byte(`{"mode":"teams"}`)})
	tb.Pass(time.Second)
	tb.play("ann", "ann", "bo")
	tb.expectTable("ann:1/1#1 bo:0/1#3 cy:1/1#1 di:0/1#3")
	tb.expectRivalries("ann", "[{bo 1 0} {di 1 0}]")
}

func TestAResultSaysWhatItChanged(t *testing.T) {
	tb := newClub(t, "bo")
	for _, round := range []struct {
		winner game.PlayerID
		want   string
	}{
		{"ann", "{[{ann 1069 69} {bo 963 -37}] ann ann []}"},
		{"ann", "  []}"}, // a first record has broken none
		{"ann", "  [{run ann 3"},
		{"bo", "  []}"}, {"bo", "bo bo []}"}, {"bo", "  []}"},
	} {
		tb.play(round.winner, round.winner, round.winner)
		if got := fmt.Sprint(*tb.Round.Outcome.ClubNews); !strings.Contains(got, round.want) {
			t.Errorf("the news is %s, want %s", got, round.want)
		}
	}
}

func TestAMonthTurnsInTheClubsZone(t *testing.T) {
	tb := newClub(t, "bo")
	tb.goHome()
	tb.Now = game.Time(time.Date(2027, 1, 31, 15, 59, 0, 0, time.UTC).UnixMilli()) // a minute before February in Shanghai
	tb.Join("ann")
	tb.Join("bo")
	tb.play("bo", "bo", "bo")
	tb.Wait(time.Minute)
	if page := tb.page(); page.Month != "2027-02" || fmt.Sprint(page.Champions) != "[{2027-01 bo 1069}]" || page.Members[1].Month.Rounds != 0 {
		t.Fatalf("before February's first round the page is %+v", page)
	}
	tb.play("ann", "ann", "ann")
	tb.send("ann", "editClub", `{"zone":"America/Lima"}`, "chartered")
	if page := tb.page(); page.Month != "2027-02" || len(page.Champions) != 1 || page.Members[0].Month != (club.Line{Rounds: 1, Wins: 1, Rating: 1069, Rank: 1}) {
		t.Fatalf("after it the page is %+v", page)
	}
}

func TestAStandInsOrdersEndWithTheEvening(t *testing.T) {
	tb := newClub(t, "bo", "cy")
	tb.play("ann", "bo", "cy")
	tb.goHome()
	tb.Join("stranger")
	tb.Join("cy")
	tb.Join("bo")
	tb.ExpectHost("cy")
	tb.Expect(game.Remove{Player: "cy", Target: "bo"}, "removed")
	tb.Expect(game.Lock{Player: "cy", Locked: true}, "locked")
	tb.send("cy", "moderate", `{"keepRole":true}`, "moderated")
	tb.Expect(game.HandOver{Player: "cy", Target: "stranger"}, "hosted")
	tb.Expect(game.Configure{Player: "stranger", Settings: []byte(`{"public":true}`)}, "not_owner")
	tb.Expect(tb.JoinOf("bo"), "removed")
	tb.Expect(tb.JoinOf("di"), "locked")

	tb.Join("ann")
	tb.Expect(game.Remove{Player: "stranger", Target: "ann"}, "not_allowed")
	tb.ExpectAfter(0, "hosted")
	tb.ExpectHost("ann")
	tb.send("ann", "moderate", `{"keepRole":false}`, "moderated")
	tb.Leave("ann")
	tb.Pass(time.Minute)
	tb.send("cy", "moderate", `{"keepRole":true}`, "moderated")

	tb.goHome()
	tb.Join("di")
	tb.Join("bo")
	tb.ExpectHost("bo")
	tb.ExpectPlayers("di:0/0 bo:0/0")
	if tb.Phase != game.Lobby {
		t.Errorf("the evening begins in the phase %s", tb.Phase)
	}
}

func TestOnlyAnOwnerManagesAClub(t *testing.T) {
	tb := newClub(t, "bo", "cy")
	tb.play("ann", "bo", "bo")
	tb.Expect(game.HandOver{Player: "ann", Target: "bo"}, "hosted")
	for kind, frame := range map[string]string{
		"keep": `{"name":"Mine"}`, "editClub": `{"membersOnly":true}`, "setOwners": `{"owners":["bo"]}`, "deleteClub": `{}`,
		"removeMember": `{"player":"cy"}`, "restorePlace": `{"member":"ann", "player":"cy"}`,
	} {
		tb.send("bo", kind, frame, "not_owner")
	}
	tb.send("ann", "setOwners", `{"owners":["ann", "nobody"]}`, "no_player")
	tb.send("ann", "setOwners", `{"owners":["ann", "cy"]}`, "chartered")
	tb.send("cy", "setOwners", `{"owners":["cy"]}`, "not_owner")
	tb.send("cy", "removeMember", `{"player":"ann"}`, "not_owner")
	tb.send("cy", "editClub", `{"membersOnly":true}`, "chartered")
	tb.Expect(tb.JoinOf("di"), "locked")
	tb.send("di", "joinClub", `{"name":"Di"}`, "locked")

	tb.send("cy", "removeMember", `{"player":"bo"}`, "removed unenrolled")
	tb.ExpectAfter(0, "hosted")
	tb.expectTable("ann:0/1#1 cy:0/1#2")
	tb.expectRivalries("cy", "[{ann 0 1}]")
	tb.send("cy", "editClub", `{"membersOnly":false}`, "chartered")
	tb.goHome()
	tb.Expect(tb.JoinOf("bo"), "removed")
	if record := string(game.MustMarshal(tb.Club)); strings.Contains(record, `"bo"`) {
		t.Errorf("the record still has bo: %s", record)
	}
}

func TestAClubOutlivesItsOwner(t *testing.T) {
	tb := newClub(t, "bo")
	tb.send("cy", "joinClub", `{"name":"Cy"}`, "enrolled")
	tb.play("ann", "bo", "bo")
	tb.send("ann", "leaveClub", `{}`, "chartered unenrolled")
	tb.send("ann", "leaveClub", `{}`, "")
	if owners := tb.page().Owners; fmt.Sprint(owners) != "[bo]" {
		t.Fatalf("its owners are %v", owners)
	}
	tb.Expect(game.Expel{Target: "cy"}, "unenrolled")
	tb.send("bo", "leaveClub", `{}`, "disbanded")
	tb.ExpectAfter(0, "closed")
}

func TestAPlaceIsGivenBack(t *testing.T) {
	tb := newClub(t, "bo")
	tb.play("bo", "bo", "ann")
	tb.play("bo", "bo", "ann")
	rating := tb.page().Members[1].Rating
	tb.goHome()
	tb.Join("ann")
	tb.Join("bo2")
	tb.play("ann")
	tb.send("ann", "restorePlace", `{"member":"bo", "player":"bo2"}`, "in_progress")
	tb.Take("ann", "bo2")
	tb.send("ann", "restorePlace", `{"member":"bo", "player":"bo2"}`, "placeRestored")
	tb.send("ann", "restorePlace", `{"member":"bo", "player":"bo2"}`, "no_player")
	tb.expectTable("ann:1/3#2 bo2:2/3#1")
	tb.expectRivalries("bo2", "[{ann 2 1}]")
	page := tb.page()
	if page.Members[1].Rating != rating || page.Bests[0].Player != "bo2" || page.Recent[1].Winners[0] != "bo2" ||
		page.Restored[0] != (club.Restoration{At: int64(tb.At), Player: "bo2", Was: "bo", By: "ann"}) {
		t.Errorf("the page is %+v", page)
	}
}

func TestAFullClubHasGuestsAndASmallPage(t *testing.T) {
	tb := newClub(t)
	for i := range club.MaxMembers - 1 {
		name := cmp.Or(strings.Repeat("👩‍👩‍👧‍👦", 24*(i%2)), strings.Repeat("<", 24))
		tb.send(game.PlayerID(fmt.Sprintf("p%016d", i)), "joinClub", `{"name":"`+name+`"}`, "enrolled")
	}
	tb.send("guest", "joinClub", `{"name":"Guest"}`, "room_full")
	tb.Join("guest")
	tb.play("guest", "guest", "ann")
	if page := tb.page(); len(page.Members) != club.MaxMembers || !page.Recent[0].Outside || len(game.MustMarshal(page)) > 70_000 {
		t.Errorf("the page has %d members and %d bytes", len(page.Members), len(game.MustMarshal(page)))
	}
}

func TestTheRecordIsAPlainCountOfTheResults(t *testing.T) {
	friends := []game.PlayerID{"ann", "bo", "cy", "di", "ed"}
	for seed := range uint64(5) {
		tb, random := newClub(t), rand.New(rand.NewPCG(seed, 0))
		rounds, wins, beat := map[string]int{}, map[string]int{}, map[[2]string]int{}
		for range 40 {
			tb.goHome()
			tb.Wait(time.Duration(random.IntN(200)) * time.Hour)
			random.Shuffle(len(friends), func(i, j int) { friends[i], friends[j] = friends[j], friends[i] })
			here := friends[:2+random.IntN(4)]
			for _, id := range here {
				tb.Join(id)
			}
			pairs := map[game.PlayerID]int{}
			tb.Start()
			for range 3 {
				taker := here[random.IntN(len(here))]
				tb.Take(taker)
				pairs[taker]++
			}
			for _, id := range here {
				rounds[string(id)]++
				if !slices.ContainsFunc(here, func(rival game.PlayerID) bool { return pairs[rival] > pairs[id] }) {
					wins[string(id)]++
				}
				for _, rival := range here {
					if pairs[id] > pairs[rival] {
						beat[[2]string{string(id), string(rival)}]++
					}
				}
			}
		}
		for _, m := range tb.page().Members {
			rivalries, _ := tb.Rivalries(game.PlayerID(m.ID))
			wrong := func(r club.Rivalry) bool {
				return r.Won != beat[[2]string{m.ID, r.Player}] || r.Lost != beat[[2]string{r.Player, m.ID}]
			}
			if m.Rounds != rounds[m.ID] || m.Wins != wins[m.ID] || len(rivalries) != 4 || slices.ContainsFunc(rivalries, wrong) {
				t.Errorf("seed %d: %+v has %v, but played %d and won %d", seed, m, rivalries, rounds[m.ID], wins[m.ID])
			}
		}
		if again := roomtest.ReplayLog(t, tb.First, tb.Log); string(again.Checkpoint()) != string(tb.Checkpoint()) {
			t.Errorf("seed %d: the log gives another record", seed)
		}
	}
}

func TestAnEveningEndsThoughATimerWasMissed(t *testing.T) {
	for name, c := range map[string]struct{ settings, start, want string }{
		"a time limit": {`{"timeLimit":60}`, "started", "[{2027-01 bo 1069}]"},
		"a countdown":  {`{"countdown":3}`, "countdown", "[]"},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newClub(t, "bo")
			tb.goHome()
			tb.Now = game.Time(time.Date(2027, 1, 20, 12, 0, 0, 0, time.UTC).UnixMilli())
			for _, id := range []game.PlayerID{"bo", "cy", "di"} {
				tb.Join(id)
			}
			tb.Expect(game.Remove{Player: "bo", Target: "cy"}, "removed")
			tb.Expect(game.Configure{Player: "bo", Settings: []byte(c.settings)}, "configured")
			tb.send("bo", "start", `{}`, c.start)
			if tb.Phase == game.Playing {
				tb.Take("bo")
			}
			tb.Leave("di")
			tb.Leave("bo")

			tb.Wait(35 * 24 * time.Hour)
			tb.Try(game.Tick{})
			tb.Join("cy")
			if champions := fmt.Sprint(tb.page().Champions); tb.Phase != game.Lobby || champions != c.want {
				t.Errorf("the phase is %s, and the champions are %s", tb.Phase, champions)
			}
		})
	}
}

func TestALookInDoesNotCutTheEveningShort(t *testing.T) {
	tb := newClub(t, "bo")
	tb.goHome()
	tb.Join("bo")
	tb.Leave("bo")
	tb.Pass(4*time.Hour - time.Minute)
	tb.Join("ann")
	tb.ExpectAfter(time.Hour, "")
}

func TestOnlyAnOwnersHouseRulesAndNamesLast(t *testing.T) {
	tb := newClub(t, "bo")
	tb.play("ann", "ann", "bo")
	tb.send("ann", "moderate", `{"filter":true}`, "moderated")
	tb.Expect(game.Rename{Player: "ann", Target: "bo", Name: "Bob"}, "renamed")
	tb.Leave("ann")
	tb.Pass(time.Minute)
	tb.send("bo", "moderate", `{"keepRole":true, "chat":"off", "filter":false}`, "moderated")
	tb.Expect(game.Rename{Player: "bo", Target: "ann", Name: "Loser"}, "renamed")
	tb.Join("ann")
	tb.goHome()
	tb.expectTable("ann:1/1#1 Bob:0/1#2")
	if tb.House != (game.HouseRules{Filter: true}) {
		t.Errorf("the house rules are %+v", tb.House)
	}
	tb.send("bo", "joinClub", `{"name":"Robert"}`, "enrolled")
	tb.send("bo", "joinClub", `{"name":"Robert"}`, "")
	tb.expectTable("ann:1/1#1 Robert:0/1#2")
}

func TestAChampionWhoLeavesHasNoHeir(t *testing.T) {
	tb := newClub(t, "bo")
	tb.play("bo", "bo", "bo")
	month := tb.page().Month
	tb.goHome()
	tb.Wait(32 * 24 * time.Hour)
	tb.send("bo", "leaveClub", `{}`, "unenrolled")
	if champions := tb.page().Champions; !slices.Equal(champions, []club.Champion{{Month: month, Rating: 1069}}) {
		t.Errorf("the champions are %v", champions)
	}
}

func TestAClosedClubIsUnlistedAndEnrolsNobody(t *testing.T) {
	tb := newClub(t, "guest")
	tb.Expect(game.Configure{Player: "ann", Settings: []byte(`{"public":true}`)}, "configured")
	_, before := tb.Listing(tb.Now)
	tb.send("ann", "editClub", `{"membersOnly":true}`, "chartered")
	if _, after := tb.Listing(tb.Now); !before || after {
		t.Errorf("it was listed: %t, and is: %t", before, after)
	}
	tb.play("ann", "ann", "guest")
	tb.expectTable("ann:1/1#0")
}

func TestAStandInWhoKeepsARoomIsItsSecondOwner(t *testing.T) {
	tb := clubTable{roomtest.New(t, roomtest.OnBoard("1 1"), "ann", "bo")}
	tb.play("ann")
	tb.Leave("ann")
	tb.Pass(6 * time.Second)
	tb.send("bo", "keep", `{"name":"Us"}`, "chartered")
	if owners := tb.page().Owners; fmt.Sprint(owners) != "[ann bo]" {
		t.Errorf("its owners are %v", owners)
	}
	tb.send("cy", "joinClub", `{"name":"Cy"}`, "enrolled")
	tb.send("bo", "setOwners", `{"owners":["ann", "cy"]}`, "not_owner")
	tb.send("bo", "setOwners", `{"owners":["ann"]}`, "chartered")
}
