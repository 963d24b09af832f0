package main

import (
	"strings"
	"testing"
)

func TestSolve(t *testing.T) {
	for _, test := range []struct {
		name, args, board string
		code              int
		want              string
	}{
		{"the ring is on, as in play", "", "1 2 1 2", 0, "1 1 1 3\n1 2 1 4\n"},
		{"as a spreadsheet saves it", "-", "\ufeff1;2;1;2\r\n", 0, "1 1 1 3\n1 2 1 4\n"},
		{"cells are where the tiles have fallen to", "--gravity left --ring=false", "2 1 1 2", 0, "1 2 1 3\n1 1 1 2\n"},
		{"no order", "--ring=false", "1 2 1 2", 3, "No order"},
		{"a tile left over", "", "2 2 1 1 1", 3, "No order clears this board.\nKind 1, first at row 1, column 3, has an odd"},
		{"too few steps", "--steps 1", "1 2 1 2\n3 4 3 4", 4, "Gave up after 1 steps"},
		{"a bad board", "", "1 1\n2 2.5", 1, "standard input: line 2"},
		{"words and a comment", "", "# my board\n猫 狗 猫 狗", 0, "1 1 1 3\n1 2 1 4\n"},
		{"a word left over", "", "1 1 猫", 3, "Kind 猫, first at row 1, column 3"},
		{"a board too wide", "", strings.Repeat("1 ", 102), 1, "100"},
		{"endless input", "", strings.Repeat("\n", 2<<20), 1, "over 1 MB"},
		{"no such file", "no-such-file", "", 1, "no-such-file"},
		{"no such gravity", "--gravity sideways", "", 2, `no gravity "sideways"`},
		{"help", "--help", "", 0, "row1 col1 row2 col2"},
	} {
		var printed strings.Builder
		code := solve(strings.Fields(test.args), strings.NewReader(test.board), &printed, &printed)
		if code != test.code || !strings.Contains(printed.String(), test.want) {
			t.Errorf("%s: got %d and %q, want %d and %q", test.name, code, &printed, test.code, test.want)
		}
	}
}
