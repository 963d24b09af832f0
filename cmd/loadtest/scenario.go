package main

import (
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"text/tabwriter"
)

// scenarios are in the order that --help lists them. Each has a file of its own.
var scenarios = []*scenario{
	farStore,
	farInstance,
	busyRoom,
	hallOn("hall", "SQLite", server{}),
	hallOn("hall-redis", "Redis", server{redis: true}),
	hallOn("hall-two", "two instances", server{redis: true, instances: 2}),
	hogLookups,
	hogChat,
	hogUndo,
	hogBots,
	hogDeals,
	hogCrowd,
	hogStore,
}

// A scenario is one hard case, and the figures that the server must reach in it.
type scenario struct {
	name, about string
	server      server // which is started before play, and stopped after it
	play        func(ctx context.Context, t *target, progress io.Writer) ([]figure, error)
}

// A figure is something that a scenario measured. It must be from least to most.
type figure struct {
	name               string
	value, least, most float64
}

func measured(name string, value float64) figure {
	return figure{name, value, math.Inf(-1), math.Inf(1)}
}

func (f figure) atLeast(least float64) figure { f.least = least; return f }
func (f figure) atMost(most float64) figure   { f.most = most; return f }

func (f figure) missed() bool { return !(f.least <= f.value && f.value <= f.most) }

func (f figure) aim() string {
	switch {
	case !math.IsInf(f.least, 0):
		return fmt.Sprintf("at least %.5g", f.least)
	case !math.IsInf(f.most, 0):
		return fmt.Sprintf("at most %.5g", f.most)
	}
	return ""
}

func scenarioNamed(name string) *scenario {
	if i := slices.IndexFunc(scenarios, func(s *scenario) bool { return s.name == name }); i >= 0 {
		return scenarios[i]
	}
	return nil
}

func listScenarios(out io.Writer) {
	fmt.Fprintln(out, "\nScenarios:")
	for _, s := range scenarios {
		fmt.Fprintf(out, "  %s\n    \t%s\n", s.name, s.about)
	}
}

// playScenario fails if the last contender misses an aim.
func (o options) playScenario(ctx context.Context, out, progress io.Writer) error {
	s := scenarioNamed(o.scenario)
	fmt.Fprintf(out, "%s: %s\n", s.name, s.about)
	var figures []figure
	for _, start := range o.contenders(s.server) {
		err := start.with(ctx, func(t *target) (err error) {
			if figures, err = s.play(ctx, t, progress); err == nil {
				reportFigures(out, t.name, figures)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	if i := slices.IndexFunc(figures, figure.missed); i >= 0 {
		return fmt.Errorf("%q must be %s", figures[i].name, figures[i].aim())
	}
	return nil
}

func reportFigures(out io.Writer, name string, figures []figure) {
	w := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintf(w, "\n\t%s\taim\n", name)
	for _, f := range figures {
		fmt.Fprintf(w, "%s\t%.5g\t%s\n", f.name, math.Round(f.value*10)/10, f.aim())
	}
	_ = w.Flush() // there is nowhere else to say that it failed
}
