package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"
)

// parseWithFile reads flags and one file among them, which is "-" if there is none.
func parseWithFile(flags *flag.FlagSet, args []string) (string, error) {
	words, err := parseAmongWords(flags, args)
	switch {
	case err != nil || len(words) == 0:
		return "-", err
	case len(words) > 1:
		return "", fmt.Errorf("one file at a time, not both %q and %q", words[0], words[1])
	}
	return words[0], nil
}

// explainUsage answers arguments that were wrong or asked for help, whose first line
// is the usage. It returns the exit status.
func explainUsage(tool, help string, err error, stdout, stderr io.Writer) int {
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(stdout, help)
		return 0
	}
	usage, _, _ := strings.Cut(help, "\n")
	fmt.Fprintf(stderr, "lianlian %s: %v\n%s\n", tool, err, usage)
	return 2
}

// withInput opens a file, or standard input for "-", and names it in read's error.
func withInput(file string, stdin io.Reader, read func(io.Reader) error) error {
	in, name := stdin, "standard input"
	if file != "-" {
		f, err := os.Open(file)
		if err != nil {
			return err
		}
		defer f.Close()
		in, name = f, file
	}
	if err := read(in); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}
