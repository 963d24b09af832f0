package game

import (
	"slices"
	"time"

	"lianlian/engine"
)

// With own boards each player has a copy of the deal, and the first to clear theirs wins.

const (
	// MinLastCall is the least that the rest get to finish in. Otherwise it is twice the winner's time.
	MinLastCall = time.Minute

	// ReturnGrace is how long the others wait for someone who has dropped.
	ReturnGrace = 15 * time.Second
)

// OwnerOf returns whose board a player's moves are on, which is nobody if it is everyone's.
func (s *State) OwnerOf(id PlayerID) PlayerID {
	if s.RoundMode().OwnBoards {
		return id
	}
	return ""
}

// A placement is a board in a tenth of the space: the id of the tile in each cell, in
// reading order, or 0. The deal has their kinds.
type placement []engine.TileID

// placements returns the boards that a player hears of.
func (s *State) placements(you PlayerID) map[PlayerID]placement {
	all, inCrowd := map[PlayerID]placement{}, s.RoundMode().Crowd != nil
	for id, board := range s.Round.Copies {
		if inCrowd && id != you {
			continue
		}
		rows, cols := board.Size()
		all[id] = make(placement, rows*cols)
		for t := range board.Tiles() {
			all[id][(t.Row-1)*cols+t.Col-1] = t.ID
		}
	}
	return all
}

func (s *State) clearing(p *Player, own, now Time) Cleared {
	return Cleared{p.ID, s.lastCall(now), s.Round.TimeAt(own)}
}

// lastCall returns when the rest must have cleared their boards, now that someone has. In a crowd
// the quickest is far ahead of most, so only the time limit holds.
func (s *State) lastCall(now Time) Time {
	call := now.Add(max(2*now.Sub(s.Round.StartedAt), MinLastCall))
	if s.Round.EndsAt != 0 && (s.Round.EndsAt < call || s.RoundMode().Crowd != nil) {
		return s.Round.EndsAt
	}
	return call
}

// AllClearedAt waits for every person who is still playing, and so long for one who has dropped. It
// waits for bots only if they are all that there is to watch.
func (s *State) AllClearedAt(grace time.Duration) (at Time, done bool) {
	people, botsPlaying := 0, false
	for p := range s.Playing() {
		if p.Bot == "" {
			people++
		}
		switch {
		case p.ClearedAt != 0:
			done = true
		case p.Bot != "":
			botsPlaying = true
		case p.Connected:
			return 0, false
		default:
			at = max(at, p.LeftAt.Add(grace))
		}
	}
	return at, done && (people > 0 || !botsPlaying)
}

// firstClearedAt returns 0 unless someone has cleared their own board.
func (s *State) firstClearedAt() (first Time) {
	for _, p := range s.Contestants() {
		if p.ClearedAt != 0 && (first == 0 || p.ClearedAt < first) {
			first = p.ClearedAt
		}
	}
	return first
}

// firstFinishFinalAt returns when nobody further from the server can still turn out
// to have cleared their board sooner.
func (s *State) firstFinishFinalAt() Time {
	racing := func(p *Player) bool { return p.Listed() && p.here() && p.ClearedAt == 0 }
	if first := s.firstClearedAt(); first != 0 && slices.ContainsFunc(s.Players, racing) {
		return first.Add(PhotoWindow)
	}
	return 0
}

// Cleared says that a player has emptied their own board, and when the rest must have.
type Cleared struct {
	Player PlayerID `json:"player"`
	EndsAt Time     `json:"endsAt,omitzero"`
	Time   int64    `json:"time,omitzero"` // in milliseconds, by their own time
}

func (Cleared) Type() string { return "cleared" }

func (f Cleared) Apply(s *State, at Time) error {
	s.Round.EndsAt = f.EndsAt
	return s.Update(f.Player, func(p *Player) { p.ClearedAt, p.Time = at, f.Time })
}
