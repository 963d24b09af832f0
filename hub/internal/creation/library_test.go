package creation

import "testing"

func TestAnUntitledPackIsCaptionedByItsFirstWords(t *testing.T) {
	words := [][2]string{{"a", "b"}, {"c", "d"}, {"e", "f"}, {"g", "h"}}
	for want, c := range map[string]Creation{
		"Unit 3":              {Title: "Unit 3", Pairs: words},
		"a – b, c – d, e – f": {Pairs: words},
		"cat":                 {Pairs: [][2]string{{"", ""}, {"", "cat"}}},
	} {
		if got := c.Caption(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
