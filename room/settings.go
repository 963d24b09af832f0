package room

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lianlian/engine"
)

const (
	minSide, maxSide = 2, 30
	maxCountdown     = 10

	// maxKind is the largest integer that a browser reads exactly.
	maxKind = 1<<53 - 1
)

// openSettings are those that everyone may see.
type openSettings struct {
	Rows      int    `json:"rows"`
	Cols      int    `json:"cols"`
	Ring      bool   `json:"ring"`
	Countdown int    `json:"countdown"` // in seconds
	Gravity   string `json:"gravity"`
	Mode      string `json:"mode"`
}

// settings adds those that would give the deal away.
type settings struct {
	openSettings
	Seed  *int64  `json:"seed,omitzero"`
	Board *layout `json:"board,omitzero"`
}

var defaultSettings = settings{openSettings: openSettings{
	Rows: 8, Cols: 14, Ring: true, Countdown: 3, Gravity: "none", Mode: "race",
}}

// A setter reads one setting's JSON value into s.
type setter struct {
	name string
	set  func(s *settings, value []byte) error
}

// setters run in this order, so that a board overrules a size sent with it.
var setters = []setter{
	{"rows", func(s *settings, v []byte) error { s.dropBoard(); return readNumber(v, &s.Rows, minSide, maxSide) }},
	{"cols", func(s *settings, v []byte) error { s.dropBoard(); return readNumber(v, &s.Cols, minSide, maxSide) }},
	{"ring", func(s *settings, v []byte) error { return read(v, &s.Ring, "true or false") }},
	{"countdown", func(s *settings, v []byte) error { return readNumber(v, &s.Countdown, 0, maxCountdown) }},
	{"gravity", func(s *settings, v []byte) error { return readChoice(v, &s.Gravity, "none") }},
	{"mode", func(s *settings, v []byte) error { return readChoice(v, &s.Mode, "race") }},
	{"seed", func(s *settings, v []byte) error { s.Seed = new(int64); return read(v, s.Seed, "a 64-bit integer") }},
	{"board", (*settings).setBoard},
}

// with returns s changed by a JSON object of settings.
func (s settings) with(changesJSON []byte) (settings, error) {
	// Windows tools put a byte-order mark before the JSON that they save.
	changesJSON = bytes.TrimSpace(bytes.TrimPrefix(changesJSON, []byte("\ufeff")))
	if len(changesJSON) == 0 {
		return s, nil
	}
	var changes map[string]json.RawMessage
	if err := json.Unmarshal(changesJSON, &changes); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return s, BadRequest("The settings are not valid JSON: %v, at byte %d.", syntax, syntax.Offset)
		}
		return s, BadRequest("The settings must be a JSON object.")
	}
	for _, setter := range setters {
		value, given := changes[setter.name]
		delete(changes, setter.name)
		if !given || string(value) == "null" {
			continue
		}
		if err := setter.set(&s, value); err != nil {
			return s, BadRequest("Setting %q: %v.", setter.name, err)
		}
	}
	if len(changes) > 0 {
		return s, BadRequest("There is no setting %.40q.", slices.Min(slices.Collect(maps.Keys(changes))))
	}
	return s, nil
}

func read[T any](value []byte, into *T, want string) error {
	if json.Unmarshal(value, into) != nil {
		return errors.New("must be " + want)
	}
	return nil
}

func readNumber(value []byte, into *int, least, most int) error {
	if json.Unmarshal(value, into) != nil || *into < least || *into > most {
		return fmt.Errorf("must be a whole number from %d to %d", least, most)
	}
	return nil
}

func readChoice(value []byte, into *string, choices ...string) error {
	if json.Unmarshal(value, into) != nil || !slices.Contains(choices, *into) {
		return fmt.Errorf(`must be "%s"`, strings.Join(choices, `" or "`))
	}
	return nil
}

func (s *settings) setBoard(value []byte) error {
	var text string
	if err := read(value, &text, "text, with one line a row"); err != nil {
		return err
	}
	if text == "" {
		s.dropBoard()
		return nil
	}
	parsed, err := engine.ParseLayout(text, maxSide)
	if err != nil {
		return err
	}
	if len(parsed.Tiles) == 0 {
		return errors.New("the board has no tiles")
	}
	counts := map[engine.Kind]int{}
	for _, t := range parsed.Tiles {
		counts[t.Kind]++
	}
	for _, t := range parsed.Tiles {
		if t.Kind < -maxKind || t.Kind > maxKind {
			return fmt.Errorf("row %d, column %d: kind %d is too large for a browser", t.Row, t.Col, t.Kind)
		}
		if counts[t.Kind]%2 != 0 {
			return fmt.Errorf("row %d, column %d: kind %d has an odd number of tiles (%d), so one would be left over",
				t.Row, t.Col, t.Kind, counts[t.Kind])
		}
	}
	s.Rows, s.Cols, s.Board = parsed.Rows, parsed.Cols, new(layoutOf(parsed))
	return nil
}

// dropBoard goes back to dealing. An own board may be thinner than a deal.
func (s *settings) dropBoard() {
	s.Rows, s.Cols, s.Board = max(s.Rows, minSide), max(s.Cols, minSide), nil
}

func (s settings) deal(seed uint64) (*engine.Board, error) {
	if s.Board != nil {
		own, err := newBoard(*s.Board, s.Ring)
		return own.Board, err
	}
	return engine.Deal(engine.DealSpec{Rows: s.Rows, Cols: s.Cols, Ring: s.Ring}, seed)
}

// Configure is the host changing settings for the rounds to come.
type Configure struct {
	Player   PlayerID
	Settings []byte // a JSON object of those to change
}

func (c Configure) decide(s *state, _ moment) ([]fact, error) {
	switch {
	case c.Player != s.Host:
		return nil, errNotHost
	case !s.betweenRounds():
		return nil, errInProgress
	}
	changed, err := s.Settings.with(c.Settings)
	if err != nil || changed == s.Settings {
		return nil, err
	}
	return []fact{configured{changed}}, nil
}

type configured struct {
	Settings settings `json:"settings"`
}

func (configured) name() string { return "configured" }

func (f configured) public() any {
	return map[string]settingsView{"settings": f.Settings.view()}
}

func (f configured) apply(s *state, _ Time) error {
	s.Settings = f.Settings
	return nil
}
