package engine

import (
	"encoding/binary"
	"errors"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

func inUTF16(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func replacing(oldnew ...string) func(string) string { return strings.NewReplacer(oldnew...).Replace }

func eachValue(template string) func(string) string {
	return func(s string) string { return regexp.MustCompile(`\S+`).ReplaceAllString(s, template) }
}

// spellings rewrite text, without changing what it says, as people save and paste it.
var spellings = map[string]func(string) string{
	"plain":               replacing(),
	"no final newline":    func(s string) string { return strings.TrimSuffix(s, "\n") },
	"CRLF":                replacing("\n", "\r\n"),
	"CR":                  replacing("\n", "\r"),
	"line separators":     replacing("\n", "\u2028"),
	"blank lines":         replacing("\n", "\n\n \t\n"),
	"ragged indentation":  replacing("\n", " \n\t  "),
	"Ctrl-Z":              func(s string) string { return s + "\x1a" },
	"UTF-8 mark":          func(s string) string { return "\ufeff" + s },
	"UTF-16 LE":           func(s string) string { return inUTF16(binary.LittleEndian, "\ufeff"+s) },
	"UTF-16 BE":           func(s string) string { return inUTF16(binary.BigEndian, "\ufeff"+s) },
	"UTF-16 with no mark": func(s string) string { return inUTF16(binary.LittleEndian, s) },
	"tabs":                replacing(" ", "\t"),
	"commas":              replacing(" ", ","),
	"padded commas":       replacing(" ", " ,\t"),
	"trailing commas":     replacing(" ", ",", "\n", ",\n"),
	"semicolons":          func(s string) string { return "sep=;\n" + replacing(" ", ";")(s) },
	"quoted fields":       func(s string) string { return replacing(" ", ",")(eachValue(`"$0"`)(s)) },
	"curly quotes":        eachValue("‘$0’"),
	"decimals":            eachValue("$0.0"),
	"no-break spaces":     replacing(" ", "\u00a0"),
	"invisible marks":     replacing(" ", "\u200b \u200e"),
	"code fence":          func(s string) string { return "```text\n" + s + "```\n" },
	"Chinese keyboard":    replacing(" ", "，", "0", "０", "1", "１", "2", "２", "-", "－"),
	"Chinese list":        replacing(" ", "、\u3000"),
	"typeset minus":       replacing("-", "−"),
}

func TestParseLayoutReadsEverySpelling(t *testing.T) {
	const text = "12 0 -3\n0 0 0\n-3 12 0\n"
	want := Layout{3, 3, []Tile{{1, 12, Cell{1, 1}}, {2, -3, Cell{1, 3}}, {3, -3, Cell{3, 1}}, {4, 12, Cell{3, 2}}}}
	for name, respell := range spellings {
		if got, err := ParseLayout(respell(text), 3); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

var parseTests = []struct{ name, text, want string }{
	{"a dot is empty", "1 .\n。 1", "1 0\n0 1"},
	{"signs and leading zeros", "+7 007 -0", "7 7 0"},
	{"the extreme kinds", "9223372036854775807 -9223372036854775808", "9223372036854775807 -9223372036854775808"},
	{"a blank field is empty", "1,,2\n,1,2\n3,3,", "1 0 2\n0 1 2\n3 3 0"},
	{"between tabs too", "1\t\t2\n\t1\t2\n3\t3\t", "1 0 2\n0 1 2\n3 3 0"},
	{"even with one value a row", "1\t\n\t1", "1 0\n0 1"},
	{"a row of blank fields is a row", "1,2\n,\n2,1", "1 2\n0 0\n2 1"},
	{"a column of them is a column", "1,,2\n2,,1", "1 0 2\n2 0 1"},
	{"a sheet's blank margins are not", ",,,\n,1,2,\n,2,1,\n,,,", "1 2\n2 1"},
	{"margins of zeros are", "0,0\n0,1", "0 0\n0 1"},
	{"among spaces, tabs only align", "1 2\t\t3\n\t3 2 1\t", "1 2 3\n3 2 1"},
}

func TestParseLayout(t *testing.T) {
	for _, tt := range parseTests {
		if l, err := ParseLayout(tt.text, 4); err != nil || textOf(l) != tt.want {
			t.Errorf("%s: got %q, %v; want %q", tt.name, textOf(l), err, tt.want)
		}
	}
}

var parseFaults = []struct{ text, want string }{
	{" \n,,\n", "the board has no rows"},
	{"1 1\r\n\r\n2 2.5", `line 3: "2.5" is not a whole number`},
	{"1..1", `line 1: "1..1" is not a whole number`},
	{"1.5 1.5", `line 1: "1.5" is not a whole number`},
	{"1'000 1'000", `line 1: "1'000" is not a whole number`},
	{"```1 1\n2 2```", "line 1: \"```1\" is not a whole number"},
	{"1.000 1.000", `line 1: the point in "1.000" could mark decimals or thousands`},
	{"1,000 1,000", `line 1: both "," and " " stand between numbers`},
	{"1,0;1,0", `line 1: both "," and ";" stand between numbers`},
	{"1 2; 2 1", `line 1: both " " and ";" stand between numbers`},
	{`"1,000","1,000"`, "line 1: there is a separator inside quotes"},
	{"9223372036854775808", `line 1: "9223372036854775808" does not fit`},
	{strings.Repeat("1", 99), "too long to be a number"},
	{"1 1 2\n2 3", "line 2: this row ends at column 2, but the row on line 1 goes on to column 3"},
	{"1,1\n2,2,3", "line 1: this row ends at column 2, but the row on line 2 goes on to column 3"},
	{"1\t2\n\t2\t1", "line 1: this row ends at column 2"},
	{"1\t\t2\n2\t\t1", "line 1: column 2 is only tabs"},
	{"1 1\n1\xa3\xac1", "line 2: this is not UTF-8 or UTF-16 text"},
	{"\xff\xfe1\x00 ", "line 1: this is not UTF-8 or UTF-16 text"},
	{inUTF16(binary.LittleEndian, "1\u30001"), "line 1: this is not UTF-8 or UTF-16 text"}, // not 101
	{inUTF16(binary.BigEndian, "中 中"), "line 1: this is not UTF-8 or UTF-16 text"},
	{"1,,,,1", "line 1: the board has more than 4 columns"},
	{"1\n,\n,\n,\n,\n,\n,\n1", "line 5: the board has more than 4 rows"},

	// The bad number is never reached.
	{"1 1 1 1 1 2.5", "line 1: the board has more than 4 columns"},
	{"1\n1\n1\n1\n1\n2.5", "line 5: the board has more than 4 rows"},
}

func TestParseLayoutNamesLineAndCause(t *testing.T) {
	for _, tt := range parseFaults {
		if l, err := ParseLayout(tt.text, 4); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%q: got %v, %v; want %s", tt.text, l, err, tt.want)
		}
	}
}

var namesALine = regexp.MustCompile(`^line [1-9]\d*: \S`)

func FuzzParseLayout(f *testing.F) {
	for _, respell := range spellings {
		f.Add(respell("1 0 2\n2 -1 0\n"))
	}
	for _, tt := range parseTests {
		f.Add(tt.text)
	}
	for _, tt := range parseFaults {
		f.Add(tt.text)
	}
	for _, tt := range slices.Concat(pastedBoards, ambiguousBoards) {
		f.Add(tt.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		const maxSide = 6
		l, err := ParseLayout(text, maxSide)
		if err != nil {
			if _, ok := errors.AsType[*Fault](err); !ok {
				t.Fatalf("no cause in %q", err)
			}
			if !namesALine.MatchString(err.Error()) && err.Error() != "the board has no rows" {
				t.Fatalf("no line in %q", err)
			}
			return
		}
		// Without its decimals, a single column could be unspaced rows.
		again, err := ParseLayout(eachValue("$0.0")(textOf(mustBoard(t, l, true).Layout())), maxSide)
		if err != nil || !reflect.DeepEqual(again, l) {
			t.Fatalf("%v was written and read back as %v, %v", l, again, err)
		}
	})
}
