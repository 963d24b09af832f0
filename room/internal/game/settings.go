package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"lianlian/engine"
)

const (
	minSide, maxSide           = 2, 30
	defaultRows, defaultCols   = 8, 14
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
	Countdown  int               `json:"countdown"` // in seconds
	TimeLimit  int               `json:"timeLimit"` // in seconds; 0 for none
	Series     int               `json:"series"`    // wins; 0 for none
	Public     bool              `json:"public"`
	Surprise   bool              `json:"surprise,omitzero"`
	Map        string            `json:"map,omitzero"`      // its id, if the outline is from one
	Pack       string            `json:"pack,omitzero"`     // its id
	Entries    []int             `json:"entries,omitempty"` // those of the pack to deal, if not all

	// These follow from the rest.
	OwnBoard bool `json:"ownBoard"`
	Pairs    int  `json:"pairs"`
	Kinds    int  `json:"kinds"`
	Fitted   bool `json:"fitted,omitzero"` // the pack has sized the board
	Wide     bool `json:"wide,omitzero"`   // the pack has words

	Fields Fields `json:",embed"`
}

// Settings adds those that would give the deal away, and those that only the dealer needs.
type Settings struct {
	openSettings
	Seed    *int64         `json:"seed,omitzero"`
	Board   *Board         `json:"board,omitzero"`
	Outline engine.Outline `json:"outline,omitempty"`

	PackPlan  *Pack  `json:"packPlan,omitzero"`
	NextEntry int    `json:"nextEntry,omitzero"` // of the pack, with which the next deal begins
	Faces     *Faces `json:"faces,omitzero"`     // of Board, if a challenge took it from a round with a pack
}

// equal compares boards and seeds by identity, since to give one again is to set it afresh.
func (s Settings) equal(other Settings) bool {
	return s.Seed == other.Seed && s.Board == other.Board && slices.Equal(s.Outline, other.Outline) &&
		reflect.DeepEqual(s.openSettings, other.openSettings)
}

// DefaultSettings returns those of a room that was given none.
func (b *Rulebook) DefaultSettings() Settings {
	s := Settings{openSettings: openSettings{
		Rows: defaultRows, Cols: defaultCols, Shape: engine.NoShape, Difficulty: "normal", Ring: true, Gravity: engine.NoGravity,
		Mode: b.Modes[0].Name, Countdown: 3,
	}}
	for _, setting := range b.allSettings(Creations{}) {
		s.Fields = s.Fields.With(setting.initially)
	}
	return s.Counted()
}

// A Setting is one thing that the host may choose.
type Setting struct {
	name      string
	set       func(s *Settings, value []byte) error // reads its JSON
	initially Fields
}

// NumberSetting returns a mode's setting for a whole number. One that is at first 0 is left out until it
// is set, so that an older instance can still read a room that doesn't use it.
func NumberSetting(f Field[int], atFirst, least, most int) Setting {
	return Setting{f.name, func(s *Settings, value []byte) (err error) {
		f.Change(&s.Fields, func(n *int) { err = readNumber(value, n, least, most) })
		return err
	}, f.Is(atFirst)}
}

// coreSettings are read in this order, after a pack and a map, so that of several ways to choose
// a board that are sent together, the last here holds.
var coreSettings = []Setting{
	{name: "entries", set: (*Settings).setEntries},
	{name: "rows", set: func(s *Settings, v []byte) error { return s.setSide(v, &s.Rows) }},
	{name: "cols", set: func(s *Settings, v []byte) error { return s.setSide(v, &s.Cols) }},
	{name: "shape", set: (*Settings).setShape},
	{name: "outline", set: (*Settings).setOutline},
	{name: "board", set: (*Settings).setBoard},
	{name: "difficulty", set: func(s *Settings, v []byte) error { return readChoice(v, &s.Difficulty, engine.Difficulties()) }},
	{name: "ring", set: func(s *Settings, v []byte) error { return read(v, &s.Ring, "true or false") }},
	{name: "gravity", set: (*Settings).setGravity},
	{name: "surprise", set: (*Settings).setSurprise},
	{name: "countdown", set: func(s *Settings, v []byte) error { return readNumber(v, &s.Countdown, 0, maxCountdown) }},
	{name: "timeLimit", set: (*Settings).setTimeLimit},
	{name: "series", set: func(s *Settings, v []byte) error { return readNumber(v, &s.Series, 0, maxSeries) }},
	{name: "public", set: func(s *Settings, v []byte) error { return read(v, &s.Public, "true or false") }},
	{name: "seed", set: func(s *Settings, v []byte) error { s.Seed = new(int64); return read(v, s.Seed, "a 64-bit integer") }},
}

func (b *Rulebook) allSettings(found Creations) []Setting {
	var names []string
	all := append([]Setting{{name: "pack", set: found.setPack}, {name: "map", set: found.setMap}}, coreSettings...)
	for _, m := range b.Modes {
		names, all = append(names, m.Name), append(all, m.Settings...)
	}
	slices.Sort(names)
	return append(all, Setting{name: "mode", set: func(s *Settings, v []byte) error { return readChoice(v, &s.Mode, names) }})
}

// Change returns s changed by a JSON object of settings.
func (b *Rulebook) Change(s Settings, changesJSON []byte, found Creations) (Settings, error) {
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
	for _, setting := range b.allSettings(found) {
		value, given := changes[setting.name]
		delete(changes, setting.name)
		if !given || string(value) == "null" {
			continue
		}
		if err := setting.set(&s, value); err != nil {
			return s, badSetting(setting.name, err)
		}
	}
	if len(changes) > 0 {
		return s, BadRequest("There is no setting %.40q.", slices.Min(slices.Collect(maps.Keys(changes))))
	}
	return s.Counted(), nil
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
		return fmt.Errorf("must be one of %s", strings.Trim(strings.ReplaceAll(string(MustMarshal(choices)), ",", ", "), "[]"))
	}
	return nil
}

func (s *Settings) setTimeLimit(value []byte) error {
	if readNumber(value, &s.TimeLimit, 0, maxTimeLimit) != nil || 0 < s.TimeLimit && s.TimeLimit < minTimeLimit {
		return fmt.Errorf("must be a whole number of seconds from %d to %d, or 0 for none", minTimeLimit, maxTimeLimit)
	}
	return nil
}
