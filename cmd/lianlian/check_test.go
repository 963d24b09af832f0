package main

import (
	"bufio"
	"errors"
	"io"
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
		{name: "an unknown flag", args: "--rings", status: 2, stderr: checkUsage},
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
