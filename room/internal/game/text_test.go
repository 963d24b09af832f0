package game_test

import (
	"strings"
	"testing"

	"github.com/rivo/uniseg"

	"lianlian/room/internal/game"
	"lianlian/room/internal/roomtest"
)

func TestNames(t *testing.T) {
	const family = "👨‍👩‍👧‍👦"
	accepted := map[string]string{
		"小明":                            "小明",
		"  Mei\u3000":                   "Mei",
		"<b>&amp;</b>":                  "<b>&amp;</b>",
		"two\r\nlines":                  "two  lines",
		"a\x00b\x1b[31m":                "ab[31m",
		"\u202egnp.exe\u2066":           "gnp.exe",
		"می\u200cخواهم":                 "می\u200cخواهم",
		strings.Repeat(family, 24):      strings.Repeat(family, 24),
		strings.Repeat("e\u0301", 24):   strings.Repeat("e\u0301", 24),
		strings.Repeat("连", 24) + "   ": strings.Repeat("连", 24),
	}
	for text, want := range accepted {
		if got, err := game.NameText.Clean(text); got != want || err != nil {
			t.Errorf("clean(%q) = %q, %v, want %q", text, got, err, want)
		}
	}

	refused := map[string]string{
		"":                         "blank",
		"\t \n":                    "blank",
		"\u200b\u3164\u2800\ufe0f": "blank",
		strings.Repeat(family, 25): "at most 24",
		strings.Repeat("👩🏻‍❤️‍💋‍👨🏿", 18):   "at most 600 bytes",
		strings.Repeat("x", 25):            "at most 24",
		"Z" + strings.Repeat("\u0301", 40): "marks",
	}
	for text, want := range refused {
		if _, err := game.NameText.Clean(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("clean(%q) gave %v, want it to say %q", text, err, want)
		}
	}
}

func TestRenaming(t *testing.T) {
	tb := roomtest.New(t, "", "ann")
	tb.Expect(game.Join{Player: "bo"}, "bad_request")
	tb.Expect(game.Rename{Player: "ann", Name: " 安 "}, "renamed")
	tb.Expect(game.Rename{Player: "ann", Name: "安"}, "")
	tb.Expect(game.Rename{Player: "ann", Name: ""}, "bad_request")
	tb.ExpectPlayers("安:0/0")
}

func TestChatIsBounded(t *testing.T) {
	tb := roomtest.New(t, "", "ann")
	tb.Expect(game.Chat{Player: "ann", Text: strings.Repeat("好", 301)}, "bad_request")
	for range 40 {
		tb.Expect(game.Chat{Player: "ann", Text: "gg"}, "chatted")
	}
	if len(tb.Chat) != game.KeptChatLines {
		t.Errorf("the room keeps %d short lines, want %d", len(tb.Chat), game.KeptChatLines)
	}
	tb.Expect(game.Chat{Player: "ann", Text: strings.Repeat("👨‍👩‍👧‍👦", 121)}, "bad_request")
	for range 9 {
		tb.Expect(game.Chat{Player: "ann", Text: strings.Repeat("👨‍👩‍👧‍👦", 120)}, "chatted") // 3,000 bytes
	}
	if len(tb.Chat) != 5 {
		t.Errorf("the room keeps %d huge lines, want 5", len(tb.Chat))
	}
}

func TestNoLanguageMeetsTheLimitsInBytes(t *testing.T) {
	tb := roomtest.New(t, "", "ann")
	for _, word := range []string{
		"स्वतंत्रता", "விளையாட்டுக்கள்", "സ്വാതന്ത്ര്യം", "ကျွန်ုပ်တို့", "བསྒྲུབས་", "ស្រឡាញ់", "ที่นี่", "𠮷𩸽", "Nguye\u0302\u0303n", "🇹🇼👍🏽❤️",
	} {
		upTo := func(characters int) string { return strings.Repeat(word, characters/uniseg.GraphemeClusterCount(word)) }
		tb.Expect(game.Rename{Player: "ann", Name: upTo(24)}, "renamed")
		tb.Expect(game.Chat{Player: "ann", Text: upTo(300)}, "chatted")
	}
}

func TestAStoredNameMayBePastTheLimit(t *testing.T) {
	tb, long := roomtest.New(t, "", "ann"), strings.Repeat("👩🏻‍❤️‍💋‍👨🏿", 24)
	tb.Player("ann").Name = long
	tb.Expect(game.Join{Player: "ann", Name: long}, "joined")
	tb.ExpectPlayers(long + ":0/0")
}
