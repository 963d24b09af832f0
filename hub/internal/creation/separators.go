package creation

import (
	"regexp"
	"slices"
)

// Each list of separators is in order of preference, for text that two of them split equally well.
var (
	mainSeparators = []string{"\t", " - ", " – ", " — ", " － ", ",", ";", "，", "；"}

	// These are often part of a side, so they are only for text that the main ones don't split.
	signs = []string{"=", "＝", ": ", "："}
	gaps  = []string{"  ", "\u3000", ":", "-", " "}
)

// doubts are the ways in which a separator looks like part of a side, from the weakest to the strongest.
var doubts = []struct {
	separator string
	seenIn    *regexp.Regexp
}{
	{",", regexp.MustCompile(`, `)},         // big, large: a program puts no space there
	{",", regexp.MustCompile(`\d,\d`)},      // 1,5
	{" - ", regexp.MustCompile(`\d - \d`)},  // 10 - 3
	{" – ", regexp.MustCompile(`\d – \d`)},  // the same, from a word processor
	{",", regexp.MustCompile(`\d,0\d\d\b`)}, // 1,000
}

var (
	// In a subtraction, the dash would otherwise pass for the separator.
	subtraction = regexp.MustCompile(`\d [-–] \d+ ?= ?-?\d`)

	// scriptGap is the space in "ice cream 冰淇淋" that is between the sides.
	scriptGap = regexp.MustCompile(`([^\p{Han}\s]) (\p{Han})|(\p{Han}) ([^\p{Han}\s])`)

	// trailingSeparator is what a typist may end each line with.
	trailingSeparator = regexp.MustCompile(`(\s*[,;，；]|\s+[-–—－])+$`)
)

// separatorsFor returns the main ones, with those that are in doubt last.
func separatorsFor(text string) []string {
	order := slices.Clone(mainSeparators)
	if subtraction.MatchString(text) {
		order = append(order, "=")
	}
	for _, doubt := range doubts {
		if doubt.seenIn.MatchString(text) {
			order = append(slices.DeleteFunc(order, func(s string) bool { return s == doubt.separator }), doubt.separator)
		}
	}
	return order
}

// withWideScriptGaps doubles each, so that it differs from the spaces within a side.
func withWideScriptGaps(text string) string { return scriptGap.ReplaceAllString(text, "$1$3  $2$4") }
