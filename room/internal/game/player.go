package game

import (
	"fmt"
	"iter"
	"slices"
)

// A PlayerID names a player in public.
type PlayerID string

// A Player is anyone whom the room knows: a person who plays or watches, or a bot.
type Player struct {
	Profile
	Conn     Conn `json:"conn,omitzero"`    // the last to hold the seat
	LeftAt   Time `json:"leftAt,omitzero"`  // while not connected, or silent
	Benched  bool `json:"benched,omitzero"` // away since before the deal
	Watching bool `json:"watching,omitzero"`
	StoodUp  bool `json:"stoodUp,omitzero"` // gave up a seat to watch
	ReadyAt  Time `json:"readyAt,omitzero"` // while they are ready

	Language  string `json:"language,omitzero"`  // for a name that is handed out; empty for English
	NameFixed bool   `json:"nameFixed,omitzero"` // by the admin, so that nobody in the room can change it

	IdleSince Time `json:"idleSince,omitzero"` // when their search for a pair began

	// These are for the review of a pack of words, which covers all the levels of a game.
	Missed   []int    `json:"missed,omitempty"`   // the entries that they have mismatched
	Searches searches `json:"searches,omitempty"` // on the levels before this one
}

// Listed reports whether the room shows p among its players, and ranks them.
func (p *Player) Listed() bool { return !p.Benched && !p.Watching }

// here reports whether p is a person with the room open.
func (p *Player) here() bool { return p.Connected && p.Bot == "" }

// reachable reports whether p is a person who would see the room change.
func (p *Player) reachable() bool { return p.here() && !p.Silent }

// isOn reports whether conn holds the seat of p, who may be nil.
func (p *Player) isOn(conn Conn) bool { return p != nil && p.Connected && p.Conn == conn }

// score gives p a pair, which ends their search for one.
func (p *Player) score(at Time) { p.Score, p.Hint, p.IdleSince = p.Score+1, nil, at }

// Attended reports whether any person has the room open.
func (s *State) Attended() bool { return slices.ContainsFunc(s.Players, (*Player).here) }

// Player returns nil if the room doesn't know id.
func (s *State) Player(id PlayerID) *Player {
	if i := slices.IndexFunc(s.Players, func(p *Player) bool { return p.ID == id }); i >= 0 {
		return s.Players[i]
	}
	return nil
}

// Update changes the player whom a fact names.
func (s *State) Update(id PlayerID, change func(*Player)) error {
	p := s.Player(id)
	if p == nil {
		return fmt.Errorf("player %s has no seat", id)
	}
	change(p)
	return nil
}

// Seated refuses anyone who is not one of the listed players.
func (s *State) Seated(id PlayerID) (*Player, error) {
	switch p := s.Player(id); {
	case p != nil && p.Watching:
		return nil, errWatching
	case p == nil || p.Benched:
		return nil, errNoPlayer
	default:
		return p, nil
	}
}

// playerInRound also refuses a player while no round is being played.
func (s *State) playerInRound(id PlayerID) (*Player, error) {
	p, err := s.Seated(id)
	switch {
	case err != nil:
		return nil, err
	case s.Phase != Playing:
		return nil, ErrNotPlaying
	case !s.RoundMode().Plays(s, &p.Profile):
		return nil, errSittingOut
	case s.Round.PausedAt != 0:
		return nil, errPaused
	}
	return p, nil
}

// PlayerAtBoard also refuses a player once their board is empty.
func (s *State) PlayerAtBoard(id PlayerID) (*Player, error) {
	p, err := s.playerInRound(id)
	if err == nil && s.Round.BoardOf(id).Len() == 0 {
		return nil, ErrNotPlaying
	}
	return p, err
}

// Listed yields the players whom the room shows, and ranks.
func (s *State) Listed() iter.Seq[*Player] { return s.Those((*Player).Listed) }

// Playing yields those of them who have a part in the round.
func (s *State) Playing() iter.Seq[*Player] {
	mode := s.RoundMode()
	return s.Those(func(p *Player) bool { return p.Listed() && mode.Plays(s, &p.Profile) })
}

// Present yields the listed players who are connected.
func (s *State) Present() iter.Seq[*Player] {
	return s.Those(func(p *Player) bool { return p.Listed() && p.Connected })
}

// Those yields the players, bots and spectators that are wanted, in order of first arrival.
func (s *State) Those(wanted func(*Player) bool) iter.Seq[*Player] {
	return func(yield func(*Player) bool) {
		for _, p := range s.Players {
			if wanted(p) && !yield(p) {
				return
			}
		}
	}
}
