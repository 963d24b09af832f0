package game

import (
	"slices"

	"lianlian/room/internal/words"
)

// The room keeps its latest chat for those who join or reconnect, within a
// count and a size so that the state stays small.
const (
	keptChatLines = 30
	keptChatBytes = 16 << 10
)

// Chat is a player saying something to the room.
type Chat struct {
	Player PlayerID
	Text   string
	Filter *words.Filter
}

func (c Chat) Decide(s *State, _ Moment) ([]Fact, error) {
	p := s.Player(c.Player)
	if p == nil {
		return nil, errNoPlayer
	}
	text, err := chatText.Clean(c.Text)
	switch {
	case err != nil:
		return nil, err
	case s.House.Chat != "" && p.ID != s.Host:
		return nil, errNoChat
	case s.blocks(c.Filter, text):
		return nil, errFiltered
	}
	return []Fact{chatted{p.ID, p.Name, text}}, nil
}

type chatted struct {
	Player PlayerID `json:"player"`
	Name   string   `json:"name"`
	Text   string   `json:"text"`
}

type chatLine struct {
	chatted
	At Time `json:"at"`
}

func (chatted) Type() string { return "chatted" }

func (f chatted) Apply(s *State, at Time) error {
	s.Chat = append(s.Chat, chatLine{f, at})
	size := 0
	for _, line := range s.Chat {
		size += len(line.Text)
	}
	for len(s.Chat) > keptChatLines || size > keptChatBytes && len(s.Chat) > 1 {
		size -= len(s.Chat[0].Text)
		s.Chat = s.Chat[1:]
	}
	return nil
}

// blockedLines returns the places in the kept chat of the lines whose text or name doesn't pass.
func (s *State) blockedLines(filter *words.Filter) (places []int) {
	for i, line := range s.Chat {
		if filter.Blocks(line.Text) || filter.Blocks(line.Name) {
			places = append(places, i)
		}
	}
	return places
}

func (s *State) dropLines(places []int) {
	if len(places) == 0 {
		return
	}
	var kept []chatLine
	for i, line := range s.Chat {
		if !slices.Contains(places, i) {
			kept = append(kept, line)
		}
	}
	s.Chat = kept
}
