package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
)

// A result is what one trial measured.
type result struct {
	name      string
	took      time.Duration
	claims    int64
	latencies []time.Duration // in order

	cpu, redisCPU time.Duration
	idle          int64   // resident bytes, before anyone came
	resident      []int64 // and through the trial

	lost, disagreeing, refused int
	comeback                   time.Duration
}

func (r result) percentile(p int) float64 {
	if len(r.latencies) == 0 {
		return 0
	}
	return r.latencies[(len(r.latencies)-1)*p/100].Seconds() * 1000
}

func (r result) perClaim(cpu time.Duration) float64 {
	return float64(cpu.Microseconds()) / float64(max(r.claims, 1))
}

func (l load) perSocket(from, to int64) (kilobytes float64) {
	return float64(to-from) / 1024 / float64(l.sockets())
}

// A row is one figure of a report.
type row struct {
	name, format string
	of           func(result) float64
	compare      func(game, baseline float64) string // nil if there is nothing to learn by it
	optional     bool                                // and so left out if it is zero
}

func ratio(game, baseline float64) string      { return fmt.Sprintf("%.2f×", game/baseline) }
func difference(game, baseline float64) string { return fmt.Sprintf("%+.1f", game-baseline) }

func rowsFor(l load) []row {
	cpu := func(r result) float64 { return r.perClaim(r.cpu + r.redisCPU) }
	return []row{
		{"claims a second", "%.0f", func(r result) float64 { return float64(r.claims) / r.took.Seconds() }, nil, false},
		{"p50, ms", "%.1f", func(r result) float64 { return r.percentile(50) }, difference, false},
		{"p99, ms", "%.1f", func(r result) float64 { return r.percentile(99) }, difference, false},
		{"CPU per claim, µs", "%.0f", cpu, ratio, true},
		{"  of which Redis's", "%.0f", func(r result) float64 { return r.perClaim(r.redisCPU) }, nil, true},
		{"CPU per delivery, µs", "%.1f", func(r result) float64 { return cpu(r) / float64(l.players+l.spectators) }, nil, true},
		{"memory per player, KB", "%.1f", func(r result) float64 { return l.perSocket(r.idle, slices.Max(r.resident)) }, ratio, true},
		{"  its growth in the last half", "%.1f", func(r result) float64 {
			return l.perSocket(r.resident[len(r.resident)/2-1], r.resident[len(r.resident)-1])
		}, nil, true},
		{"seconds until all were back", "%.1f", func(r result) float64 { return r.comeback.Seconds() }, nil, true},
		{"events lost", "%.0f", func(r result) float64 { return float64(r.lost) }, nil, false},
		{"players who disagree", "%.0f", func(r result) float64 { return float64(r.disagreeing) }, nil, false},
		{"commands refused", "%.0f", func(r result) float64 { return float64(r.refused) }, nil, false},
	}
}

// report has a column for each result, and then compares the last with each of the others.
func report(out io.Writer, l load, results []result) {
	fmt.Fprintf(out, "rooms: %d, each with players: %d, spectators: %d, pairs a second: %g; for %v\n\n",
		l.rooms, l.players, l.spectators, l.rate, l.duration)
	w := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	for _, r := range results {
		fmt.Fprint(w, "\t", r.name)
	}
	baselines := results[:len(results)-1]
	for _, r := range baselines {
		fmt.Fprint(w, "\tto ", r.name)
	}
	fmt.Fprintln(w, "\t")
	for _, row := range rowsFor(l) {
		game := row.of(results[len(results)-1])
		if row.optional && game == 0 {
			continue
		}
		cells := []string{row.name}
		for _, r := range results {
			cells = append(cells, fmt.Sprintf(row.format, row.of(r)))
		}
		for _, r := range baselines {
			comparison := ""
			if row.compare != nil {
				comparison = row.compare(game, row.of(r))
			}
			cells = append(cells, comparison)
		}
		fmt.Fprintln(w, strings.Join(cells, "\t")+"\t")
	}
	_ = w.Flush() // there is nowhere else to say that it failed
}
