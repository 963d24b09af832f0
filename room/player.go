package room

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"
	"unicode/utf8"
)

// A PlayerID names a player in public.
type PlayerID string

const minToken, maxToken = 22, 128

// Identify returns the id of whoever holds a secret token. The id is a hash,
// so any instance can work it out and nobody can work back from it. An error
// is a [*Refusal].
func Identify(token string) (PlayerID, error) {
	if n := utf8.RuneCountInString(token); n < minToken || n > maxToken {
		return "", BadRequest("A token has %d to %d characters, and this one has %d.", minToken, maxToken, n)
	}
	sum := sha256.Sum256([]byte(token))
	return PlayerID("p" + base64.RawURLEncoding.EncodeToString(sum[:12])), nil
}

// profile is what everyone may know of a player.
type profile struct {
	ID        PlayerID `json:"id"`
	Name      string   `json:"name"`
	Score     int      `json:"score"` // pairs held in this round
	Wins      int      `json:"wins"`
	Connected bool     `json:"connected"`
	Ready     bool     `json:"ready"`
	Seat      int      `json:"seat"`  // rises in order of first arrival
	Badge     int      `json:"badge"` // picks a colour and a mark; unique in the room
}

type player struct {
	profile
	Conn    Conn `json:"conn"`             // the last to hold the seat
	LeftAt  Time `json:"leftAt,omitzero"`  // while not connected
	Benched bool `json:"benched,omitzero"` // away since before the deal, and so not listed
}

// player returns nil if id has no seat.
func (s *state) player(id PlayerID) *player {
	if i := slices.IndexFunc(s.Players, func(p *player) bool { return p.ID == id }); i >= 0 {
		return s.Players[i]
	}
	return nil
}

// update changes the player whom a fact names.
func (s *state) update(id PlayerID, change func(*player)) error {
	p := s.player(id)
	if p == nil {
		return fmt.Errorf("player %s has no seat", id)
	}
	change(p)
	return nil
}

// listed returns the players whom the room shows.
func (s *state) listed() []profile {
	list := make([]profile, 0, len(s.Players))
	for _, p := range s.Players {
		if !p.Benched {
			list = append(list, p.profile)
		}
	}
	return list
}

// Rename gives a player another name.
type Rename struct {
	Player PlayerID
	Name   string
}

func (c Rename) decide(s *state, _ moment) ([]fact, error) {
	p := s.player(c.Player)
	if p == nil {
		return nil, errNoPlayer
	}
	name, err := nameText.clean(c.Name)
	if err != nil || name == p.Name {
		return nil, err
	}
	return []fact{renamed{p.ID, name}}, nil
}

type renamed struct {
	Player PlayerID `json:"player"`
	Name   string   `json:"name"`
}

func (renamed) name() string { return "renamed" }

func (f renamed) apply(s *state, _ Time) error {
	return s.update(f.Player, func(p *player) { p.Name = f.Name })
}

// Ready tells the host whether a player is ready for the next round.
type Ready struct {
	Player PlayerID
	Ready  bool
}

func (c Ready) decide(s *state, _ moment) ([]fact, error) {
	p := s.player(c.Player)
	switch {
	case p == nil:
		return nil, errNoPlayer
	case !s.betweenRounds():
		return nil, errInProgress
	case p.Ready == c.Ready:
		return nil, nil
	}
	return []fact{readied(c)}, nil
}

type readied struct {
	Player PlayerID `json:"player"`
	Ready  bool     `json:"ready"`
}

func (readied) name() string { return "readied" }

func (f readied) apply(s *state, _ Time) error {
	return s.update(f.Player, func(p *player) { p.Ready = f.Ready })
}
