package main

import (
	"flag"
	"fmt"
	"io"
	"os"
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
