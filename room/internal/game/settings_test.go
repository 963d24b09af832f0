package game_test

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"lianlian/room/internal/game"
	"lianlian/room/internal/modes"
	"lianlian/room/internal/roomtest"
)

func TestSettings(t *testing.T) {
	const defaults = `{"rows":8,"cols":14,"shape":"none","difficulty":"normal","ring":true,"gravity":"none","mode":"race",` +
		`"teams":2,"countdown":3,"timeLimit":0,"series":0,"public":false,"ownBoard":false,"pairs":56,"kinds":28}`
	for _, given := range []string{``, `null`, "\ufeff{}\r\n", `{"seed":null}`, `{"board":""}`, `{"gravity":"none","mode":"race"}`} {
		s, err := modes.Book.Change(modes.Book.DefaultSettings(), []byte(given), game.Creations{})
		if got := game.MustMarshal(s.View()); !roomtest.SameJSON(t, got, []byte(defaults)) || err != nil {
			t.Errorf("%s gave %s, %v, want %s", given, got, err, defaults)
		}
	}
}

func TestASizeAShapeAndABoardReplaceEachOther(t *testing.T) {
	s := modes.Book.DefaultSettings()
	for _, step := range []struct{ change, want string }{
		{`{"rows":2, "cols":30}`, "2×30 none, 30 pairs of 15 kinds"},
		{`{"rows":6, "cols":10, "difficulty":"easy"}`, "6×10 none, 30 pairs of 8 kinds"},
		{`{"board":"1 . 1\r\n", "rows":9, "shape":"ring"}`, "1×3 none, 1 pairs of 1 kinds"},
		{`{"ring":false}`, "1×3 none, 1 pairs of 1 kinds"},
		{`{"cols":4, "difficulty":"normal"}`, "2×4 none, 4 pairs of 2 kinds"},
		{`{"shape":"heart", "rows":3}`, "10×10 heart"},
		{`{"rows":4}`, "4×10 none, 20 pairs of 10 kinds"},
	} {
		var err error
		s, err = modes.Book.Change(s, []byte(step.change), game.Creations{})
		if got := fmt.Sprintf("%d×%d %s, %d pairs of %d kinds", s.Rows, s.Cols, s.Shape, s.Pairs, s.Kinds); err != nil || !strings.HasPrefix(got, step.want) {
			t.Fatalf("%s gave %s, %v, want %s", step.change, got, err, step.want)
		}
	}
}

func TestAnOwnBoardIsLoggedOnce(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("7654321 7654321"), "ann")
	tb.Expect(game.Configure{Player: "ann", Settings: []byte(`{"ring":false}`)}, "configured")
	if entry := string(tb.Log[len(tb.Log)-1]); strings.Contains(entry, `"board"`) {
		t.Errorf("the board is in %s", entry)
	}
	tb.Start()
	if got := roomtest.ReplayLog(t, tb.First, tb.Log).Settings.Board; got == nil || got.Layout().Tiles[0].Kind != 7654321 {
		t.Errorf("the board has become %v", got)
	}
}

func TestPreview(t *testing.T) {
	for given, want := range map[string]string{
		roomtest.OnBoard("1 2 1 2"):                                 `"clearable":"yes"`,
		roomtest.OnBoard("1 2 1 2", `"ring":false`):                 `"clearable":"no"`,
		roomtest.OnBoard("1 2 3 3\n2 1 4 4"):                        `"clearable":"no"`,
		roomtest.OnBoard("3 3 .\n1 2 .\n2 1 ."):                     `"clearable":"no"`,
		roomtest.OnBoard("1 2 .\n2 1 3\n. . 3", `"gravity":"left"`): `"clearable":"no"`,
		roomtest.OnBoard("1 2 .\n3 3 2\n. . 1", `"gravity":"down"`): `"clearable":"yes"`,
		roomtest.OnBoard("A B A\nC C B"):                            `{"id":6,"kind":2,"row":2,"col":3}]},"clearable":"yes"`,
		roomtest.OnBoard("5 . 5"):                                   `{"id":2,"kind":5,"row":1,"col":3}`,
		roomtest.OnBoard("1 1\n2"):                                  `line 2`,
		`{}`:                                                        `needs the setting "board"`,
	} {
		if got, err := modes.Book.Preview([]byte(given)); !strings.Contains(fmt.Sprint(string(got), err), want) {
			t.Errorf("%s gave %s, %v, want %s", given, got, err, want)
		}
	}
}

func TestBadSettingsNameTheirCause(t *testing.T) {
	var modeNames []string
	for _, mode := range modes.Book.Modes {
		modeNames = append(modeNames, strconv.Quote(mode.Name))
	}
	slices.Sort(modeNames)
	tests := map[string]string{
		`{"rows":1}`:             `"rows": must be a whole number from 2 to 30`,
		`{"cols":31}`:            `"cols": must be a whole number from 2 to 30`,
		`{"rows":"8"}`:           `"rows": must be a whole number`,
		`{"rows":8.5}`:           `"rows": must be a whole number`,
		`{"countdown":11}`:       `"countdown": must be a whole number from 0 to 10`,
		`{"ring":1}`:             `"ring": must be true or false`,
		`{"seed":"x"}`:           `"seed": must be a 64-bit integer`,
		`{"gravity":"sideways"}`: `"gravity": must be one of "none", "down", "up"`,
		`{"mode":"chess"}`:       `"mode": must be one of ` + strings.Join(modeNames, ", "),
		`{"shape":"blob"}`:       `"shape": must be one of "none", "heart"`,
		`{"difficulty":3}`:       `"difficulty": must be one of "easy"`,
		`{"teams":5}`:            `"teams": must be a whole number from 2 to 4`,
		`{"timeLimit":4}`:        `"timeLimit": must be a whole number of seconds from 5 to 3600, or 0`,
		`{"series":-1}`:          `"series": must be a whole number from 0 to 20`,
		`{"row":8}`:              `no setting "row"`,
		`[8,14]`:                 `must be a JSON object`,
		`{"rows":8,}`:            `not valid JSON`,
		`{"board":[[1,1]]}`:      `must be text`,
		`{"board":". ."}`:        `no tiles`,
		`{"board":"1 1\n2 1"}`:   `row 1, column 1: kind 1 has an odd number of tiles (3)`,
		`{"board":"1 1\n2 2.5"}`: `line 2`,
		`{"board":"` + strings.Repeat("1 ", 32) + `"}`:  `30`,
		`{"board":"9007199254740993 9007199254740993"}`: `too large`,
	}
	for given, want := range tests {
		_, err := modes.Book.New("K7QM2X", []byte(given))
		refusal, ok := errors.AsType[*game.Refusal](err)
		if !ok || refusal.Reason != "bad_request" || !strings.Contains(refusal.Message, want) {
			t.Errorf("%s gave %v, want bad_request with %q", given, err, want)
		}
	}
}

func TestARefusedBoardHasACauseAndValues(t *testing.T) {
	for given, want := range map[string]string{
		`{"rows":31}`:                               `bad_size {"least":2,"limit":30}`,
		roomtest.OnBoard(" "):                       `no_tiles {}`,
		roomtest.OnBoard(". ."):                     `no_tiles {}`,
		roomtest.OnBoard("1 1\n\x00"):               `encoding {"line":2}`,
		roomtest.OnBoard("1 1\n2 1O"):               `not_a_number {"line":2,"text":"1O"}`,
		roomtest.OnBoard("1 1\n$x ."):               `odd_count {"column":1,"count":1,"kind":"$x","row":2}`,
		roomtest.OnBoard("0110\n1111\n1111\n0110"):  `outline {"line":1,"text":"0110"}`,
		roomtest.OnBoard("ABA\nCCB"):                `unspaced {"line":1,"text":"ABA"}`,
		roomtest.OnBoard("1 - 1"):                   `ambiguous_symbol {"line":1,"text":"-"}`,
		roomtest.OnBoard("hot dog\thot dog"):        `spaced_word {"line":1,"text":"hot dog"}`,
		roomtest.OnBoard("Level one\n1 1"):          `heading {"line":1}`,
		roomtest.OnBoard("[[1,1],\n[2,2]"):          `brackets {"line":1}`,
		roomtest.OnBoard(strings.Repeat("好", 50)):   `long_word {"line":1,"text":"好好好好好好好好好好好好好好"}`,
		roomtest.OnBoard("9223372036854775808"):     `huge_number {"line":1,"text":"9223372036854775808"}`,
		roomtest.OnBoard("1.000"):                   `ambiguous_point {"line":1,"text":"1.000"}`,
		roomtest.OnBoard(`"1,000"`):                 `quoted_separator {"line":1}`,
		roomtest.OnBoard("1,0 1"):                   `mixed_separators {"first":",","line":1,"second":" "}`,
		roomtest.OnBoard("1 1 2\n2 3"):              `short_row {"count":2,"line":2,"otherCount":3,"otherLine":1}`,
		roomtest.OnBoard("1\t\t2\n2\t\t1"):          `tabbed_column {"column":2,"line":1}`,
		roomtest.OnBoard(strings.Repeat("1 ", 32)):  `too_wide {"limit":30,"line":1}`,
		roomtest.OnBoard(strings.Repeat("1\n", 32)): `too_tall {"limit":30,"line":31}`,
		roomtest.OnBoard("1 9007199254740993 1"):    `huge_kind {"column":2,"limit":9007199254740991,"row":1}`,
		roomtest.OnBoard("2 2\n. 7"):                `odd_count {"column":2,"count":1,"kind":7,"row":2}`,
	} {
		_, err := modes.Book.Preview([]byte(given))
		r, _ := errors.AsType[*game.Refusal](err)
		if r == nil || fmt.Sprintf("%s %s", r.Cause, game.MustMarshal(r.Values)) != want || strings.Contains(r.Message, "<nil>") {
			t.Errorf("%s gave %s, want %s", given, game.MustMarshal(r), want)
		}
	}
}

func TestTheHostConfiguresBetweenRounds(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1"), "ann", "bo")
	tb.Expect(game.Configure{Player: "bo", Settings: []byte(`{"cols":3}`)}, "not_host")
	tb.Expect(game.Configure{Player: "ann", Settings: []byte(`{"cols":3, "ring":"no"}`)}, "bad_request")
	tb.Expect(game.Configure{Player: "ann", Settings: []byte(`{"ring":true}`)}, "")
	tb.Expect(game.Configure{Player: "ann", Settings: []byte(`{"cols":3}`)}, "configured")
	tb.ExpectLastHeard(`{"type":"configured", "seq":4, "at":1800000000000, "settings":
		{"rows":2, "cols":3, "shape":"none", "difficulty":"normal", "ring":true, "gravity":"none", "mode":"race", "teams":2,
		 "countdown":0, "timeLimit":0, "series":0, "public":false, "ownBoard":false, "pairs":3, "kinds":2}}`)
	tb.Expect(game.Start{Player: "ann"}, "started")
	tb.Expect(game.Configure{Player: "ann", Settings: []byte(`{"cols":4}`)}, "in_progress")
}

func FuzzSettings(f *testing.F) {
	f.Add(`{"rows":3, "cols":5, "ring":false, "seed":7}`)
	f.Add(`{"board":"1 2\n2 1"}`)
	f.Add(`{"mode":"coop", "shape":"heart", "difficulty":"hard", "gravity":"in-vertical", "timeLimit":5}`)
	f.Add(`{"mode":"teams", "teams":4, "series":2}`)
	f.Add(`{"mode":"solo", "board":"1 2 3\n2 1 3"}`)
	f.Fuzz(func(t *testing.T, given string) {
		if _, err := modes.Book.New("K7QM2X", []byte(given)); err != nil {
			if _, ok := errors.AsType[*game.Refusal](err); !ok {
				t.Fatalf("%v is no refusal", err)
			}
			return
		}
		// Whatever is accepted can be played to its end.
		tb := roomtest.New(t, given, "ann")
		for tb.Start(); tb.Phase != game.Finished; {
			if tb.Round.Board.Stuck() {
				tb.Expect(game.Shuffle{Player: "ann"}, "shuffled")
			}
			if tb.Take("ann"); tb.Phase == game.Countdown {
				tb.Pass(tb.StartsAt.Sub(tb.Now) + time.Millisecond)
			}
		}
	})
}
