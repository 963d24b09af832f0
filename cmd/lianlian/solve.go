package main

import (
	"bufio"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"

	"lianlian/engine"
)

const solveHelp = `usage: lianlian solve [--ring=false] [--gravity NAME] [--steps N] [FILE]

Prints an order in which a board can be cleared, or says that there is none, or
that it gave up. Reads FILE, or standard input if FILE is - or left out.

  --ring=false     keep lines on the board; as in play, they may run round it
  --gravity NAME   none, down, up, left, right, in-horizontal, out-horizontal,
                   in-vertical or out-vertical
  --steps N        how much work to do before giving up (default 100000000,
                   which is a few seconds)

A board is one line a row, up to 100 by 100. 0 or . is empty, and any other
integer, symbol or word is a kind:

  1 2 . 1
  3 3 . 2

Each line of the order is one pair, as the cells that its tiles are in by then:
row1 col1 row2 col2, counting from 1.

Exit status: 0 for an order, 1 for bad input, 2 for bad usage, 3 if there is no
order, 4 if it gave up.
`

const (
	maxSolveSide  = 100
	maxSolveInput = 1 << 20
)

type solveOptions struct {
	ring    bool
	gravity engine.Gravity
	steps   int
	file    string
}

// solve runs `lianlian solve` with the arguments after that word, and returns the
// exit status.
func solve(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	opts, err := parseSolveArgs(args)
	if err != nil {
		return explainUsage("solve", solveHelp, err, stdout, stderr)
	}
	switch err := withInput(opts.file, stdin, func(in io.Reader) error { return opts.run(in, stdout) }); {
	case errors.Is(err, engine.ErrUnsolvable):
		fmt.Fprintln(stdout, "No order clears this board.")
		if odd, ok := errors.AsType[oddKind](err); ok {
			fmt.Fprintln(stdout, odd)
		}
		return 3
	case errors.Is(err, engine.ErrGaveUp):
		fmt.Fprintf(stdout, "Gave up after %d steps. There may be an order; --steps looks for longer.\n", opts.steps)
		return 4
	case err != nil:
		fmt.Fprintf(stderr, "lianlian solve: %v\n", err)
		return 1
	}
	return 0
}

func parseSolveArgs(args []string) (opts solveOptions, err error) {
	flags := flag.NewFlagSet("solve", flag.ContinueOnError)
	flags.BoolVar(&opts.ring, "ring", true, "")
	flags.StringVar((*string)(&opts.gravity), "gravity", string(engine.NoGravity), "")
	flags.IntVar(&opts.steps, "steps", 100_000_000, "")
	switch opts.file, err = parseWithFile(flags, args); {
	case err != nil:
	case !slices.Contains(engine.Gravities(), opts.gravity):
		err = fmt.Errorf("there is no gravity %q; there are %q", opts.gravity, engine.Gravities())
	case opts.steps < 1:
		err = errors.New("--steps must be at least 1")
	}
	return opts, err
}

func (o solveOptions) run(in io.Reader, stdout io.Writer) error {
	text, err := io.ReadAll(io.LimitReader(in, maxSolveInput+1))
	if err != nil {
		return err
	} else if len(text) > maxSolveInput {
		return fmt.Errorf("it is over %d MB, which is more than any board", maxSolveInput>>20)
	}
	layout, words, err := engine.ParseLayoutWords(string(text), maxSolveSide)
	if err != nil {
		return err
	}
	if tile, count := layout.OddKind(); count > 0 {
		return oddKind{tile.Cell, cmp.Or(words[tile.Kind], fmt.Sprint(tile.Kind))}
	}
	board, err := engine.NewBoard(layout, o.ring)
	if err != nil {
		return err
	}
	board = board.WithGravity(o.gravity)
	order, err := board.Solve(o.steps)
	if err != nil {
		return err
	}

	out := bufio.NewWriter(stdout)
	for _, pair := range order {
		path, err := board.Connect(pair.A, pair.B)
		if err := errors.Join(err, board.Remove(pair.A, pair.B), board.Move(board.Falls())); err != nil {
			return err
		}
		cells := path.Cells()
		from, to := cells[0], cells[len(cells)-1]
		fmt.Fprintln(out, from.Row, from.Col, to.Row, to.Col)
	}
	return out.Flush()
}

// oddKind is the one reason for there being no order that is easily put right.
type oddKind struct {
	engine.Cell
	written string
}

func (o oddKind) Error() string {
	return fmt.Sprintf("Kind %s, first at row %d, column %d, has an odd number of tiles.", o.written, o.Row, o.Col)
}

func (oddKind) Unwrap() error { return engine.ErrUnsolvable }
