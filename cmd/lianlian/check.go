package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"

	"lianlian/engine"
)

const checkHelp = `usage: lianlian check [--ring] [--path] [FILE]

Says whether a line with at most two turns joins two tiles of one kind.
Reads FILE, or standard input if FILE is - or left out.

  --ring   let lines run through one ring of cells around the board
  --path   print the line too: YES (1,1) (0,1) (0,3) (1,3)

The input is that of the judge problem HDU 1175: any number of cases, up to
"0 0" or the end. Rows and columns count from 1. One case:

  2 3        rows and columns, each 1 to 1000
  1 0 2      the board: 0 is empty, any other integer is a kind
  2 0 1
  2          the number of queries
  1 1 2 3    a query: row1 col1 row2 col2
  1 1 1 3

Each query gets YES or NO on a line. An empty cell, two kinds, or the same
cell twice is NO; a cell off the board is an error.

Exit status: 0 if all was answered, 1 for bad input, 2 for bad usage.
`

type checkOptions struct {
	ring, path bool
	file       string // "-" is standard input
}

// check runs `lianlian check` with the arguments after that word, and returns
// the exit status.
func check(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	opts, err := parseCheckArgs(args)
	if err != nil {
		return explainUsage("check", checkHelp, err, stdout, stderr)
	}
	if err := withInput(opts.file, stdin, func(in io.Reader) error { return opts.run(in, stdout) }); err != nil {
		fmt.Fprintf(stderr, "lianlian check: %v\n", err)
		return 1
	}
	return 0
}

func parseCheckArgs(args []string) (opts checkOptions, err error) {
	flags := flag.NewFlagSet("check", flag.ContinueOnError)
	flags.BoolVar(&opts.ring, "ring", false, "")
	flags.BoolVar(&opts.path, "path", false, "")
	opts.file, err = parseWithFile(flags, args)
	return opts, err
}

func (o checkOptions) run(in io.Reader, stdout io.Writer) error {
	out := bufio.NewWriter(stdout)
	for path, fault := range engine.AnswerQueries(flushingReader{in, out}, o.ring) {
		if fault != nil {
			return errors.Join(fault, out.Flush())
		}
		if _, err := out.Write(o.appendAnswer(out.AvailableBuffer(), path)); err != nil {
			return err
		}
	}
	return out.Flush()
}

func (o checkOptions) appendAnswer(line []byte, path engine.Path) []byte {
	if path == (engine.Path{}) {
		return append(line, "NO\n"...)
	}
	line = append(line, "YES"...)
	if o.path {
		for _, c := range path.Cells() {
			line = fmt.Appendf(line, " (%d,%d)", c.Row, c.Col)
		}
	}
	return append(line, '\n')
}

// A flushingReader sends the answers so far before it waits for more input, so
// that a person or a program can ask one query at a time.
type flushingReader struct {
	in  io.Reader
	out *bufio.Writer
}

func (r flushingReader) Read(p []byte) (int, error) {
	_ = r.out.Flush() // out keeps its error, and the next write reports it
	return r.in.Read(p)
}
