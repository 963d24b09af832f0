package game

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

// DistinctName returns the name that a player asked for, or if someone else goes by it
// the same with a number, as in "Kai (2)". Names that differ only in case count as the same.
func (s *State) DistinctName(who *Profile, wanted string) string {
	everyoneIsRanked := s.showIsRunning()
	taken := func(name string) bool {
		return slices.ContainsFunc(s.Players, func(p *Player) bool {
			return p.ID != who.ID && (everyoneIsRanked || p.Listed() || p.Connected || s.holdsPairs(p)) && strings.EqualFold(p.Name, name)
		})
	}
	if !taken(wanted) {
		return wanted
	}
	// Whoever returns has the number that they had.
	var number int
	if _, err := fmt.Sscanf(who.Name[strings.LastIndex(who.Name, " ")+1:], "(%d)", &number); err == nil &&
		who.Name == numbered(wanted, number) && !taken(who.Name) {
		return who.Name
	}
	for number = 2; taken(numbered(wanted, number)); {
		number++
	}
	return numbered(wanted, number)
}

// numbered shortens a name that would be too long with its number.
func numbered(name string, number int) string {
	suffix, end := fmt.Sprintf(" (%d)", number), 0
	characters := uniseg.NewGraphemes(name)
	for left := nameText.limit - len(suffix); left > 0 && characters.Next(); left-- {
		_, end = characters.Positions()
	}
	return name[:end] + suffix
}
