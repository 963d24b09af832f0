package creation

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"
)

// firstWords has a line for each: English, Chinese and pinyin, with tabs between.
//
//go:embed first-words.tsv
var firstWords string

// starters are the packs that every server has, by id. The client has their titles.
var starters = sync.OnceValue(func() map[string]Creation {
	var sums, times, english, pinyin [][2]string
	for line := range strings.Lines(firstWords) {
		word := strings.Split(strings.TrimSpace(line), "\t")
		english, pinyin = append(english, [2]string{word[0], word[1]}), append(pinyin, [2]string{word[1], word[2]})
	}
	// No two sums of one round have the same answer.
	const sumsInARound = 16
	for round := range 3 {
		for answer := 5; answer < 5+sumsInARound; answer++ {
			first := 1 + (answer/3+round*(answer/4))%(answer-1)
			sums = append(sums, [2]string{fmt.Sprintf("%d + %d", first, answer-first), fmt.Sprint(answer)})
		}
	}
	for a := 2; a <= 9; a++ {
		for b := a; b <= 9; b++ {
			times = append(times, [2]string{fmt.Sprintf("%d × %d", a, b), fmt.Sprint(a * b)})
		}
	}
	return map[string]Creation{"sums": {Pairs: sums}, "times": {Pairs: times}, "words": {Pairs: english}, "pinyin": {Pairs: pinyin}}
})
