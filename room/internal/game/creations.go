package game

import (
	"cmp"

	"lianlian/engine"
)

// Creations are the pack and the map that some settings name. The rules know no store, so
// whoever passes the settings on looks them up. One that was not found is nil.
type Creations struct {
	Pack *Pack
	Map  *Map
}

// A Map is an outline that someone has saved.
type Map struct {
	ID      string
	Outline engine.Outline
}

func (found Creations) setPack(s *Settings, value []byte) error {
	var id string
	switch err := read(value, &id, "a pack's id"); {
	case err != nil:
		return err
	case id == "":
		s.dropPack()
		return nil
	case found.Pack == nil || found.Pack.ID != id:
		return fault("no_pack", "there is no such pack; it may have been deleted", engine.Values{})
	case id != s.Pack:
		s.NextEntry = 0
	}
	if !s.hasOwnOutline() {
		s.useSize()
		s.Fitted = true
	}
	s.Pack, s.PackPlan, s.Entries = id, found.Pack, nil
	return nil
}

func (s *Settings) dropPack() {
	s.Pack, s.PackPlan, s.Entries, s.NextEntry = "", nil, nil, 0
	if s.Fitted {
		s.useDefault()
	}
}

func (found Creations) setMap(s *Settings, value []byte) error {
	var id string
	switch err := read(value, &id, "a map's id"); {
	case err != nil:
		return err
	case id == "":
		if s.Map != "" {
			s.useDefault()
		}
		return nil
	case cmp.Or(found.Map, &Map{}).ID != id:
		return fault("no_map", "there is no such map; it may have been deleted", engine.Values{})
	}
	s.useOutline(found.Map.Outline)
	s.Map = id
	return nil
}

// CreationIDs name a pack and a map. Either may be empty.
type CreationIDs struct {
	Pack, Map string
}

// DropDeleted takes the place of a player's [Start] in a room whose pack or map has been
// deleted. It takes those out of the settings, and begins no round.
type DropDeleted struct {
	Player  PlayerID
	Deleted CreationIDs
}

func (c DropDeleted) Decide(s *State, m Moment) ([]Fact, error) {
	if _, err := s.Judge(Start{Player: c.Player}, m); err != nil {
		return nil, err
	}
	changed := s.Settings
	if changed.Pack != "" && changed.Pack == c.Deleted.Pack {
		changed.dropPack()
	}
	if changed.Map != "" && changed.Map == c.Deleted.Map {
		changed.useDefault()
	}
	if changed = changed.Counted(); changed.equal(s.Settings) {
		return nil, nil
	}
	changed.Board = nil // which is unchanged
	return []Fact{Configured{Settings: changed}}, nil
}
