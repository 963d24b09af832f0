package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

type options struct {
	listen       string
	data         string
	redis        string
	redisPrefix  string
	drain        time.Duration
	basePath     string
	noRateLimits bool
}

func (o *options) flags() *flag.FlagSet {
	flags := flag.NewFlagSet("lianlian", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&o.listen, "listen", ":8080", "the `ADDR` to serve on; 127.0.0.1:8080 keeps it to this machine")
	flags.StringVar(&o.data, "data", defaultDataDir(), "the `DIR` that rooms are kept in")
	flags.StringVar(&o.redis, "redis", "", "keep rooms in the Redis at this `URL` instead, shared with other instances")
	flags.StringVar(&o.redisPrefix, "redis-prefix", "lianlian:", "the `TEXT` that begins every key and channel in Redis")
	flags.DurationVar(&o.drain, "drain", 2*time.Second, "with --redis, the `TIME` that readyz fails for before a stop moves the players")
	flags.StringVar(&o.basePath, "base-path", "/", "serve under a sub-`PATH`, such as /play")
	flags.BoolVar(&o.noRateLimits, "no-rate-limits", false, "lift the rate limits, for load tests; size limits stay")
	return flags
}

// parseOptions reads the environment and then the arguments, which win.
func parseOptions(args []string, getenv func(string) string) (options, error) {
	var (
		o     options
		flags = o.flags()
		err   error
	)
	flags.VisitAll(func(f *flag.Flag) {
		if value := getenv(variableFor(f)); value != "" && f.Value.Set(value) != nil {
			err = errors.Join(err, fmt.Errorf("%s can't be %q", variableFor(f), value))
		}
	})
	if err := errors.Join(flags.Parse(args), err); err != nil {
		return o, err
	}
	if flags.NArg() > 0 {
		if strings.Contains(flags.Arg(0), "://") { // and perhaps a password
			return o, errors.New("a URL needs --redis before it")
		}
		return o, fmt.Errorf("there is no command %q", flags.Arg(0))
	}
	if strings.Trim(o.listen, "0123456789") == "" {
		o.listen = ":" + o.listen // a bare port
	}
	return o, nil
}

func variableFor(f *flag.Flag) string {
	return "LIANLIAN_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
}

func printHelp(w io.Writer) {
	fmt.Fprint(w, `lianlian is Lianliankan, raced with friends in the browser.

Usage:
  lianlian [flags]                          serve the game
  lianlian check [--ring] [--path] [FILE]   answer path queries; see check --help

Flags, each with the environment variable that also sets it:
`)
	new(options).flags().VisitAll(func(f *flag.Flag) {
		argument, usage := flag.UnquoteUsage(f)
		fmt.Fprintf(w, "\n  %-28s %s\n      %s\n", "--"+f.Name+" "+argument, variableFor(f), usage)
		if argument != "" && f.DefValue != "" {
			fmt.Fprintf(w, "      default: %s\n", f.DefValue)
		}
	})
}

// defaultDataDir returns the system's usual place for a user's program data,
// or "" if this user has none.
func defaultDataDir() string {
	var dir string
	switch runtime.GOOS {
	case "windows":
		dir = os.Getenv("LocalAppData")
	case "darwin":
		dir, _ = os.UserConfigDir()
	default:
		dir = os.Getenv("XDG_DATA_HOME")
		if home, err := os.UserHomeDir(); dir == "" && err == nil {
			dir = filepath.Join(home, ".local", "share")
		}
	}
	if dir == "" {
		return ""
	}
	return filepath.Join(dir, "lianlian")
}
