package room

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestSettings(t *testing.T) {
	const defaults = `{"rows":8,"cols":14,"shape":"none","difficulty":"normal","ring":true,"gravity":"none","mode":"race",` +
		`"teams":2,"countdown":3,"timeLimit":0,"series":0,"public":false,"ownBoard":false,"pairs":56,"kinds":28}`
	for _, given := range []string{``, `null`, "\ufeff{}\r\n", `{"seed":null}`, `{"board":""}`, `{"gravity":"none","mode":"race"}`} {
		s, err := defaultSettings.with([]byte(given))
		if got := string(mustMarshal(s.view())); got != defaults || err != nil {
			t.Errorf("%s gave %s, %v, want %s", given, got, err, defaults)
		}
	}
}

func TestASizeAShapeAndABoardReplaceEachOther(t *testing.T) {
	s := defaultSettings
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
		s, err = s.with([]byte(step.change))
		if got := fmt.Sprintf("%d×%d %s, %d pairs of %d kinds", s.Rows, s.Cols, s.Shape, s.Pairs, s.Kinds); err != nil || !strings.HasPrefix(got, step.want) {
			t.Fatalf("%s gave %s, %v, want %s", step.change, got, err, step.want)
		}
	}
}

func TestAnOwnBoardIsLoggedOnce(t *testing.T) {
	tb := newTable(t, onBoard("7654321 7654321"), "ann")
	tb.expect(Configure{"ann", []byte(`{"ring":false}`)}, "configured")
	if entry := string(tb.log[len(tb.log)-1]); strings.Contains(entry, `"board"`) {
		t.Errorf("the board is in %s", entry)
	}
	tb.start()
	if got := replayLog(t, tb.first, tb.log).state.Settings.Board; got == nil || got.Layout().Tiles[0].Kind != 7654321 {
		t.Errorf("the board has become %v", got)
	}
}

func TestPreview(t *testing.T) {
	for given, want := range map[string]string{
		onBoard("1 2 1 2"):                                 `"clearable":"yes"`,
		onBoard("1 2 1 2", `"ring":false`):                 `"clearable":"no"`,
		onBoard("1 2 3 3\n2 1 4 4"):                        `"clearable":"no"`,
		onBoard("3 3 .\n1 2 .\n2 1 ."):                     `"clearable":"no"`,
		onBoard("1 2 .\n2 1 3\n. . 3", `"gravity":"left"`): `"clearable":"no"`,
		onBoard("1 2 .\n3 3 2\n. . 1", `"gravity":"down"`): `"clearable":"yes"`,
		onBoard("A B A\nC C B"):                            `{"id":6,"kind":2,"row":2,"col":3}]},"clearable":"yes"`,
		onBoard("5 . 5"):                                   `{"id":2,"kind":5,"row":1,"col":3}`,
		onBoard("1 1\n2"):                                  `line 2`,
		`{}`:                                               `needs the setting "board"`,
	} {
		if got, err := Preview([]byte(given)); !strings.Contains(fmt.Sprint(string(got), err), want) {
			t.Errorf("%s gave %s, %v, want %s", given, got, err, want)
		}
	}
}

func TestBadSettingsNameTheirCause(t *testing.T) {
	tests := map[string]string{
		`{"rows":1}`:             `"rows": must be a whole number from 2 to 30`,
		`{"cols":31}`:            `"cols": must be a whole number from 2 to 30`,
		`{"rows":"8"}`:           `"rows": must be a whole number`,
		`{"rows":8.5}`:           `"rows": must be a whole number`,
		`{"countdown":11}`:       `"countdown": must be a whole number from 0 to 10`,
		`{"ring":1}`:             `"ring": must be true or false`,
		`{"seed":"x"}`:           `"seed": must be a 64-bit integer`,
		`{"gravity":"sideways"}`: `"gravity": must be one of "none", "down", "up"`,
		`{"mode":"chess"}`:       `"mode": must be one of "coop", "family", "race", "solo", "sprint", "teams"`,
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
		_, err := New("K7QM2X", []byte(given))
		refusal, ok := errors.AsType[*Refusal](err)
		if !ok || refusal.Reason != "bad_request" || !strings.Contains(refusal.Message, want) {
			t.Errorf("%s gave %v, want bad_request with %q", given, err, want)
		}
	}
}

func TestARefusedBoardHasACauseAndValues(t *testing.T) {
	for given, want := range map[string]string{
		`{"rows":31}`:                      `bad_size {"least":2,"limit":30}`,
		onBoard(" "):                       `no_tiles {}`,
		onBoard(". ."):                     `no_tiles {}`,
		onBoard("1 1\n\x00"):               `encoding {"line":2}`,
		onBoard("1 1\n2 1O"):               `not_a_number {"line":2,"text":"1O"}`,
		onBoard("1 1\n$x ."):               `odd_count {"column":1,"count":1,"kind":"$x","row":2}`,
		onBoard("0110\n1111\n1111\n0110"):  `outline {"line":1,"text":"0110"}`,
		onBoard("ABA\nCCB"):                `unspaced {"line":1,"text":"ABA"}`,
		onBoard("1 - 1"):                   `ambiguous_symbol {"line":1,"text":"-"}`,
		onBoard("hot dog\thot dog"):        `spaced_word {"line":1,"text":"hot dog"}`,
		onBoard("Level one\n1 1"):          `heading {"line":1}`,
		onBoard("[[1,1],\n[2,2]"):          `brackets {"line":1}`,
		onBoard(strings.Repeat("好", 50)):   `long_word {"line":1,"text":"好好好好好好好好好好好好好好"}`,
		onBoard("9223372036854775808"):     `huge_number {"line":1,"text":"9223372036854775808"}`,
		onBoard("1.000"):                   `ambiguous_point {"line":1,"text":"1.000"}`,
		onBoard(`"1,000"`):                 `quoted_separator {"line":1}`,
		onBoard("1,0 1"):                   `mixed_separators {"first":",","line":1,"second":" "}`,
		onBoard("1 1 2\n2 3"):              `short_row {"count":2,"line":2,"otherCount":3,"otherLine":1}`,
		onBoard("1\t\t2\n2\t\t1"):          `tabbed_column {"column":2,"line":1}`,
		onBoard(strings.Repeat("1 ", 32)):  `too_wide {"limit":30,"line":1}`,
		onBoard(strings.Repeat("1\n", 32)): `too_tall {"limit":30,"line":31}`,
		onBoard("1 9007199254740993 1"):    `huge_kind {"column":2,"limit":9007199254740991,"row":1}`,
		onBoard("2 2\n. 7"):                `odd_count {"column":2,"count":1,"kind":7,"row":2}`,
	} {
		_, err := Preview([]byte(given))
		r, _ := errors.AsType[*Refusal](err)
		if r == nil || fmt.Sprintf("%s %s", r.Cause, mustMarshal(r.Values)) != want || strings.Contains(r.Message, "<nil>") {
			t.Errorf("%s gave %s, want %s", given, mustMarshal(r), want)
		}
	}
}

func TestTheHostConfiguresBetweenRounds(t *testing.T) {
	tb := newTable(t, onBoard("1 1"), "ann", "bo")
	tb.expect(Configure{"bo", []byte(`{"cols":3}`)}, "not_host")
	tb.expect(Configure{"ann", []byte(`{"cols":3, "ring":"no"}`)}, "bad_request")
	tb.expect(Configure{"ann", []byte(`{"ring":true}`)}, "")
	tb.expect(Configure{"ann", []byte(`{"cols":3}`)}, "configured")
	tb.expectLastHeard(`{"type":"configured", "seq":4, "at":1800000000000, "settings":
		{"rows":2, "cols":3, "shape":"none", "difficulty":"normal", "ring":true, "gravity":"none", "mode":"race", "teams":2,
		 "countdown":0, "timeLimit":0, "series":0, "public":false, "ownBoard":false, "pairs":3, "kinds":2}}`)
	tb.expect(Start{Player: "ann"}, "started")
	tb.expect(Configure{"ann", []byte(`{"cols":4}`)}, "in_progress")
}

func FuzzSettings(f *testing.F) {
	f.Add(`{"rows":3, "cols":5, "ring":false, "seed":7}`)
	f.Add(`{"board":"1 2\n2 1"}`)
	f.Add(`{"mode":"coop", "shape":"heart", "difficulty":"hard", "gravity":"in-vertical", "timeLimit":5}`)
	f.Add(`{"mode":"teams", "teams":4, "series":2}`)
	f.Add(`{"mode":"solo", "board":"1 2 3\n2 1 3"}`)
	f.Fuzz(func(t *testing.T, given string) {
		if _, err := New("K7QM2X", []byte(given)); err != nil {
			if _, ok := errors.AsType[*Refusal](err); !ok {
				t.Fatalf("%v is no refusal", err)
			}
			return
		}
		// Whatever is accepted can be played to its end.
		tb := newTable(t, given, "ann")
		for tb.start(); tb.state.Phase != finished; {
			if tb.state.Round.Board.Stuck() {
				tb.expect(Shuffle{"ann"}, "shuffled")
			}
			if tb.take("ann"); tb.state.Phase == countdown {
				tb.pass(tb.state.StartsAt.Sub(tb.now) + time.Millisecond)
			}
		}
	})
}
