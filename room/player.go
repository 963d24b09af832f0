package room

import (
	"fmt"
	"iter"
	"slices"
)

// A player is anyone whom the room knows: a person who plays or watches, or a bot.
type player struct {
	profile
	Conn     Conn `json:"conn,omitzero"`    // the last to hold the seat
	LeftAt   Time `json:"leftAt,omitzero"`  // while not connected, or silent
	Benched  bool `json:"benched,omitzero"` // away since before the deal
	Watching bool `json:"watching,omitzero"`
	Pinned   bool `json:"pinned,omitzero"`  // to their team, which was chosen
	StoodUp  bool `json:"stoodUp,omitzero"` // gave up a seat to watch
	ReadyAt  Time `json:"readyAt,omitzero"` // while they are ready

	IdleSince Time `json:"idleSince,omitzero"` // when their search for a pair began
	Aim       aim  `json:"aim,omitzero"`
	Waits     int  `json:"waits,omitzero"` // as the leader, in this round
}

func (p *player) listed() bool { return !p.Benched && !p.Watching }

// here reports whether p is a person with the room open.
func (p *player) here() bool { return p.Connected && p.Bot == "" }

// reachable reports whether p is a person who would see the room change.
func (p *player) reachable() bool { return p.here() && !p.Silent }

// isOn reports whether conn holds the seat of p, who may be nil.
func (p *player) isOn(conn Conn) bool { return p != nil && p.Connected && p.Conn == conn }

// score gives p a pair, which ends their search for one.
func (p *player) score(at, waitUntil Time) {
	p.Score++
	if waitUntil != 0 {
		p.Waits++
	}
	p.WaitUntil, p.Hint, p.IdleSince, p.Aim = waitUntil, nil, at, aim{}
}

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
