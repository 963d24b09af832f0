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
	minSide, maxSide           = 2, 30
	maxCountdown               = 10
	minTimeLimit, maxTimeLimit = 5, 3600
	maxSeries                  = 20
)

// openSettings are those that everyone may see.
type openSettings struct {
	Rows       int               `json:"rows"`
	Cols       int               `json:"cols"`
	Shape      engine.Shape      `json:"shape"`
	Difficulty engine.Difficulty `json:"difficulty"`
	Ring       bool              `json:"ring"`
	Gravity    engine.Gravity    `json:"gravity"`
	Mode       string            `json:"mode"`
	Teams      int               `json:"teams"`
	Countdown  int               `json:"countdown"` // in seconds
	TimeLimit  int               `json:"timeLimit"` // in seconds; 0 for none
	Series     int               `json:"series"`    // wins; 0 for none
	Public     bool              `json:"public"`

	// These follow from the rest.
	OwnBoard bool `json:"ownBoard"`
	Pairs    int  `json:"pairs"`
	Kinds    int  `json:"kinds"`
}

// settings adds those that would give the deal away.
type settings struct {
	openSettings
	Seed  *int64 `json:"seed,omitzero"`
	Board *board `json:"board,omitzero"`
}

func (s *settings) mode() *mode { return modes[s.Mode] }

var defaultSettings = settings{openSettings: openSettings{
	Rows: 8, Cols: 14, Shape: engine.NoShape, Difficulty: "normal", Ring: true, Gravity: engine.NoGravity,
	Mode: raceMode, Teams: minTeams, Countdown: 3,
}}.counted()

// A setter reads one setting's JSON value into s.
type setter struct {
	name string
	set  func(s *settings, value []byte) error
}

// setters run in this order, so that a shape overrules a size sent with it, and a
// board both.
var setters = []setter{
	{"rows", func(s *settings, v []byte) error { return s.setSide(v, &s.Rows) }},
	{"cols", func(s *settings, v []byte) error { return s.setSide(v, &s.Cols) }},
	{"shape", (*settings).setShape},
	{"board", (*settings).setBoard},
	{"difficulty", func(s *settings, v []byte) error { return readChoice(v, &s.Difficulty, engine.Difficulties()) }},
	{"ring", func(s *settings, v []byte) error { return read(v, &s.Ring, "true or false") }},
	{"gravity", func(s *settings, v []byte) error { return readChoice(v, &s.Gravity, engine.Gravities()) }},
	{"mode", func(s *settings, v []byte) error { return readChoice(v, &s.Mode, slices.Sorted(maps.Keys(modes))) }},
	{"teams", func(s *settings, v []byte) error { return readNumber(v, &s.Teams, minTeams, maxTeams) }},
	{"countdown", func(s *settings, v []byte) error { return readNumber(v, &s.Countdown, 0, maxCountdown) }},
	{"timeLimit", (*settings).setTimeLimit},
	{"series", func(s *settings, v []byte) error { return readNumber(v, &s.Series, 0, maxSeries) }},
	{"public", func(s *settings, v []byte) error { return read(v, &s.Public, "true or false") }},
	{"seed", func(s *settings, v []byte) error { s.Seed = new(int64); return read(v, s.Seed, "a 64-bit integer") }},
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
			return s, badSetting(setter.name, err)
		}
	}
	if len(changes) > 0 {
		return s, BadRequest("There is no setting %.40q.", slices.Min(slices.Collect(maps.Keys(changes))))
	}
	return s.counted(), nil
}

func badSetting(name string, err error) *Refusal {
	r := BadRequest("Setting %q: %v.", name, err)
	if fault, ok := errors.AsType[*engine.Fault](err); ok {
		r.Cause, r.Values = fault.Cause, fault.Values
	}
	return r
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

func readChoice[T ~string](value []byte, into *T, choices []T) error {
	if json.Unmarshal(value, into) != nil || !slices.Contains(choices, *into) {
		return fmt.Errorf("must be one of %s", strings.Trim(strings.ReplaceAll(string(mustMarshal(choices)), ",", ", "), "[]"))
	}
	return nil
}

func (s *settings) setTimeLimit(value []byte) error {
	if readNumber(value, &s.TimeLimit, 0, maxTimeLimit) != nil || 0 < s.TimeLimit && s.TimeLimit < minTimeLimit {
		return fmt.Errorf("must be a whole number of seconds from %d to %d, or 0 for none", minTimeLimit, maxTimeLimit)
	}
	return nil
}
