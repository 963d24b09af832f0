package game

import (
	"iter"
	"slices"
)

// A Rulebook is the core together with all that is built on it.
type Rulebook struct {
	Modes []*Mode // the first is the default

	// Bots plays in every mode, and BotLevels are the skills that it knows.
	Bots      Feature
	BotLevels []string

	// Retell adds a replay to a result.
	Retell func(*State, Ended) Ended

	// Reread fails if an event could not be read again once it was stored.
	Reread func(*Rulebook, Event) error
}

// core is what can happen in any room.
var core = Feature{
	Verbs: slices.Concat(coreVerbs, ClubVerbs),
	Events: []Fact{
		Joined{}, Watching{}, left{}, silence{}, removed{}, Locked{}, moderated{}, hosted{}, delegated{}, closed{},
		renamed{}, avatarSet{}, readied{}, screened{}, chatted{}, Configured{},
		Counting{}, cancelled{}, Started{}, Matched{}, Credited{}, mismatched{}, Hinted{}, Shuffled{}, Changed{}, Cleared{}, Paused{}, resumed{}, stopping{}, Ended{},
		chartered{}, enrolled{}, unenrolled{}, placeRestored{}, adjourned{}, disbanded{},
	},
}

// Features yields each feature with the name of its mode, which is empty if it is every mode's.
func (b *Rulebook) Features() iter.Seq2[string, Feature] {
	return func(yield func(string, Feature) bool) {
		if !yield("", core) || !yield("", b.Bots) {
			return
		}
		for _, m := range b.Modes {
			if !yield(m.Name, m.Feature) {
				return
			}
		}
	}
}

// Mode returns nil for a name that is no mode's.
func (b *Rulebook) Mode(name string) *Mode {
	if i := slices.IndexFunc(b.Modes, func(m *Mode) bool { return m.Name == name }); i >= 0 {
		return b.Modes[i]
	}
	return nil
}

// ModeOf returns the mode of a round with these terms, or nil.
func (b *Rulebook) ModeOf(t Terms) *Mode {
	m := b.Mode(t.Mode)
	if m != nil && m.For != nil {
		return m.For(t)
	}
	return m
}

// EventOfType returns a zero fact, or nil if no event has that type.
func (b *Rulebook) EventOfType(name string) Fact {
	for _, feature := range b.Features() {
		if i := slices.IndexFunc(feature.Events, func(f Fact) bool { return f.Type() == name }); i >= 0 {
			return feature.Events[i]
		}
	}
	return nil
}

// New returns an empty room with the settings that differ from the defaults. An error is a [*Refusal].
func (b *Rulebook) New(code string, settingsJSON []byte) (*State, error) {
	return b.NewWith(code, settingsJSON, Creations{})
}

// NewWith is [Rulebook.New] for settings that may name a pack or a map.
func (b *Rulebook) NewWith(code string, settingsJSON []byte, found Creations) (*State, error) {
	chosen, err := b.Change(b.DefaultSettings(), settingsJSON, found)
	if err != nil {
		return nil, err
	}
	return &State{book: b, Code: code, Settings: chosen, Phase: Lobby}, nil
}

// Adopt puts a state that was stored under these rules, unless it has something that they don't know.
func (b *Rulebook) Adopt(s *State) error {
	s.book = b
	return s.checkKnown()
}
