package game

import "slices"

// avatars are the faces that a person may have. The client has a drawing of each. Unlike
// a badge, one may be worn by several people in a room.
var avatars = []string{
	"fox", "bear", "koala", "tiger", "lion", "monkey", "dog", "cow",
	"sheep", "penguin", "owl", "deer", "unicorn", "dragon", "axolotl", "bee",
	"alien", "ghost", "monster", "bun", "wizard", "pirate", "astronaut", "granny",
}

// An avatarName is one of the avatars, unless a client has made it up.
type avatarName string

// Choices returns the names of all avatars.
func (avatarName) Choices() []string { return avatars }

// avatarOnArrival never refuses, since the page that asks may be of a newer version.
// Someone who brings none gets one of those that the fewest here have.
func (s *State) avatarOnArrival(c Join, who *Profile, seed uint64) string {
	switch {
	case slices.Contains(avatars, c.Avatar):
		return c.Avatar
	case who.Avatar != "":
		return who.Avatar
	}
	first := seed % uint64(len(avatars))
	return s.RarestAvatar(slices.Concat(avatars[first:], avatars[:first]))
}

// RarestAvatar returns the first of these that the fewest in the room have.
func (s *State) RarestAvatar(among []string) string {
	wearers := map[string]int{}
	for _, p := range s.Players {
		wearers[p.Avatar]++
	}
	return slices.MinFunc(among, func(a, b string) int { return wearers[a] - wearers[b] })
}

// setAvatar is someone taking another avatar.
type setAvatar struct {
	Player PlayerID
	Avatar string
}

func (c setAvatar) Decide(s *State, _ Moment) ([]Fact, error) {
	switch p := s.Player(c.Player); {
	case p == nil:
		return nil, errNoPlayer
	case !slices.Contains(avatars, c.Avatar):
		return nil, BadRequest("There is no avatar %.40q.", c.Avatar)
	case p.Avatar == c.Avatar:
		return nil, nil
	}
	return []Fact{avatarSet(c)}, nil
}

type avatarSet struct {
	Player PlayerID `json:"player"`
	Avatar string   `json:"avatar"`
}

func (avatarSet) Type() string { return "avatarSet" }

func (f avatarSet) Apply(s *State, _ Time) error {
	return s.Update(f.Player, func(p *Player) { p.Avatar = f.Avatar })
}
