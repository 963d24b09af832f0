package room

import (
	"lianlian/engine"
	"lianlian/room/internal/game"
	"lianlian/room/internal/modes"
)

type (
	// Creations are the pack and the map that some settings name, which the caller looks up.
	Creations = game.Creations

	// CreationIDs name a pack and a map. Either may be empty.
	CreationIDs = game.CreationIDs

	// DropDeleted takes a deleted pack or map out of the settings, in place of a [Start].
	DropDeleted = game.DropDeleted

	// A Pack is all that the dealer needs to know of one.
	Pack = game.Pack

	// A Face is what one tile of a pack shows.
	Face = game.Face

	// A Map is an outline that someone has saved.
	Map = game.Map
)

// MaxLabel is how many characters a tile's text may have, or the title of a pack or a map.
const MaxLabel = game.MaxLabel

// NewWith is [New] for settings that may name a pack or a map.
func NewWith(code string, settingsJSON []byte, found Creations) (*Room, error) {
	return roomOf(modes.Book.NewWith(code, settingsJSON, found))
}

// NewPack measures a pack's entries.
func NewPack(id string, entries [][2]Face) *Pack { return game.NewPack(id, entries) }

// CleanLabel returns a tile's text or a title as it is to be shown, which is empty if none of it can be seen.
func CleanLabel(text string) (label string, fits bool) { return game.CleanLabel(text) }

// ParseOutline is [engine.ParseOutline], within a room's limits.
func ParseOutline(text string) (engine.Outline, error) { return game.ParseOutline(text) }

// CreationIDs returns the pack and the map of the rounds to come.
func (r *Room) CreationIDs() CreationIDs {
	return CreationIDs{Pack: r.state.Settings.Pack, Map: r.state.Settings.Map}
}
