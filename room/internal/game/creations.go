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
		if s.Fitted {
			s.useDefault()
		}
		s.Pack, s.PackPlan, s.Entries, s.Part = "", nil, nil, 0
		return nil
	case found.Pack == nil || found.Pack.ID != id:
		return fault("no_pack", "there is no such pack; it may have been deleted", engine.Values{})
	case id != s.Pack:
		s.Part = 0
	}
	s.useSize()
	s.Pack, s.PackPlan, s.Entries, s.Fitted = id, found.Pack, nil, true
	return nil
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
