// Command lianlian serves a game of Lianliankan that friends race in their
// browsers. Its subcommands look after a server, answer path queries and solve boards.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
)

// tools work on board text, and need no server.
var tools = map[string]func(args []string, stdin io.Reader, stdout, stderr io.Writer) int{"check": check, "solve": solve}

func main() {
	if len(os.Args) > 1 && tools[os.Args[1]] != nil {
		os.Exit(tools[os.Args[1]](os.Args[2:], os.Stdin, os.Stdout, os.Stderr))
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // so that a second signal ends the process at once
	os.Exit(run(ctx, os.Args[1:], os.Getenv, console{os.Stdin, os.Stdout, os.Stderr}))
}

type console struct {
	in       io.Reader
	out, err io.Writer
}

// A subcommand takes the server's flags, so that it finds the server's data and
// port from the same environment.
type subcommand struct {
	run       func(ctx context.Context, o options, c console) error
	takesFile bool
}

var subcommands = map[string]subcommand{
	"":        {run: serve},
	"health":  {run: health},
	"backup":  {run: backup, takesFile: true},
	"restore": {run: restore, takesFile: true},
}

// A badSetting exits as a bad flag does, so that systemd doesn't try again.
type badSetting struct{ error }

// run does what the arguments ask, and returns the exit code.
func run(ctx context.Context, args []string, getenv func(string) string, c console) int {
	o, words, err := parseOptions(args, getenv)
	var chosen subcommand
	if err == nil {
		chosen, o.file, err = choose(words)
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		printHelp(c.out)
		return 0
	case errors.Is(err, errVersion):
		fmt.Fprintln(c.out, "lianlian", version())
		return 0
	case err != nil:
		fmt.Fprintf(c.err, "lianlian: %v\nRun lianlian --help to see what it takes.\n", err)
		return 2
	}
	if err := chosen.run(ctx, o, c); err != nil {
		if o.logFormat == "json" {
			o.logger(c.err).Error("stopped", "cause", err)
		} else {
			fmt.Fprintf(c.err, "lianlian: %v\n", err)
		}
		if errors.As(err, new(badSetting)) {
			return 2
		}
		return 1
	}
	return 0
}

// choose reads the arguments that are no flags.
func choose(words []string) (_ subcommand, file string, _ error) {
	if len(words) == 0 {
		return subcommands[""], "", nil
	}
	name, rest := words[0], words[1:]
	chosen, found := subcommands[name]
	switch {
	case name == "help":
		return chosen, "", flag.ErrHelp
	case name == "version":
		return chosen, "", errVersion
	case tools[name] != nil:
		return chosen, "", fmt.Errorf("%s comes first, and has flags of its own", name)
	case strings.Contains(name, "://"): // and perhaps a password
		return chosen, "", errors.New("a URL needs --redis or --public-url before it")
	case !found:
		return chosen, "", fmt.Errorf("there is no command %q", name)
	case chosen.takesFile && len(rest) == 1:
		return chosen, rest[0], nil
	case chosen.takesFile:
		return chosen, "", fmt.Errorf("%s takes one file, or - for a pipe", name)
	case len(rest) > 0:
		return chosen, "", fmt.Errorf("%s takes only flags", name)
	}
	return chosen, "", nil
}
