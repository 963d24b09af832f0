package engine

import (
	"errors"
	"fmt"
	"maps"
	"testing"
)

type pasted struct{ name, text, want string }

const threePairs = "1 2 1\n3 3 2"

var pastedBoards = []pasted{
	{"letters", "A B A\nC C B", threePairs},
	{"Chinese", "猫、狗、猫\n熊猫、熊猫、狗", threePairs},
	{"words from a spreadsheet", "cat\tdog\tcat\n\"l'eau\"\tl'eau\tdog", threePairs},
	{"emoji", "🍎 👩‍🚀 🍎\n👩 👩 👩‍🚀", threePairs},
	{"symbols", "+ - +\n* * -", threePairs},
	{"a symbol that could be a bullet", "* A *\n* A *", "1 2 1\n1 2 1"},
	{"brackets as kinds", "( ) (\n[ [ )", threePairs},
	{"a chat app's emoji", "[微笑] [呲牙] [微笑]\n[强] [强] [呲牙]", threePairs},
	{"mahjong notation", "1m 1p 1m\nE E 1p", threePairs},
	{"case and primes matter", "a A a\nA' A' A", threePairs},
	{"how a keyboard spells one picture doesn't", "❤ é ❤\ufe0f\nＡ A e\u0301", threePairs},
	{"two flags that differ only in their tags", "🏴\U000E0067\U000E007F 🏴\U000E0073\U000E007F", "1 2"},
	{"words keep clear of numbers", "A 1 A\n1 B B\n3 3 .", "2 1 2\n1 4 4\n3 3 0"},
	{"a row of words over numbers", "A A\n1 1", "2 2\n1 1"},
	{"one word among numbers is no title", "A 1 1\n2 2 .", "3 1 1\n2 2 0"},
	{"O among letters", "X O\nO X", "1 2\n2 1"},
	{"a column of kinds", "12\n10\n12\n10", "12\n10\n12\n10"},
	{"a column of ones and tens", "1\n10\n10\n1", "1\n10\n10\n1"},
	{"a column of signed kinds", "+101\n+101", "101\n101"},
	{"one kind a row is no column", "11,\n,11", "11 0\n0 11"},
	{"a column of words", "cat\nhorse\ncat\nhorse", "1\n2\n1\n2"},

	{"a list of lists", "[[1,2,1],\n [3,3,2]]", threePairs},
	{"on one line", "[[1, 2, 1], [3, 3, 2]]", threePairs},
	{"indented JSON", "[\n\t[\n\t\t1,\n\t\t2,\n\t\t1\n\t],\n\t[\n\t\t3,\n\t\t3,\n\t\t2\n\t]\n]", threePairs},
	{"a list a line", "[1, 2, 1],\n[3, 3, 2],", threePairs},
	{"one list over lines", "{1, 2, 1,\n 3, 3, 2}", threePairs},
	{"one row", "[[1,\n1]]", "1 1"},
	{"C", "int board[2][3] = {{1,2,1},{3,3,2}};", threePairs},
	{"Python", "```py\n# mine\nb = [('A', '(', 'A'),\n  # the last row\n  ('C', 'C', '('),]\n```", threePairs},
	{"NumPy", "array([[1, 2, 1],\n       [3, 3, 2]])", threePairs},
	{"NumPy, printed", "[['A' '' 'A']\n ['B' '' 'B']]", "1 0 1\n2 0 2"},

	{"a comment as long as a row", "# my board\n1 2 1\n3 3 2", threePairs},
	{"above letters", "# my board\nA B A\nC C B", threePairs},
	{"comments anywhere", "#####\n# v1.5, by Mei [draft\n1 2 1\n  #\n3 3 2\n＃我的棋盘", threePairs},
	{"comments that repeat", "# level 1\n# level 1\n# level 2\n1 2 1\n3 3 2", threePairs},
	{"a row that is commented out", "# 1 2 1\n#1 2 1\n1 2 1\n3 3 2", threePairs},
	{"a comment in a spreadsheet", "# my board,,\n1,,1\n,,\n2,2,", "1 0 1\n0 0 0\n2 2 0"},
	{"# as a kind", "# A #\nB B A", threePairs},
	{"a row that the board could do without", "# #\nA A", "1 1\n2 2"},
	{"a comment above such a row", "# my board\n# A #\nB B A", threePairs},
	{"every row begins with it", "# my board\n# A A\n# . .", "1 2 2\n1 0 0"},
	{"such a row with a blank field", "#,,#\nA,B,A\nC,C,B", "1 0 1\n2 3 2\n4 4 3"},
}

func TestParseLayoutReadsWhatPeoplePaste(t *testing.T) {
	for _, tt := range pastedBoards {
		if l, err := ParseLayout(tt.text, 6); err != nil || textOf(l) != tt.want {
			t.Errorf("%s: got %q, %v; want %q", tt.name, textOf(l), err, tt.want)
		}
	}
}

// Each wants a cause and a line.
var ambiguousBoards = []pasted{
	{"an outline", "0110\n1111\n1111\n0110", "outline 1"},
	{"under a comment", "# heart\n11\n11", "outline 2"},
	{"too wide for a number", "111111111111111111111111\n111111111111111111111111", "outline 1"},
	{"with a row cut short", "0110\n111", "outline 1"},
	{"drawn", "####\n#..#\n####", "outline 1"},
	{"drawn with spaces", "# #\n###", "outline 2"},
	{"as strings", `["0110", "1111", "1111", "0110"]`, "outline 1"},
	{"on one line", "0110, 1111, 1111, 0110", "outline 1"},
	{"unspaced letters", "ABA\nCCB", "unspaced 1"},
	{"that would pair as words", "ABAB\nABAB", "unspaced 1"},
	{"under a line of #", "#\nABAB\nABAB", "unspaced 2"},
	{"that begin with #", "#AA#\n#AA#", "unspaced 1"},
	{"unspaced digits", "1221\n1221", "unspaced 1"},
	{"unspaced emoji", "🍎👩‍🚀\n🍎🍌", "unspaced 1"},
	{"a full stop", "A B B。\nA B B。", "unspaced 1"},

	{"dashes", "1 - 1\n2 - 2", "ambiguous_symbol 1"},
	{"underscores", "A A B\n_ _ B", "ambiguous_symbol 2"},
	{"null", "[[1,null,1],[2,null,2]]", "ambiguous_symbol 1"},
	{"O for 0", "1 O 1\n2 O 2", "ambiguous_symbol 1"},
	{"a ruled table", "| A | A |\n| B | B |", "ambiguous_symbol 1"},
	{"rows on one line", "A A / B B / C C", "ambiguous_symbol 1"},
	{"a quoted board", "> 1 2 1\n> 3 3 2", "ambiguous_symbol 1"},
	{"a list's bullets", "* A B A\n* C C B", "ambiguous_symbol 1"},
	{"a comment after each row", "1 2 1 # row\n3 3 2 # row", "ambiguous_symbol 1"},
	{"a letter for a digit", "1O 1O 10 10", "not_a_number 1"},
	{"decimals", "A A\n1.5 1.5", "not_a_number 2"},
	{"thousands", "A A\n1.000 1.000", "ambiguous_point 2"},
	{"an exponent", "1E+03 1E+03", "not_a_number 1"},
	{"hexadecimal", "0x01 0x00 0x00 0x01", "not_a_number 1"},
	{"a phrase between tabs", "hot dog\thot dog", "spaced_word 1"},
	{"a phrase in quotes", `"hot dog" "hot dog"`, "spaced_word 1"},
	{"a phrase between commas", "hot dog,hot dog", "mixed_separators 1"},

	{"a title", "My board\nA B A\nC C B", "heading 1"},
	{"a title as long as a row", "My level 1\n1 2 1\n3 3 2", "heading 1"},
	{"a header", "a,b,c\n1,2,1\n3,3,2", "heading 1"},
	{"a short row that begins with #", "A # # A\n# #", "short_row 2"},
	{"only comments", "# my board", "no_tiles <nil>"},

	{"a bracket left open", "[[1,2,1],\n [3,3,2]", "brackets 1"},
	{"one too many", "[[1,2,1],\n [3,3,2]]]", "brackets 2"},
	{"none to open", "1,2,1],\n3,3,2]", "brackets 1"},
	{"a cell outside its row", "[[1,2],1,\n[3,3],2]", "brackets 1"},
	{"two boards", "[[[1,1]],\n [[2,2]]]", "brackets 1"},
	{"an empty row", "[[1,1],\n[],\n[2,2]]", "brackets 2"},
	{"a short row", "[[1,2,1],\n[2]]", "short_row 2"},
	{"not text", "A\x01 A\x01", "encoding 1"},
}

func TestParseLayoutRefusesWhatCouldMeanAnotherBoard(t *testing.T) {
	for _, tt := range ambiguousBoards {
		l, err := ParseLayout(tt.text, 8)
		if f, ok := errors.AsType[*Fault](err); !ok || fmt.Sprint(f.Cause, " ", f.Values["line"]) != tt.want {
			t.Errorf("%s: got %q, %v; want %s", tt.name, textOf(l), err, tt.want)
		}
	}
}

func TestWordsComeBackAsTheyWereWritten(t *testing.T) {
	_, got, err := ParseLayoutWords("'猫' 1 👩‍🚀\n👩‍🚀 1 猫", 3)
	if want := (map[Kind]string{2: "猫", 3: "👩‍🚀"}); err != nil || !maps.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}
