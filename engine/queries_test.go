package engine

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

const twoCases = `2 3
1 0 -2
-2 0 1
5
1 1 2 3
1 1 1 3
1 1 1 1
1 2 2 2
2 1 1 3
1 3
12 2 12
1
1 1 1 3
0 0
`

const twoCasesAnswers = "YNNNYN"

// answers returns a Y or an N for each query, up to the first fault.
func answers(r io.Reader, ring bool) (string, error) {
	var got []byte
	for path, err := range AnswerQueries(r, ring) {
		switch {
		case err != nil:
			return string(got), err
		case path == Path{}:
			got = append(got, 'N')
		default:
			got = append(got, 'Y')
		}
	}
	return string(got), nil
}

func TestAnswerQueriesReadsEverySpelling(t *testing.T) {
	for name, respell := range spellings {
		got, err := answers(iotest.OneByteReader(strings.NewReader(respell(twoCases))), false)
		if got != twoCasesAnswers || err != nil {
			t.Errorf("%s: got %s, %v", name, got, err)
		}
	}
}

var queryTests = []struct{ name, text, want, fault string }{
	{name: "nothing", text: ""},
	{name: "all on a line", text: strings.ReplaceAll(twoCases, "\n", " "), want: twoCasesAnswers},
	{name: "a value a line", text: strings.ReplaceAll(twoCases, " ", "\t\n\t"), want: twoCasesAnswers},
	{name: "aligned with tabs", text: strings.ReplaceAll(twoCases, " ", "\t\t"), want: twoCasesAnswers},
	{name: "padded by a spreadsheet", text: "1,3,,\n1,.,1,\n,,,\n1,,,\n1,1,1,3\n", want: "Y"},
	{name: "no closing zeros", text: "1 2 5 5 1 1 1 1 2", want: "Y"},
	{name: "anything after them", text: "1 2 5 5 1 1 1 1 2 0 0 the end", want: "Y"},
	{name: "a case with no queries", text: "1 1 5 0 1 2 5 5 1 1 1 1 2", want: "Y"},

	{name: "too tall", text: "1001 1", fault: "line 1: the number of rows is 1001, but must be at most 1000"},
	{name: "negative size", text: "1 -1", fault: "line 1: the number of columns is -1"},
	{name: "one zero", text: "\n0 5", fault: "line 2: the board is 0x5"},
	{name: "half a size", text: "3\n\n", fault: "line 1: the input ends before the number of columns"},
	{name: "a dot for a size", text: ". .", fault: `line 1: the number of rows is "."`},
	{name: "a board with no size", text: "1 2 2 1\n3 3 4 4", fault: "line 2: a query's row is 3, but must be at most 1"},
	{name: "half a board", text: "2 2\n1 1\n1\n", fault: "line 3: the input ends before cell (2,2) of the 2x2 board"},
	{name: "a word", text: "1 2\n1 one", fault: `line 2: "one" is not a whole number`},
	{name: "a letter for a kind", text: "1 2\nA A", fault: `line 2: "A" is not a whole number`},
	{name: "brackets", text: "1 2\n[1,1]", fault: `line 2: "[1" is not a whole number`},
	{name: "a comment", text: "# one\n1 2\n1 1", fault: `line 1: "#" is not a whole number`},
	{name: "no count", text: "1 2\n1 1\n", fault: "line 2: the input ends before the number of queries"},
	{name: "negative count", text: "1 2\n1 1\n-1", fault: "line 3: the number of queries is -1"},
	{name: "too few queries", text: "1 2\n1 1\n999999999\n1 1 1 2\n", want: "Y", fault: "line 4: the input ends before a query's row"},
	{name: "a cell in the ring", text: "1 2\n1 1\n2\n1 1 1 2\n1 0 1 2", want: "Y", fault: "line 5: a query's column is 0, but must be at least 1"},
	{name: "a blank field inside", text: "1,3\n1,,1\n1\n1,1,1,3", fault: "line 2: row 1 of the board has a blank field"},
	{name: "a blank field first", text: "1,3\n,1,1\n1\n1,2,1,3", fault: "line 2: row 1 of the board has a blank field"},
	{name: "a blank field last", text: "1\t3\n1\t1\t\n1\n1\t1\t1\t2", fault: "line 2: row 1 of the board has a blank field"},
}

func TestAnswerQueries(t *testing.T) {
	for _, tt := range queryTests {
		got, err := answers(strings.NewReader(tt.text), false)
		if got != tt.want || (err != nil) != (tt.fault != "") || err != nil && !strings.HasPrefix(err.Error(), tt.fault) {
			t.Errorf("%s: got %q, %v; want %q, %s", tt.name, got, err, tt.want, tt.fault)
		}
	}
}

func TestAnswerQueriesDoesNotMistakeAReadErrorForTheEnd(t *testing.T) {
	broken := errors.New("broken")
	for _, text := range []string{"", "1", "1 2 5 5 1 1 1 1 2\n"} {
		if _, err := answers(io.MultiReader(strings.NewReader(text), iotest.ErrReader(broken)), false); !errors.Is(err, broken) {
			t.Errorf("after %q: got %v", text, err)
		}
	}
}

func TestAnswerQueriesAgreesWithThePlainSearch(t *testing.T) {
	rng := newRand(9)
	for _, ring := range []bool{true, false} {
		var text strings.Builder
		var want [][]Cell
		for range 100 {
			l := randomLayout(rng, 1+rng.IntN(6), 1+rng.IntN(6), 0.6, 2)
			plain := newPlainBoard(l, ring)
			fmt.Fprintf(&text, "%d %d\n%s\n20\n", l.Rows, l.Cols, textOf(l))
			for range 20 {
				a := Tile{Cell: Cell{1 + rng.IntN(l.Rows), 1 + rng.IntN(l.Cols)}}
				b := Tile{Cell: Cell{1 + rng.IntN(l.Rows), 1 + rng.IntN(l.Cols)}}
				fmt.Fprintln(&text, a.Row, a.Col, b.Row, b.Col)
				var path []Cell
				if plain.isOpen(a, b) {
					path = plain.bestPath(a.Cell, b.Cell)
				}
				want = append(want, path)
			}
		}
		var got [][]Cell
		for path, err := range AnswerQueries(strings.NewReader(text.String()), ring) {
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, path.Cells())
		}
		if !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("ring %v: the answers differ", ring)
		}
	}
}

// Queries cross many lines at once by an index, which a Board doesn't have.
func TestAnswerQueriesAgreesWithConnectOnLargeSparseBoards(t *testing.T) {
	rng, twoTurns := newRand(17), 0
	for round := range 24 {
		l := randomLayout(rng, 10+rng.IntN(130), 10+rng.IntN(130), 0.05, 1)
		b, text := mustBoard(t, l, round%2 == 0), fmt.Appendf(nil, "%d %d\n%s\n200\n", l.Rows, l.Cols, textOf(l))
		var want []Path
		for range 200 {
			from, to := twoTiles(rng, l)
			path, _ := b.Connect(from.ID, to.ID)
			text, want = fmt.Appendln(text, from.Row, from.Col, to.Row, to.Col), append(want, path)
			twoTurns += len(path.Cells()) / 4
		}
		for got, err := range AnswerQueries(strings.NewReader(string(text)), round%2 == 0) {
			if err != nil || got != want[0] {
				t.Fatalf("got %v, %v; want %v, on\n%s", got, err, want[0], textOf(l))
			}
			want = want[1:]
		}
	}
	if twoTurns < 500 {
		t.Errorf("only %d paths had two turns", twoTurns)
	}
}

func FuzzAnswerQueries(f *testing.F) {
	for _, respell := range spellings {
		f.Add(respell(twoCases))
	}
	for _, tt := range queryTests {
		f.Add(tt.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		inside, err := answers(strings.NewReader(text), false)
		if err != nil && !namesALine.MatchString(err.Error()) {
			t.Fatalf("no line in %q", err)
		}
		// Neither the ring nor how the bytes arrive may change what is read, and
		// the ring only ever opens paths.
		around, again := answers(iotest.OneByteReader(strings.NewReader(text)), true)
		noWorse := func(in, out byte) bool { return in == 'N' || out == 'Y' }
		if fmt.Sprint(err) != fmt.Sprint(again) || !slices.EqualFunc([]byte(inside), []byte(around), noWorse) {
			t.Fatalf("got %s, %v; then with the ring %s, %v", inside, err, around, again)
		}
	})
}
