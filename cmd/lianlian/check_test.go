package main

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
)

const roundTheOutside = `2 3
1 2 1
3 3 2
2
1 1 1 3
2 1 2 2
`

func TestCheck(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("board.txt", []byte(roundTheOutside), 0o600); err != nil {
		t.Fatal(err)
	}
	const paths = "YES (1,1) (0,1) (0,3) (1,3)\nYES (2,1) (2,2)\n"
	tests := []struct {
		name, args, stdin string
		status            int
		stdout            string
		stderr            string // a part of it
	}{
		{name: "reads standard input", stdin: roundTheOutside, stdout: "NO\nYES\n"},
		{name: "a dash is standard input", args: "- --ring", stdin: roundTheOutside, stdout: "YES\nYES\n"},
		{name: "flags before the file", args: "--ring --path board.txt", stdout: paths},
		{name: "flags after the file", args: "board.txt --ring --path", stdout: paths},
		{name: "NO has no path", args: "--path board.txt", stdout: "NO\nYES (2,1) (2,2)\n"},
		{name: "help", args: "--help", stdout: checkHelp},
		{
			name:  "answers up to a fault",
			stdin: "1 2\n7 7\n2\n1 1 1 2\n1 1 1 3\n", status: 1,
			stdout: "YES\n", stderr: "standard input: line 5: a query's column is 3",
		},
		{name: "a missing file", args: "nowhere.txt", status: 1, stderr: "nowhere.txt"},
		{name: "a folder", args: ".", status: 1, stderr: "lianlian check: "},
		{name: "an unknown flag", args: "--rings", status: 2, stderr: "usage: lianlian check"},
		{name: "two files", args: "board.txt other.txt", status: 2, stderr: "one file at a time"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			var stdout, stderr strings.Builder
			status := check(strings.Fields(tt.args), strings.NewReader(tt.stdin), &stdout, &stderr)
			if status != tt.status || stdout.String() != tt.stdout {
				t.Errorf("got %d, %q; want %d, %q", status, &stdout, tt.status, tt.stdout)
			}
			if !strings.Contains(stderr.String(), tt.stderr) || tt.stderr == "" && stderr.Len() > 0 {
				t.Errorf("stderr is %q, want %q", &stderr, tt.stderr)
			}
		})
	}
}

func TestCheckAnswersBeforeTheInputEnds(t *testing.T) {
	stdin, typed := io.Pipe()
	printed, stdout := io.Pipe()
	status := make(chan int)
	go func() { status <- check(nil, stdin, stdout, io.Discard) }()

	if _, err := io.WriteString(typed, "1 2\n7 7\n1\n1 1 1 2\n"); err != nil {
		t.Fatal(err)
	}
	if line, err := bufio.NewReader(printed).ReadString('\n'); line != "YES\n" {
		t.Errorf("got %q, %v", line, err)
	}
	typed.Close()
	if got := <-status; got != 0 {
		t.Errorf("exit status %d", got)
	}
}

func TestCheckFailsWhenItCannotWrite(t *testing.T) {
	printed, stdout := io.Pipe()
	printed.CloseWithError(errors.New("disk full"))
	var stderr strings.Builder
	status := check(nil, strings.NewReader(roundTheOutside), stdout, &stderr)
	if status != 1 || !strings.Contains(stderr.String(), "disk full") {
		t.Errorf("got %d, %q", status, &stderr)
	}
}

// Each kind of input comes in three sizes, and its time for each byte should stay level.
func BenchmarkCheck(b *testing.B) {
	for _, input := range []struct {
		name    string
		filled  func(random *rand.Rand, row, col, side int) bool
		queries func(side int) int
	}{
		{"few-queries", halfFull, func(int) int { return 50 }},
		{"half-full", halfFull, byArea},
		{"nearly-empty", func(r *rand.Rand, _, _, side int) bool { return r.IntN(side) < 2 }, byArea},
		{"cross", func(_ *rand.Rand, row, col, side int) bool { return row == col || row+col == side+1 }, byArea},
		{"last-column", func(_ *rand.Rand, _, col, side int) bool { return col == side }, byArea},
	} {
		smallest := 0.0
		for _, side := range []int{100, 300, 1000} {
			b.Run(fmt.Sprintf("%s/side=%d", input.name, side), func(b *testing.B) {
				text := checkInput(side, input.filled, input.queries(side))
				for b.Loop() {
					if status := check([]string{"--ring"}, bytes.NewReader(text), io.Discard, io.Discard); status != 0 {
						b.Fatalf("exit status %d", status)
					}
				}
				perByte := float64(b.Elapsed()) / float64(b.N*len(text))
				smallest = cmp.Or(smallest, perByte)
				b.ReportMetric(float64(len(text))/1e6, "input-MB")
				b.ReportMetric(perByte, "ns/byte")
				b.ReportMetric(perByte/smallest, "times-smallest")
			})
		}
	}
}

func halfFull(random *rand.Rand, _, _, _ int) bool { return random.IntN(2) == 0 }
func byArea(side int) int                          { return side * side / 4 }

// checkInput returns a square board of one kind, and queries between its tiles, so
// that every query needs a search.
func checkInput(side int, filled func(random *rand.Rand, row, col, side int) bool, queries int) []byte {
	random, text := rand.New(rand.NewPCG(1, 0)), fmt.Appendln(nil, side, side)
	var tiles [][2]int
	for row := 1; row <= side; row++ {
		for col := 1; col <= side; col++ {
			if filled(random, row, col, side) {
				text, tiles = append(text, "1 "...), append(tiles, [2]int{row, col})
			} else {
				text = append(text, "0 "...)
			}
		}
		text = append(text, '\n')
	}
	text = fmt.Appendln(text, queries)
	for range queries {
		from, to := tiles[random.IntN(len(tiles))], tiles[random.IntN(len(tiles))]
		text = fmt.Appendln(text, from[0], from[1], to[0], to[1])
	}
	return text
}
