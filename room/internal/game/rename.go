package game

import (
	"cmp"
	"slices"

	"lianlian/room/internal/words"
)

var (
	errNameGiven = Refuse("name_given", "The host chooses your name in this room.")
	errNameFixed = Refuse("name_fixed", "The server's admin chose that name.")
)

// Rename is someone taking another name, or the host giving one to Target.
type Rename struct {
	Player PlayerID
	Name   string
	Target PlayerID
	Filter *words.Filter
}

func (c Rename) Decide(s *State, _ Moment) ([]Fact, error) {
	p, hosts := s.Player(cmp.Or(c.Target, c.Player)), c.Player == s.Host
	switch {
	case p == nil:
		return nil, errNoPlayer
	case p.ID != c.Player && !hosts:
		return nil, ErrNotHost
	case p.NameFixed:
		return nil, errNameFixed
	case !hosts && s.choosesNameOf(&p.Profile):
		return nil, errNameGiven
	}
	name, err := nameText.Clean(c.Name)
	switch {
	case err != nil:
		return nil, err
	case s.blocks(c.Filter, name):
		return nil, errFiltered
	}
	if name = s.DistinctName(&p.Profile, name); name == p.Name {
		return nil, nil
	}
	return []Fact{renamed{Player: p.ID, Name: name, Given: p.ID != c.Player}}, nil
}

// handsNameTo reports whether the house rules give someone a name.
func (s *State) handsNameTo(id PlayerID) bool { return s.House.HandOutNames && id != s.Host }

// choosesNameOf reports whether the host or the house rules say what someone is called.
func (s *State) choosesNameOf(who *Profile) bool { return who.NameGiven || s.handsNameTo(who.ID) }

// nameOnArrival returns the name under which someone joins, and whether it was given to them.
// Whoever has been here before always gets in, if only as they were.
func (s *State) nameOnArrival(c Join, who *Profile, seed uint64) (name string, given bool, err error) {
	name, returns := who.Name, who.Name != ""
	asksForAnother := c.Name != "" && c.Name != name // the one that they have may be from before a limit
	mustBringOne := !returns && !s.House.HandOutNames
	if asksForAnother || mustBringOne {
		if name, err = nameText.Clean(c.Name); err != nil {
			return "", false, err
		}
	}
	switch blocked := s.blocks(c.Filter, name); {
	case returns && s.Player(who.ID).NameFixed:
		return who.Name, true, nil
	case returns && s.choosesNameOf(who), returns && blocked:
		return who.Name, who.NameGiven, nil
	case s.handsNameTo(who.ID):
		return s.unusedName(c.Language, seed, nil), true, nil
	case blocked:
		return "", false, errFiltered
	}
	return name, false, nil
}

// handOutNames renames the people who need it, each in their own language. It leaves an admin's
// name alone, and any that an admin gave.
func (s *State) handOutNames(seed uint64, needs func(*Player) bool) (facts []Fact) {
	var names []string
	for p := range s.Those(func(p *Player) bool { return p.Bot == "" && !isAdmin(p.ID) && !p.NameFixed && needs(p) }) {
		name := s.unusedName(p.Language, seed+uint64(len(names)), names)
		names, facts = append(names, name), append(facts, renamed{Player: p.ID, Name: name, Given: true})
	}
	return facts
}

// unusedName gives up after a while, since a host could have used up all the names by hand.
func (s *State) unusedName(language string, seed uint64, alsoTaken []string) (name string) {
	for n := range uint64(maxCrowd + maxWatchers) {
		name = words.Name(language, seed+n)
		if !slices.Contains(alsoTaken, name) && !slices.ContainsFunc(s.Players, func(p *Player) bool { return p.Name == name }) {
			break
		}
	}
	return name
}

type renamed struct {
	Player PlayerID `json:"player"`
	Name   string   `json:"name"`
	Given  bool     `json:"nameGiven,omitzero"`
	Fixed  bool     `json:"nameFixed,omitzero" secret:"true"`
}

func (renamed) Type() string { return "renamed" }

// Apply puts a name that was given on the player's chat too, since the old one may be why.
func (f renamed) Apply(s *State, _ Time) error {
	if f.Given {
		s.Chat = slices.Clone(s.Chat)
		for i, line := range s.Chat {
			if line.Player == f.Player {
				s.Chat[i].Name = f.Name
			}
		}
	}
	return s.Update(f.Player, func(p *Player) { p.Name, p.NameGiven, p.NameFixed = f.Name, f.Given, f.Fixed })
}
