package room

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"iter"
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
	ID   PlayerID `json:"id"`
	Name string   `json:"name"`
	progress
	Wins      int    `json:"wins"`
	Connected bool   `json:"connected"`
	Ready     bool   `json:"ready"`
	Seat      int    `json:"seat"`         // rises in order of first arrival
	Badge     int    `json:"badge"`        // picks a colour and a mark; no other player has it
	Bot       string `json:"bot,omitzero"` // its level
	Team      int    `json:"team,omitzero"`
	Screen    [2]int `json:"screen,omitzero"`
}

// progress is the part of a profile that starts again with each round.
type progress struct {
	Score     int   `json:"score"`            // pairs held in this round
	Carried   int   `json:"carried,omitzero"` // and in co-op's earlier levels
	WaitUntil Time  `json:"waitUntil,omitzero"`
	Hint      *pair `json:"hint,omitzero"`
	ClearedAt Time  `json:"clearedAt,omitzero"`
}

// A player is anyone whom the room knows: a person who plays or watches, or a bot.
type player struct {
	profile
	Conn     Conn `json:"conn,omitzero"`    // the last to hold the seat
	LeftAt   Time `json:"leftAt,omitzero"`  // while not connected
	Benched  bool `json:"benched,omitzero"` // away since before the deal
	Watching bool `json:"watching,omitzero"`
	Pinned   bool `json:"pinned,omitzero"` // to their team, which was chosen

	IdleSince Time `json:"idleSince,omitzero"` // when their search for a pair began
	Aim       aim  `json:"aim,omitzero"`
	Waits     int  `json:"waits,omitzero"` // as the leader, in this round
}

func (p *player) listed() bool { return !p.Benched && !p.Watching }

// here reports whether p is a person with the room open.
func (p *player) here() bool { return p.Connected && p.Bot == "" }

func (s *state) attended() bool { return slices.ContainsFunc(s.Players, (*player).here) }

// player returns nil if the room doesn't know id.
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

// seated refuses anyone who is not one of the listed players.
func (s *state) seated(id PlayerID) (*player, error) {
	switch p := s.player(id); {
	case p != nil && p.Watching:
		return nil, errWatching
	case p == nil || p.Benched:
		return nil, errNoPlayer
	default:
		return p, nil
	}
}

// playerInRound also refuses a player while no round is being played.
func (s *state) playerInRound(id PlayerID) (*player, error) {
	p, err := s.seated(id)
	switch {
	case err != nil:
		return nil, err
	case s.Phase != playing:
		return nil, errNotPlaying
	case s.Round.PausedAt != 0:
		return nil, errPaused
	}
	return p, nil
}

// playerAtBoard also refuses a player once the board is empty.
func (s *state) playerAtBoard(id PlayerID) (*player, error) {
	p, err := s.playerInRound(id)
	if err == nil && s.Round.Board.Len() == 0 {
		return nil, errNotPlaying
	}
	return p, err
}

// listed yields the players whom the room shows, and ranks.
func (s *state) listed() iter.Seq[*player] { return s.those((*player).listed) }

// present yields those of them who are connected.
func (s *state) present() iter.Seq[*player] {
	return s.those(func(p *player) bool { return p.listed() && p.Connected })
}

func (s *state) those(wanted func(*player) bool) iter.Seq[*player] {
	return func(yield func(*player) bool) {
		for _, p := range s.Players {
			if wanted(p) && !yield(p) {
				return
			}
		}
	}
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
	p, err := s.seated(c.Player)
	switch {
	case err != nil:
		return nil, err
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
