package words_test

import (
	"strings"
	"testing"

	"lianlian/room/internal/words"
)

func TestOrdinaryNamesAndChatPass(t *testing.T) {
	filter := words.NewFilter([]string{"傻逼", "con", "", "!!!"})
	for text := range strings.SplitSeq("Yamashita|Shi Ting|Shitao|Nishit|Fukuda|Hancock|Dickson|Cassandra|Analise|Assad|Titus|Cummings|Essex|"+
		"Scunthorpe|Tan Kah Hoe|Sara Butt|Nazir|Sexton|Pissarro|Kuntz|Nigel|Xu Shi Tong|Wang Ke|Connor|Ana L.|José|Nguyễn Phúc|Михаил|محمد|"+
		"Van Dyke|VanDyke|sniggered|niggardly|Moby Dick|Cumming|Dicker|Cockburn|Draper|grapes|scrapped|assess|"+
		"王芳|李娜|曹操|马丽|傻瓜相机|逼真|小明(2)|さくら|민수|Kai (2)|455 ms|class 4a|gg well played|I pass|push it|that's as sweet as it gets", "|") {
		if filter.Blocks(text) {
			t.Errorf("%q is blocked", text)
		}
	}
}

func TestRudeEnglishIsBlockedHoweverItIsTyped(t *testing.T) {
	var filter *words.Filter
	for _, text := range []string{
		"shit", "oh SHIT!", "sh1t", "$hit", "ShIt", "BigDick", "dick123", "xXfuckerXx", "ｓｈｉｔ", "sh\u200bit", "shít", "你是shit", "you_cunts",
		"cocksucker", "dickface", "shitting", "raped", "prostitute", "pussies", "asswipes", "pissed off", "dyke", "Van Dyke is a twat",
	} {
		if !filter.Blocks(text) {
			t.Errorf("%q passes", text)
		}
	}
}

func TestAHostsOwnWordsAreBlockedInAnyLanguage(t *testing.T) {
	filter := words.NewFilter([]string{"傻逼", "Merde", " fils de chien ", "дурак", "SB250"})
	for text, want := range map[string]bool{
		"你是傻逼吗": true, "傻 * 逼": true, "oh MERDE!": true, "Fils-de-chien": true, "ты ДУРАК": true, "你sb250": true,
		"emmerder": false, "fils de Marie": false, "sb": false,
	} {
		if got := filter.Blocks(text); got != want {
			t.Errorf("%q is blocked: %v", text, got)
		}
	}
}

func TestThereIsAFitNameForEveryoneInAFullRoom(t *testing.T) {
	const people = 300
	for _, language := range []string{"en", "zh", "zh-Hans", "zh-Hant", "vi", "unknown"} {
		names := map[string]bool{}
		for n := range uint64(people) {
			name := words.Name(language, 12345+n)
			if names[name] || words.NewFilter(nil).Blocks(name) || strings.Contains(name, " ") == strings.HasPrefix(language, "zh") {
				t.Errorf("in %s, the name %q is taken, rude or foreign", language, name)
			}
			names[name] = true
		}
	}
}
