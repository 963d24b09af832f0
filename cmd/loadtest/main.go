// Command loadtest plays real games over real websockets, and reports what they
// cost a server. Its baseline, in the same run, is a bare relay or another build
// under the same load.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"
)

const usage = `loadtest plays games of lianlian over websockets, first on a bare relay and then on
the server, and compares the two. With no flags it builds the server from the project
that it is run in, and plays the standard load. CPU and memory are measured on Linux.

`

type options struct {
	load
	server

	scenario string
	restart  bool
	baseline bool
	against  string
}

func main() {
	becomeRelayIfAsked()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	code := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(code)
}

// run returns the exit status, which is 1 if anything was lost, or a scenario missed an aim.
func run(ctx context.Context, args []string, out, progress io.Writer) int {
	o, err := parseOptions(args, progress)
	if errors.Is(err, flag.ErrHelp) {
		return 0
	} else if err != nil {
		return 2
	}
	play := o.compare
	if o.scenario != "" {
		play = o.playScenario
	}
	if err := play(ctx, out, progress); err != nil {
		fmt.Fprintln(progress, "loadtest:", err)
		return 1
	}
	return 0
}

func parseOptions(args []string, stderr io.Writer) (o options, err error) {
	flags := flag.NewFlagSet("loadtest", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() {
		fmt.Fprint(stderr, usage)
		flags.PrintDefaults()
		listScenarios(stderr)
	}
	flags.IntVar(&o.rooms, "rooms", 1000, "how many rooms play at once")
	flags.IntVar(&o.players, "players", 4, "players in each room")
	flags.IntVar(&o.spectators, "spectators", 0, "spectators in each room")
	flags.Float64Var(&o.rate, "rate", 4, "pairs that each room claims a second")
	flags.DurationVar(&o.duration, "duration", 30*time.Second, "how long to measure, once every room is playing")
	flags.StringVar(&o.url, "url", "", "play on this server of yours, which needs --no-rate-limits, and start none")
	flags.StringVar(&o.program, "program", "", "start this lianlian, and build none")
	flags.BoolVar(&o.redis, "redis", false, "start a redis-server, and keep the rooms there")
	flags.IntVar(&o.instances, "instances", 1, "with --redis, how many instances share each room's players")
	flags.BoolVar(&o.restart, "restart", false, "at the end, kill and restart the server, and time everyone's return")
	flags.BoolVar(&o.baseline, "baseline", true, "play on the relay first")
	flags.StringVar(&o.against, "against", "", "play on this other lianlian too, and compare with it")
	flags.StringVar(&o.scenario, "scenario", "", "play one of the scenarios below, which has its own load and server")
	flags.StringVar(&o.profile, "profile", "", "write the first instance's profiles to this name, plus .cpu and .heap")
	if err := flags.Parse(args); err != nil {
		return o, err
	}
	if err = o.check(flags.Args()); err != nil {
		fmt.Fprintln(stderr, "loadtest:", err)
	}
	return o, err
}

func (o options) check(words []string) error {
	switch {
	case len(words) > 0:
		return fmt.Errorf("%q is no flag; a server's address goes after --url", words[0])
	case o.rooms < 1 || o.players < 1 || o.instances < 1 || o.spectators < 0:
		return errors.New("--rooms, --players and --instances must be at least 1, and --spectators at least 0")
	case !(0.01 <= o.rate && o.rate <= 10_000) || o.duration < time.Second:
		return errors.New("--rate must be from 0.01 to 10000, and --duration at least 1s")
	case o.instances > 1 && !o.redis:
		return errors.New("several instances need --redis")
	case o.url != "" && (o.redis || o.restart || o.program+o.profile+o.against+o.scenario != ""):
		return errors.New("--redis, --restart, --program, --profile, --against and --scenario are for a server that loadtest starts, not for --url")
	case o.scenario != "" && scenarioNamed(o.scenario) == nil:
		return fmt.Errorf("there is no scenario %q; --help lists them", o.scenario)
	}
	return nil
}

func (o options) compare(ctx context.Context, out, progress io.Writer) error {
	var starts []starter
	if o.baseline {
		starts = append(starts, startRelay)
	}
	var results []result
	for _, start := range append(starts, o.contenders(o.server)...) {
		err := start.with(ctx, func(t *target) error {
			r, err := o.trial(ctx, t, progress)
			results = append(results, r)
			return err
		})
		if err != nil {
			return err
		}
	}
	report(out, o.load, results)
	for _, r := range results {
		if r.lost+r.disagreeing+r.refused > 0 {
			return fmt.Errorf("on %s, not every claim reached everyone alike", r.name)
		}
	}
	return nil
}

// contenders start a server with each program in turn. The one that is being judged is the last.
func (o options) contenders(s server) []starter {
	other := s
	other.name, other.program, other.profile = filepath.Base(o.against), o.against, ""
	s.name, s.program = "lianlian", o.program
	if o.against == "" {
		return []starter{s.start}
	}
	return []starter{other.start, s.start}
}
