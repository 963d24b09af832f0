package game_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"lianlian/engine"
	"lianlian/room/internal/game"
	"lianlian/room/internal/modes"
	"lianlian/room/internal/roomtest"
)

// packOf reads entries such as "cat=猫". A side that begins with @ is a picture.
func packOf(entries ...string) *game.Pack {
	faces := make([][2]game.Face, len(entries))
	for i, entry := range entries {
		for side, text := range strings.SplitN(entry, "=", 2) {
			if faces[i][side].Text = text; text[0] == '@' {
				faces[i][side] = game.Face{Picture: text}
			}
		}
	}
	return game.NewPack("words", faces)
}

func tableWith(t *testing.T, pack *game.Pack, more string) *roomtest.Table {
	tb := roomtest.New(t, `{"countdown":0}`, "ana", "bo")
	tb.Expect(game.Configure{Player: "ana", Settings: fmt.Appendf(nil, `{"pack":"words"%s}`, more), Found: game.Creations{Pack: pack}}, "configured")
	return tb
}

// tileShowing returns the id of the first tile with one side of an entry.
func tileShowing(tb *roomtest.Table, entry, side int) engine.TileID {
	return engine.TileID(slices.Index(tb.Round.Faces.Tiles, 2*entry+side) + 1)
}

func TestAPackSizesItsBoardForAPhone(t *testing.T) {
	numbered := func(count int, format string) (entries []string) {
		for i := range count {
			entries = append(entries, fmt.Sprintf(format, i))
		}
		return entries
	}
	for name, c := range map[string]struct {
		entries []string
		want    string
	}{
		"two words":             {numbered(2, "a%[1]d=b%[1]d"), "2×2, 2 pairs of 2 kinds"},
		"seven":                 {numbered(7, "a%[1]d=b%[1]d"), "3×5, 7 pairs of 7 kinds"},
		"twenty":                {numbered(20, "a%[1]d=b%[1]d"), "4×10, 20 pairs of 20 kinds"},
		"one more is two parts": {numbered(21, "a%[1]d=b%[1]d"), "4×6, 11 pairs of 11 kinds"},
		"long words":            {numbered(24, "refrigerator%[1]d=b%[1]d"), "3×8, 12 pairs of 12 kinds"},
		"Chinese wraps":         {numbered(20, "今天天气很好啊%[1]d=b%[1]d"), "4×10, 20 pairs of 20 kinds"},
		"Chinese sentences":     {numbered(8, strings.Repeat("好", 38)+"%[1]d=b%[1]d"), "2×8, 8 pairs of 8 kinds"},
		"four pictures":         {numbered(4, "@%[1]d=@%[1]d"), "4×4, 8 pairs of 4 kinds"},
		"36 pictures":           {numbered(36, "@%[1]d=@%[1]d"), "6×12, 36 pairs of 36 kinds"},
	} {
		tb := tableWith(t, packOf(c.entries...), "")
		s := tb.Settings
		if tb.Start(); fmt.Sprintf("%d×%d, %d pairs of %d kinds", s.Rows, s.Cols, tb.Round.Pairs(), s.Kinds) != c.want {
			t.Errorf("%s: %d×%d, %d pairs of %d kinds, want %s", name, s.Rows, s.Cols, tb.Round.Pairs(), s.Kinds, c.want)
		}
	}
}

func TestTheFollowingRoundsCoverALongListInEveryMode(t *testing.T) {
	for _, mode := range modes.Book.Modes {
		tb := roomtest.New(t, fmt.Sprintf(`{"pack":"words", "mode":%q}`, mode.Name), "ana")
		seen := map[int]bool{}
		for round := range 4 {
			if got := tb.Try(game.Start{Player: "ana", Now: true}); !strings.Contains(got, "started") {
				t.Fatalf("%s: %s", mode.Name, got)
			}
			faces := tb.Round.Faces
			if faces.Part != round%3+1 || faces.Parts != 3 || len(slices.Compact(slices.Sorted(slices.Values(faces.Tiles)))) != 34 {
				t.Fatalf("%s, round %d: %+v", mode.Name, round+1, faces)
			}
			for tile := range tb.Round.Board.Tiles() {
				if seen[faces.Tiles[tile.ID-1]] = true; int(tile.Kind) != faces.Tiles[tile.ID-1]/2+1 {
					t.Fatalf("%s: %+v shows face %d", mode.Name, tile, faces.Tiles[tile.ID-1])
				}
			}
			tb.Try(game.Stop{Player: "ana"})
			tb.State = roomtest.ReplayLog(t, tb.First, tb.Log).State
		}
		if len(seen) != 100 {
			t.Errorf("%s showed only the faces %v", mode.Name, slices.Sorted(maps.Keys(seen)))
		}
	}
}

func TestEntriesThatShareAFaceOnOneSideAreOfOneKind(t *testing.T) {
	tb := tableWith(t, packOf("3×4=12", "5×5=25", "2×6=12", "12=dozen", "2×6=twelve", "@cat=caf\u00e9", "@kitten=cafe\u0301", "CO=3²", "Co=32"), "")
	tb.Start()
	kinds := make([]engine.Kind, 9)
	for tile := range tb.Round.Board.Tiles() {
		kinds[tb.Round.Faces.Tiles[tile.ID-1]/2] = tile.Kind
	}
	if want := []engine.Kind{1, 2, 1, 4, 1, 6, 6, 8, 9}; !slices.Equal(kinds, want) {
		t.Errorf("the kinds are %v, want %v", kinds, want)
	}
}

func TestAGivenBoardIsFilledFromThePack(t *testing.T) {
	for more, want := range map[string]string{
		`,"rows":2,"cols":3`:              "3 pairs, part 1 of 2",
		`,"rows":4,"cols":6`:              "12 pairs, part 1 of 1",
		`,"outline":"##\n##"`:             "2 pairs, part 1 of 3",
		`,"board":"7 7 9\n8 8 9"`:         "3 pairs, part 1 of 2",
		`,"entries":[4,1,1]`:              "2 pairs, part 1 of 1",
		`,"shape":"key","gravity":"down"`: "9 pairs, part 1 of 1",
	} {
		tb := tableWith(t, roomtest.Words(5), more)
		tb.Start()
		faces, sides := tb.Round.Faces, map[int]int{}
		if got := fmt.Sprintf("%d pairs, part %d of %d", tb.Round.Pairs(), faces.Part, faces.Parts); got != want {
			t.Errorf("%s: %s, want %s", more, got, want)
		}
		for _, face := range faces.Tiles {
			sides[face]++
		}
		for face, count := range sides {
			if sides[face^1] != count {
				t.Errorf("%s: the faces are %v", more, faces.Tiles)
			}
		}
	}
}

func TestPacksMapsAndOutlinesAreChosenAndDropped(t *testing.T) {
	tb := roomtest.New(t, `{}`, "ana")
	for _, step := range [][2]string{
		{`{"outline":"#..#\n####"}`, "2×4 3 [#..# ####]"},
		{`{"outline":["##", "##"]}`, "2×2 2 [## ##]"},
		{`{"outline":"###"}`, "bad_request"},
		{`{"outline":""}`, "8×14 56 []"},
		{`{"map":"cross"}`, "4×4 6 [.##. #### #### .##.]cross"},
		{`{"map":"gone"}`, "bad_request"},
		{`{"entries":[0,1]}`, "bad_request"},
		{`{"pack":"gone"}`, "bad_request"},
		{`{"pack":"words","map":"","entries":[0,1,2]}`, "2×3 3 [### ###]words"},
		{`{"entries":[0,50]}`, "bad_request"},
		{`{"entries":[3]}`, "bad_request"},
		{`{"entries":[]}`, "4×9 17 [######### ####.#### ####.#### #########]words"},
		{`{"map":"cross"}`, "4×4 6 [.##. #### #### .##.]crosswords"},
		{`{"pack":""}`, "4×4 6 [.##. #### #### .##.]cross"},
		{`{"pack":"words"}`, "4×4 6 [.##. #### #### .##.]crosswords"},
		{`{"entries":[0,1]}`, "4×4 6 [.##. #### #### .##.]crosswords"},
		{`{"map":""}`, "2×2 2 [## ##]words"},
		{`{"pack":"","map":"cross"}`, "4×4 6 [.##. #### #### .##.]cross"},
		{`{"rows":6}`, "6×4 12 []"},
		{`{"pack":"words","entries":[0,1]}`, "2×2 2 [## ##]words"},
		{`{"pack":""}`, "8×14 56 []"},
	} {
		got := tb.Try(game.Configure{Player: "ana", Settings: []byte(step[0]), Found: roomtest.Found})
		if s := tb.Settings.View(); got == "configured" {
			got = fmt.Sprintf("%d×%d %d %v%s%s", s.Rows, s.Cols, s.Pairs, s.Outline, s.Map, s.Pack)
		}
		if got != step[1] {
			t.Errorf("after %s: %s, want %s", step[0], got, step[1])
		}
	}
}

func TestAnOutlineIsDealtAfreshEachRound(t *testing.T) {
	tb := roomtest.New(t, `{"outline":"#####.\n######\n.#####"}`, "ana")
	tb.Start()
	first := tb.Round.Deal.Layout().Tiles
	tb.Expect(game.Stop{Player: "ana"}, "finished")
	tb.Start()
	second := tb.Round.Deal.Layout().Tiles
	if slices.Equal(first, second) || !slices.EqualFunc(first, second, func(a, b engine.Tile) bool { return a.Cell == b.Cell }) {
		t.Errorf("the deals are %v and %v", first, second)
	}
}

func TestTheResultListsWhatWasMismatchedOrSlow(t *testing.T) {
	tb := tableWith(t, roomtest.Words(5), `,"board":"1 1\n2 2\n3 3\n4 4\n5 5","mode":"sprint"`)
	tb.Start()
	mismatch := func(p game.PlayerID, a, b int) game.Command {
		return tb.Sent("mismatch", fmt.Sprintf(`{"round":1,"a":%d,"b":%d}`, tileShowing(tb, a, 0), tileShowing(tb, b, 1)), game.Sender{Player: p})
	}
	tb.Expect(mismatch("ana", 0, 1), "mismatched")
	tb.ExpectLastHeard(fmt.Sprintf(`{"type":"mismatched","seq":%d,"at":%d,"player":"ana"}`, tb.Seq, tb.Now))
	tb.Expect(mismatch("ana", 1, 0), "")
	tb.Expect(mismatch("ana", 2, 2), "bad_request")
	tb.Expect(mismatch("bo", 1, 4), "mismatched")
	for entry, seconds := range []time.Duration{30, 1, 2, 9, 4} {
		tb.Wait(seconds * time.Second)
		tb.Try(tb.ClaimOf("ana", tileShowing(tb, entry, 0), tileShowing(tb, entry, 1)))
	}
	tb.Pass(time.Second)
	tb.Expect(game.Stop{Player: "ana"}, "finished")

	o := tb.Round.Outcome
	if got, want := fmt.Sprint(o.Review), "[{1 2 1000} {0 1 0} {4 1 4000} {3 0 9000} {2 0 2000}]"; got != want {
		t.Errorf("the room's review is %s, want %s", got, want)
	}
	if got, want := fmt.Sprint(o.Standings[0].Missed, o.Standings[0].Slow, o.Standings[1].Missed), "[0 1] [3 4 2] [1 4]"; got != want {
		t.Errorf("the players' are %s, want %s", got, want)
	}
	if tb.Start(); tb.Player("ana").Missed != nil {
		t.Error("a mismatch outlasts its round")
	}
}

func TestChoosingEntriesKeepsTheBoard(t *testing.T) {
	for _, board := range []string{`,"rows":4,"cols":6`, `,"outline":"#..#\n####"`, `,"surprise":true`} {
		tb := tableWith(t, roomtest.Words(50), board)
		describe := func() string {
			s := tb.Settings
			return fmt.Sprint(s.Pack, s.Rows, s.Cols, s.Outline, s.Shape, s.Surprise)
		}
		want := describe()
		for _, entries := range []string{"[3,7]", "[]"} {
			tb.Expect(game.Configure{Player: "ana", Settings: []byte(`{"entries":` + entries + `}`)}, "configured")
			if got := describe(); got != want || string(game.MustMarshal(append([]int{}, tb.Settings.Entries...))) != entries {
				t.Errorf("%s, then %s: %s with %v, want %s", board, entries, got, tb.Settings.Entries, want)
			}
		}
	}
}

func TestAPartBeginsWhereTheLastEndedWhateverItsSize(t *testing.T) {
	tb := tableWith(t, roomtest.Words(12), "")
	for _, step := range [][2]string{
		{`{"rows":2,"cols":3}`, "[0 1 2] 1/4"},
		{`{"cols":5}`, "[3 4 5 6 7] 2/3"},
		{`{"entries":[1,4],"cols":2}`, "[1 4] 1/1"},
		{`{"entries":[]}`, "[8 9] 5/6"},
		{`{"cols":4}`, "[0 1 10 11] 4/4"},
		{`{}`, "[0 1 2 3] 1/3"},
	} {
		tb.Try(game.Configure{Player: "ana", Settings: []byte(step[0])})
		tb.Start()
		faces, dealt := tb.Round.Faces, map[int]bool{}
		for _, face := range faces.Tiles {
			dealt[face/2] = true
		}
		if got := fmt.Sprintf("%v %d/%d", slices.Sorted(maps.Keys(dealt)), faces.Part, faces.Parts); got != step[1] {
			t.Errorf("after %s: %s, want %s", step[0], got, step[1])
		}
		tb.Expect(game.Stop{Player: "ana"}, "finished")
	}
}

func TestTheReviewCoversEveryLevelOfOneGame(t *testing.T) {
	for _, mode := range []string{"coop", "arcade"} {
		tb := roomtest.New(t, fmt.Sprintf(`{"pack":"words", "outline":"######", "mode":%q}`, mode), "ana")
		tb.Try(game.Start{Player: "ana", Now: true})
		args := fmt.Sprintf(`{"round":1,"a":%d,"b":%d}`, tileShowing(tb, 0, 0), tileShowing(tb, 1, 1))
		tb.Expect(tb.Sent("mismatch", args, game.Sender{Player: "ana"}), "mismatched")
		for range 3 {
			tb.Wait(time.Second)
			tb.Take("ana")
		}
		tb.Pass(5 * time.Second)
		tb.State = roomtest.ReplayLog(t, tb.First, tb.Log).State
		tb.Try(game.Stop{Player: "ana"})

		review, timed := tb.Round.Outcome.Review, 0
		for _, snag := range review {
			timed += int(snag.Time / 1000)
		}
		if tb.Round.Number != 2 || timed != 2 || !slices.Equal(slices.Sorted(slices.Values(tb.Player("ana").Missed)), []int{0, 1}) {
			t.Errorf("%s: after level %d the review is %v", mode, tb.Round.Number, review)
		}
		if tb.Try(game.Start{Player: "ana", Now: true}); tb.Player("ana").Missed != nil || tb.Player("ana").Searches != nil {
			t.Errorf("%s: the review outlasts its game", mode)
		}
	}
}

func TestWhoeverMayStartDropsWhatIsDeleted(t *testing.T) {
	tb := roomtest.New(t, `{"pack":"words", "map":"cross"}`, "ana", "bo")
	tb.Expect(game.DropDeleted{Player: "bo", Deleted: game.CreationIDs{Pack: "words"}}, "not_host")
	tb.Expect(game.DropDeleted{Player: "ana", Deleted: game.CreationIDs{Pack: "another"}}, "")
	tb.Expect(game.DropDeleted{Player: "ana", Deleted: game.CreationIDs{Map: "cross"}}, "configured")
	if s := tb.Settings; s.Map != "" || s.Pack != "words" || !s.Fitted {
		t.Errorf("without the map the settings are %+v", s)
	}
	tb.Expect(game.DropDeleted{Player: "ana", Deleted: game.CreationIDs{Pack: "words"}}, "configured")
	if s := tb.Settings; s.Pack != "" || s.Wide || s.Pairs != 56 {
		t.Errorf("without the pack the settings are %+v", s)
	}
}
