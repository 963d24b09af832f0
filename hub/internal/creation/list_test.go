package creation

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"lianlian/room"
)

func pairsIn(text string) (string, error) {
	c, err := Draft{Text: text}.Finish(Pack)
	return fmt.Sprintf("%q", c.Pairs), err
}

func TestAListIsReadAsPeopleCopyIt(t *testing.T) {
	const want = `[["cat" "猫"] ["ice cream" "冰淇淋"]]`
	for name, text := range map[string]string{
		"a spreadsheet":         "cat\t猫\nice cream\t冰淇淋\n",
		"its empty columns":     "\t\t\n\tcat\t猫\t\t\n\t\t\n\tice cream\t\t冰淇淋\t\n",
		"CSV from Excel":        "\ufeffcat,猫,\r\n,,\r\n\"ice cream\",\"冰淇淋\",\r\n",
		"with its separator":    "sep=;\ncat;猫\nice cream;冰淇淋",
		"an old Mac":            "cat,猫\rice cream,冰淇淋",
		"spaces":                "  cat ,  猫 \n\n \"ice  cream\" , \"冰淇淋\"\u00a0\n",
		"full-width":            "cat，猫\nice cream，\u3000冰淇淋，",
		"mixed keyboards":       "cat,猫\nice cream，冰淇淋",
		"dashes":                "cat - 猫\nice cream – 冰淇淋",
		"numbered in a chat":    "```\n1. cat - 猫\n2. ice cream - 冰淇淋\n```",
		"bullets":               "- cat - 猫\n- ice cream - 冰淇淋",
		"a break within a cell": "cat\t猫\n\"ice\ncream\"\t冰淇淋",
		"Anki's deck named 1":   "#deck:1\ncat\t猫\nice cream\t冰淇淋",
		"direction marks":       "cat\t猫\t\u200f\n\u200e\nice cream\t\u2800\t冰淇淋",
		"closing semicolons":    "cat - 猫;\nice cream - 冰淇淋;",
		"closing commas":        "cat - 猫,\nice cream - 冰淇淋，",
		"closing dashes":        "cat - 猫 -\nice cream - 冰淇淋 -",
		"one space":             "cat 猫\nice cream 冰淇淋",
		"runs of spaces":        "cat        猫\nice cream  冰淇淋",
		"hyphens":               "cat-猫\nice cream-冰淇淋",
		"colons":                "cat: 猫\nice cream：冰淇淋",
		"numbers and spaces":    "1.cat 猫\n2.ice cream 冰淇淋",
		"a later page":          "21、cat，猫\n22、ice cream，冰淇淋",
		"a column of numbers":   "1\tcat\t猫\n2\tice cream\t冰淇淋\n3\t\t",
		"the same, as CSV":      "1,cat,猫\n2,ice cream,冰淇淋",
		"Anki":                  "#separator:tab\n#html:true\n#deck column:1\n#tags column:4\nZoo\t<b>cat</b>\t猫[sound:mao.mp3]\tpets\nZoo\tice<br>cream&nbsp;\t冰淇淋\t\n",
	} {
		if got, err := pairsIn(text); got != want || err != nil {
			t.Errorf("%s: got %s, %v", name, got, err)
		}
	}
}

func TestASideKeepsWhatLooksLikeASeparator(t *testing.T) {
	for text, want := range map[string]string{
		"big, large\t大\nyes; no\t是 - 否":           `[["big, large" "大"] ["yes; no" "是 - 否"]]`,
		"1,000 - one thousand\n2,500 - lots":      `[["1,000" "one thousand"] ["2,500" "lots"]]`,
		"1,000 - 1000\n2,000 - 2000":              `[["1,000" "1000"] ["2,000" "2000"]]`,
		"run - 跑;运行\ngo - 去;走":                    `[["run" "跑;运行"] ["go" "去;走"]]`,
		"10 - 3, 7\n9 - 4, 5":                     `[["10 - 3" "7"] ["9 - 4" "5"]]`,
		"cat,猫;猫咪;小猫\ndog,狗;犬;小狗":                 `[["cat" "猫;猫咪;小猫"] ["dog" "狗;犬;小狗"]]`,
		"1. Mai\ta\n2. Mai\tb":                    `[["1. Mai" "a"] ["2. Mai" "b"]]`,
		"1. Mai - a\n3. Oktober - b":              `[["1. Mai" "a"] ["3. Oktober" "b"]]`,
		"1．5\t3/2\n2．5\t5/2":                      `[["1．5" "3/2"] ["2．5" "5/2"]]`,
		"1．5,3/2\n2．5,5/2":                        `[["1．5" "3/2"] ["2．5" "5/2"]]`,
		"1. - first\n2. - second":                 `[["1." "first"] ["2." "second"]]`,
		"1\tone\n2\ttwo":                          `[["1" "one"] ["2" "two"]]`,
		"No.\ta\tb\n1\tc\td\n2\te\tf":             `[["a" "b"] ["c" "d"] ["e" "f"]]`,
		"3×4=12\n9 - 4 = 5\n2 + 2 = 4":            `[["3×4" "12"] ["9 - 4" "5"] ["2 + 2" "4"]]`,
		"9 - 4 = 5\n8 - 1 = 7":                    `[["9 - 4" "5"] ["8 - 1" "7"]]`,
		"cat chat\ndog chien":                     `[["cat" "chat"] ["dog" "chien"]]`,
		"a,\"yes,\"\nsemicolon,;":                 `[["a" "yes,"] ["semicolon" ";"]]`,
		"5 - 3,2\n9 - 4,5":                        `[["5 - 3" "2"] ["9 - 4" "5"]]`,
		"cat - small, furry\ndog - loud, furry":   `[["cat" "small, furry"] ["dog" "loud, furry"]]`,
		"1,5;1.5\n2,5;2.5":                        `[["1,5" "1.5"] ["2,5" "2.5"]]`,
		"\"你好，世界\"，hello\n再见，bye":                 `[["你好，世界" "hello"] ["再见" "bye"]]`,
		"\"Hi,\" he said\ta\n5\" nail\tb\nc\td":   `[["\"Hi,\" he said" "a"] ["5\" nail" "b"] ["c" "d"]]`,
		"\"say \"\"hi\"\"\",a\n<b>x</b>,=SUM(A1)": `[["say \"hi\"" "a"] ["<b>x</b>" "=SUM(A1)"]]`,
		"1. e4\tking's pawn\nd4\tqueen's pawn":    `[["1. e4" "king's pawn"] ["d4" "queen's pawn"]]`,
	} {
		if got, err := pairsIn(text); got != want || err != nil {
			t.Errorf("%q: got %s, %v", text, got, err)
		}
	}
}

func TestABadListIsRefusedWithItsLineAndCause(t *testing.T) {
	longest := strings.Repeat("👨‍👩‍👧", 40)
	for _, c := range [][2]string{
		{"a\t" + longest + "\nb\tc", ""},
		{strings.Repeat("a,b\n", 500), ""},
		{"", "few_entries <nil>"},
		{"cat\t猫", "few_entries <nil>"},
		{"Unit 3\n\ncat\t猫\ndog\t狗", "one_side 1"},
		{"cat\t猫\n\nhello, world\ndog\t狗", "one_side 3"},
		{"cat,猫\n\"a\nb\",c\n,狗", "one_side 4"},
		{"cat,猫\n\"dog,狗\nfish", "one_side 3"},
		{"cat,猫\ndog,狗,gǒu", "many_sides 2"},
		{"a\tb\nc\t" + longest + "!", "long_side 2"},
		{"\n" + strings.Repeat("a,b\n", 20_000), "many_entries 502"},
		{strings.Repeat(",", maxText+1), "long_text <nil>"},
		{"cat\t\u200e\ndog\t狗", "one_side 1"},
		{"cat\ndog", "one_side 1"},
		{"ice cream,冰淇淋\nhot dog", "one_side 2"},
		{"1\tcat\t猫\n2\tdog\n3\tfish\t鱼", "one_side 2"},
		{"7\tcat\t猫\n3\tdog\t狗", "many_sides 1"},
		{"big, large\t大\tdà\nsmall, little\t小\txiǎo", "many_sides 1"},
		{"a,b\ncat,\xc3\xa8\xff", "encoding 2"},
	} {
		var got string
		if _, err := pairsIn(c[0]); err != nil {
			refusal, _ := errors.AsType[*room.Refusal](err)
			got = fmt.Sprint(refusal.Cause, " ", refusal.Values["line"])
		}
		if got != c[1] {
			t.Errorf("%.40q: got %q, want %q", c[0], got, c[1])
		}
	}
}

// BenchmarkTheLongestText shows what the worst texts cost to read, or to refuse.
func BenchmarkTheLongestText(b *testing.B) {
	for _, unit := range []string{",", "\" \" \n", "\n", ",;\n", "\"", "#\n", "# a\n", "1 "} {
		text := strings.Repeat(unit, maxText/len(unit))
		for _, kind := range []Kind{Pack, Map} {
			b.Run(fmt.Sprintf("%s/%q", kind, unit), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					_, _ = Draft{Text: text, Outline: text}.Finish(kind)
				}
			})
		}
	}
}

func TestALongOutlineIsRefusedUnread(t *testing.T) {
	_, err := ReadOutline("##" + strings.Repeat(" ", maxText))
	if refusal, ok := errors.AsType[*room.Refusal](err); !ok || refusal.Cause != "long_text" {
		t.Errorf("got %v", err)
	}
}

func TestTheStartersAreRight(t *testing.T) {
	for id, pack := range starters() {
		var text strings.Builder
		for _, pair := range pack.Pairs {
			var a, b int
			var sign rune
			if n, _ := fmt.Sscanf(pair[0], "%d %c %d", &a, &sign, &b); n == 3 && (b < 1 || fmt.Sprint(map[rune]int{'+': a + b, '×': a * b}[sign]) != pair[1]) {
				t.Errorf("%s has %q", id, pair)
			}
			fmt.Fprintf(&text, "%s\t%s\n", pair[0], pair[1])
		}
		if got, err := pairsIn(text.String()); err != nil || got != fmt.Sprintf("%q", pack.Pairs) {
			t.Errorf("%s can't be copied: %v", id, err)
		}
	}
}
