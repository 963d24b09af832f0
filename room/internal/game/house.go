package game

import (
	"cmp"
	"slices"

	"lianlian/room/internal/words"
)

// HouseRules are how a host keeps order. Unlike the settings, they can be changed at any time.
type HouseRules struct {
	KeepRole     bool      `json:"keepRole,omitzero"` // nobody stands in for the host, and no guest starts
	Chat         chatLimit `json:"chat,omitzero"`     // for all but the host
	HandOutNames bool      `json:"handOutNames,omitzero"`
	Filter       bool      `json:"filter,omitzero"` // which a public room has in any case
}

// A chatLimit is empty if there is none.
type chatLimit string

const (
	chatOn        chatLimit = "on"
	reactionsOnly chatLimit = "reactions"
	chatOff       chatLimit = "off"
)

// Choices returns the limits that a host can choose.
func (chatLimit) Choices() []string {
	return []string{string(chatOn), string(reactionsOnly), string(chatOff)}
}

var (
	errNoChat      = Refuse("chat_off", "The host has turned the chat off.")
	errNoReactions = Refuse("chat_off", "The host has turned chat and reactions off.")
	errFiltered    = &Refusal{Reason: "bad_request", Cause: "filtered", Message: "That has a word that this room doesn't allow."}
)

// MayReact refuses a guest's reaction in a room that allows none.
func (s *State) MayReact(id PlayerID) error {
	if s.House.Chat == chatOff && id != s.Host {
		return errNoReactions
	}
	return nil
}

// blocks reports whether the room's filter is on, and text doesn't pass it.
func (s *State) blocks(filter *words.Filter, text string) bool {
	return (s.House.Filter || s.Public()) && filter.Blocks(text)
}

// CheckName returns a name for something other than a person, as the room will show it.
func (s *State) CheckName(name string, by Sender) (string, error) {
	name, err := nameText.Clean(name)
	if err == nil && s.blocks(by.Filter, name) {
		return "", errFiltered
	}
	return name, err
}

// moderateArgs has the rules to change.
type moderateArgs struct {
	KeepRole     *bool     `json:"keepRole,omitzero"`
	Chat         chatLimit `json:"chat,omitzero"`
	HandOutNames *bool     `json:"handOutNames,omitzero"`
	Filter       *bool     `json:"filter,omitzero"`
}

// moderate is the host changing the house rules.
type moderate struct {
	moderateArgs
	by Sender
}

func (c moderate) Decide(s *State, m Moment) ([]Fact, error) {
	house := s.House
	house.KeepRole = *cmp.Or(c.KeepRole, &house.KeepRole)
	house.HandOutNames = *cmp.Or(c.HandOutNames, &house.HandOutNames)
	house.Filter = *cmp.Or(c.Filter, &house.Filter)
	switch {
	case c.by.Player != s.Host:
		return nil, ErrNotHost
	case c.Chat == chatOn:
		house.Chat = ""
	case slices.Contains(c.Chat.Choices(), string(c.Chat)):
		house.Chat = c.Chat
	case c.Chat != "":
		return nil, BadRequest(`The field "chat" is "on", "reactions" or "off".`)
	}
	if house == s.House {
		return nil, nil
	}

	fact := moderated{House: house}
	filters, startsHandingOut := house.Filter || s.Public(), house.HandOutNames && !s.House.HandOutNames
	if filters {
		fact.DropsLines = s.blockedLines(c.by.Filter)
	}
	renames := s.handOutNames(m.Seed, func(p *Player) bool {
		if startsHandingOut && !s.inCharge(p) {
			return true
		}
		return filters && c.by.Filter.Blocks(p.Name)
	})
	return append([]Fact{fact}, renames...), nil
}

type moderated struct {
	House      HouseRules `json:"house"`
	DropsLines []int      `json:"dropsLines,omitzero" secret:"true"` // of the kept chat, which the filter blocks
}

func (moderated) Type() string { return "moderated" }

func (f moderated) Apply(s *State, _ Time) error {
	if s.House.HandOutNames && !f.House.HandOutNames {
		for _, p := range s.Players {
			p.NameGiven = false
		}
	}
	s.House = f.House
	s.dropLines(f.DropsLines)
	return nil
}
