package engine

import (
	"errors"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func TestAnOutlineIsReadInEveryForm(t *testing.T) {
	want := Outline{"#..#", "####", ".##."}
	for name, text := range map[string]string{
		"hashes":                "#..#\n####\n.##.",
		"ones":                  "1001\n1111\n0110\n",
		"ones on one line":      "1001 1111 0110",
		"crosses":               "X..X\nXXXX\n.XX.",
		"indented, on Windows":  "\ufeff  #..#\r\n  ####\r\n\r\n  .##.\r\n",
		"spaces for gaps":       "#  #\n####\n ##",
		"with a comment":        "# my map\n#..#\n####\n.##.",
		"in a code fence":       "```\n#..#\n####\n.##.\n```",
		"spaced hashes":         "# . . #\n# # # #\n. # # .",
		"spaced ones":           "1 0 0 1\n1 1 1 1\n0 1 1 0",
		"a spreadsheet":         "x\t\t\tx\nx\tx\tx\tx\n\tx\tx\t",
		"commas":                "1,0,0,1\n1,1,1,1\n0,1,1,0",
		"a list of lists":       "[[1,0,0,1],[1,1,1,1],[0,1,1,0]]",
		"a list of strings":     `["#..#", "####", ".##."]`,
		"the same, over lines":  "[\n  \"#..#\",\n  \"####\",\n  \".##.\"\n]",
		"a board":               "7 0 0 2\n3 4 5 6\n0 8 9 0",
		"a board of two digits": "10 0 0 11\n11 10 1 1\n0 10 10 0",
		"full-width":            "＃．．＃\n＃＃＃＃\n．＃＃．",
	} {
		if got, err := ParseOutline(text, 30); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestAnOutlineIsToldFromWhatItResembles(t *testing.T) {
	for text, want := range map[string]string{
		"#--#\n####\n#--#":             "#..# #### #..#",
		"#__#\n####\n#__#":             "#..# #### #..#",
		"# - #\n- # #":                 "#.# .##",
		"#map\n##\n##":                 "## ##",
		"#  #\n#  #":                   "#..# #..#",
		"# #\n# #":                     "## ##",
		"## ##\n## ##":                 "##.## ##.##",
		"1111\n1  1":                   "#### #..#",
		`["#  #", "####"]`:             "#..# ####",
		"## ## ..\n.. ## ##":           "##. .##",
		"01 01 00\n00 01 01":           "##. .##",
		"110\n110":                     "##. ##.",
		"11\n11":                       "## ##",
		"1 100\n100 1":                 "## ##",
		"111 111\n111 111":             "## ##",
		"-1 0 -1":                      "#.#",
		"10 10":                        "##",
		"[[100,100],[100,100]]":        "## ##",
		"\"10\",\"10\"\n\"11\",\"11\"": "## ##",
		"x\t\n\tx":                     "#. .#",
	} {
		if got, err := ParseOutline(text, 30); err != nil || strings.Join(got, " ") != want {
			t.Errorf("%q: got %q, %v, want %s", text, got, err, want)
		}
	}
}

func TestAHugeDrawingIsRefusedBeforeItIsPadded(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := ParseOutline(strings.Repeat("#", 4000)+strings.Repeat("\n#", 2000), 30)
	runtime.ReadMemStats(&after)
	fault, ok := errors.AsType[*Fault](err)
	if used := after.TotalAlloc - before.TotalAlloc; !ok || fault.Cause != "too_wide" || used > 20<<20 {
		t.Errorf("got %v, with %d MB", err, used>>20)
	}
}

func TestABadOutlineIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                         "no_tiles",
		"..\n..":                   "no_tiles",
		"##\n#.":                   "odd_outline",
		"#oo#\n####\n#oo#":         "unspaced",
		"#**#\n####\n#**#":         "unspaced",
		"## #.\n## ##":             "unspaced",
		strings.Repeat("##\n", 31): "too_tall",
		"#.##\n##\n#...":           "short_row",
		strings.Repeat("#", 32):    "too_wide",
	} {
		_, err := ParseOutline(text, 30)
		if fault, ok := errors.AsType[*Fault](err); !ok || fault.Cause != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestAnyOutlineIsFilledAndCanBeClearedUnderAnyGravity(t *testing.T) {
	rng := newRand(19)
	for seed := range uint64(200) {
		o := make(Outline, 1+rng.IntN(9))
		cols, density := 2+rng.IntN(9), 0.2+rng.Float64()
		for row := range o {
			for range cols {
				o[row] += map[bool]string{true: "#", false: "."}[rng.Float64() < density]
			}
		}
		if o.check() != nil {
			continue
		}
		for _, gravity := range Gravities() {
			b, proof, err := o.deal(DealSpec{Ring: seed%2 == 0, Gravity: gravity, Difficulty: "hard"}, seed)
			if err != nil {
				t.Fatal(err)
			}
			var cells []Cell
			for tile := range b.Tiles() {
				cells = append(cells, tile.Cell)
			}
			if !slices.Equal(cells, slices.Collect(o.cells())) {
				t.Fatalf("%q is dealt on %v", o, cells)
			}
			for _, p := range proof {
				if _, err := b.Connect(p.A, p.B); err != nil {
					t.Fatalf("%q under %s: %v", o, gravity, err)
				}
				if err := errors.Join(b.Remove(p.A, p.B), b.Move(b.Falls())); err != nil {
					t.Fatal(err)
				}
			}
			if b.Len() != 0 {
				t.Fatalf("%q under %s is not cleared", o, gravity)
			}
		}
	}
}

func TestAnOpenDealKeepsSeveralPairsOpenHoweverItIsPlayed(t *testing.T) {
	rng := newRand(3)
	for _, o := range []Outline{Rectangle(3, 12), Rectangle(4, 15), Rectangle(4, 20)} {
		moves, short := 0, 0
		for seed := range uint64(30) {
			b, err := o.DealOpen(DealSpec{Ring: true}, o.Pairs(), seed)
			if err != nil || len(b.groups) != o.Pairs() {
				t.Fatalf("got %v, %v", b, err)
			}
			for ; b.Len() > 0; moves++ {
				open := slices.Collect(b.OpenPairs())
				if len(open) < min(wantedOpen, b.Len()/2) {
					if short++; b.Len() == 2*o.Pairs() || len(open) == 0 {
						t.Fatalf("%d pairs, seed %d: %d are open among %d tiles", o.Pairs(), seed, len(open), b.Len())
					}
				}
				next := open[rng.IntN(len(open))]
				if err := b.Remove(next.A, next.B); err != nil {
					t.Fatal(err)
				}
			}
		}
		if t.Logf("%d pairs: %d of %d moves had fewer than three", o.Pairs(), short, moves); short*20 > moves {
			t.Fail()
		}
	}
}

func TestARectangleHasItsGapsInTheMiddle(t *testing.T) {
	if got, want := Rectangle(4, 9), (Outline{"#####", "##.##", "##.##", "#####"}); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func BenchmarkDealOpen(b *testing.B) {
	for name, o := range map[string]Outline{"20 pairs": Rectangle(4, 20), "450 pairs": Rectangle(30, 450)} {
		b.Run(name, func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				if _, err := o.DealOpen(DealSpec{Ring: true}, o.Pairs(), seed); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
