package admin

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"

	"lianlian/room"
)

const maxWarnings = 20

// A Warning is the latest time that the log gave one message, as a warning or an error.
type Warning struct {
	At      room.Time `json:"at"`
	Message string    `json:"message"`
	Details string    `json:"details,omitzero"`
}

// Advice is a log's handler that remembers the latest warnings, and passes everything on.
type Advice struct {
	slog.Handler
	*warnings
}

type warnings struct {
	mu     sync.Mutex
	latest []Warning // the oldest first
}

// Remember returns a handler's advice. That is the handler itself, if it remembers already.
func Remember(h slog.Handler) *Advice {
	if a, ok := h.(*Advice); ok {
		return a
	}
	return &Advice{h, new(warnings)}
}

// Given returns the warnings, the oldest first.
func (w *warnings) Given() []Warning {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Clone(w.latest)
}

// Enabled wants warnings even if the log doesn't.
func (a *Advice) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn || a.Handler.Enabled(ctx, level)
}

// Handle implements [slog.Handler].
func (a *Advice) Handle(ctx context.Context, r slog.Record) error {
	if r.Level >= slog.LevelWarn {
		a.add(warningOf(r))
	}
	if !a.Handler.Enabled(ctx, r.Level) {
		return nil
	}
	return a.Handler.Handle(ctx, r)
}

// WithAttrs implements [slog.Handler].
func (a *Advice) WithAttrs(attrs []slog.Attr) slog.Handler {
	return &Advice{a.Handler.WithAttrs(attrs), a.warnings}
}

// WithGroup implements [slog.Handler].
func (a *Advice) WithGroup(name string) slog.Handler {
	return &Advice{a.Handler.WithGroup(name), a.warnings}
}

// warningOf leaves out a player's "address", since warnings reach other instances through the store.
// It keeps a "peer" that acts as a proxy, which the host has to name.
func warningOf(r slog.Record) Warning {
	var details []string
	for attr := range r.Attrs {
		if attr.Key != "address" {
			details = append(details, attr.String())
		}
	}
	return Warning{room.Time(r.Time.UnixMilli()), fmt.Sprintf("%.300s", r.Message), fmt.Sprintf("%.300s", strings.Join(details, " "))}
}

func (w *warnings) add(latest Warning) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.latest = append(slices.DeleteFunc(w.latest, func(older Warning) bool { return older.Message == latest.Message }), latest)
	w.latest = w.latest[max(0, len(w.latest)-maxWarnings):]
}
