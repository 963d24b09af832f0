package game

import (
	"cmp"
	"slices"
	"time"

	"lianlian/room/internal/club"
)

// An Outcome is a round's result. It is decided once, and holds all that is shown of
// it, so that it doesn't change with who is in the room afterwards.
type Outcome struct {
	Standings []Standing `json:"standings,omitzero"`
	Stopped   bool       `json:"stopped"`
	TimeUp    bool       `json:"timeUp,omitzero"`

	// Winners is empty if nobody won, and nil only in a result that format 1 stored.
	Winners   []PlayerID `json:"winners,omitzero"`
	Champions []PlayerID `json:"champions,omitempty"` // who have just taken the series
	Length    int64      `json:"length,omitzero"`     // in milliseconds, unless it was stopped
	Replay    string     `json:"replay,omitzero"`     // its id
	ClubNews  *club.News `json:"clubNews,omitzero"`
	Review    []Snag     `json:"review,omitempty"` // with a pack of words
	Fields    Fields     `json:",embed"`
}

// A Standing is one player's line of a result.
type Standing struct {
	Player  PlayerID `json:"player"`
	Name    string   `json:"name"`
	Badge   int      `json:"badge"`
	Avatar  string   `json:"avatar,omitzero"`
	Bot     string   `json:"bot,omitzero"`
	Removed bool     `json:"removed,omitzero"`
	Score   int      `json:"score"`
	Time    int64    `json:"time,omitzero"` // in milliseconds, to clear their own board
	Streak  int      `json:"streak"`
	Rank    int      `json:"rank"`
	Wins    int      `json:"wins"`             // this round included
	Missed  []int    `json:"missed,omitempty"` // entries of a pack
	Slow    []int    `json:"slow,omitempty"`   // the same, the slowest first
	Fields  Fields   `json:",embed"`
}

// A Result is what outlives a room of one of its rounds.
type Result struct {
	// ReplayID is a hash of Replay, which is JSON. So instances that end a round at
	// the same moment store one replay between them.
	ReplayID string
	Replay   []byte

	// These are set if the round was a first attempt at a challenge, and cleared its board.
	Day       string // if that is the server's daily board
	Player    PlayerID
	Name      string
	Time      time.Duration
	Challenge string // its id, which for that board is the day
	Avatar    string
	Pace      []int64 // when each pair was taken, in milliseconds
}

// A Side wins or loses as one: a team, or else one player.
type Side struct {
	Team    int
	members []*Profile // the most pairs first
	Merit   int64
	Rank    int
}

// Contestants returns everyone who has a place in the round's result, in order of seat.
// Pairs from a game's earlier rounds count, though their player missed the last deal.
func (s *State) Contestants() (all []*Profile) {
	for p := range s.Those(func(p *Player) bool { return p.Listed() && s.RoundMode().Plays(s, &p.Profile) || s.holdsPairs(p) }) {
		all = append(all, &p.Profile)
	}
	for i := range s.Round.Removed {
		all = append(all, &s.Round.Removed[i])
	}
	slices.SortFunc(all, func(p, q *Profile) int { return p.Seat - q.Seat })
	return all
}

// Sides returns the round's sides, the best first. Equals share a rank.
func (s *State) Sides() (sides []*Side) {
	for _, p := range s.Contestants() {
		team := s.RoundMode().TeamOf(s, p)
		i := slices.IndexFunc(sides, func(other *Side) bool { return team != 0 && other.Team == team })
		if i < 0 {
			i, sides = len(sides), append(sides, &Side{Team: team})
		}
		sides[i].members = append(sides[i].members, p)
		sides[i].Merit += s.RoundMode().Merit(s, p)
	}
	slices.SortStableFunc(sides, func(a, b *Side) int { return cmp.Or(cmp.Compare(b.Merit, a.Merit), a.Team-b.Team) })
	for i, this := range sides {
		slices.SortStableFunc(this.members, func(p, q *Profile) int { return q.Score - p.Score })
		this.Rank = 1 + slices.IndexFunc(sides[:i+1], func(other *Side) bool { return other.Merit == this.Merit })
	}
	return sides
}

// hasWinner reports whether those who rank first have won. They haven't with no pair.
// Nor does anyone win in the place of a side that the host removed.
func hasWinner(sides []*Side) bool {
	if len(sides) == 0 || sides[0].Merit == 0 {
		return false
	}
	return !slices.ContainsFunc(sides, func(this *Side) bool {
		return this.Rank == 1 && !slices.ContainsFunc(this.members, func(p *Profile) bool { return !p.Removed })
	})
}

// Result ranks the sides. If the round counts, all that share the first rank have won it.
func (s *State) Result(why Ending, counts bool) Ended {
	o := Outcome{
		Standings: []Standing{}, Winners: []PlayerID{},
		Stopped: why == Stopped, TimeUp: why == TimeUp, Length: s.Round.length(why),
	}
	sides := s.Sides()
	counts = counts && hasWinner(sides)
	for _, this := range sides {
		for _, p := range this.members {
			st := s.StandingOf(p, this.Rank)
			if counts && this.Rank == 1 && !p.Removed {
				st.Wins, o.Winners = st.Wins+1, append(o.Winners, p.ID)
			}
			o.Standings = append(o.Standings, st)
		}
	}
	o.Crown(s.Round.Series)
	return Ended{Outcome: o}
}

// StandingOf returns a player's line of this round's result.
func (s *State) StandingOf(p *Profile, rank int) Standing {
	return Standing{
		Player: p.ID, Name: p.Name, Badge: p.Badge, Avatar: p.Avatar, Bot: p.Bot, Removed: p.Removed,
		Score: p.Score, Time: s.Round.timeOf(p), Streak: s.Round.Moves.longestStreak(p.ID),
		Rank: rank, Wins: p.Wins, Fields: p.Fields.OfStanding(s.Round.Mode),
	}
}

// Ended gives a round its result.
type Ended struct {
	Outcome
	Record    Result      `json:"-"` // which is stored apart
	ClubEntry *club.Entry `json:"clubEntry,omitzero" secret:"true"`
}

func (Ended) Type() string { return "finished" }

func (f Ended) Apply(s *State, at Time) error {
	if s.Round.Number == 0 {
		return errNoRound
	}
	s.enter(Finished)
	s.Round.EndedAt, s.Round.Outcome, s.Round.Removed = at, f.Outcome, nil
	if s.showIsRunning() {
		s.carryReview(true)
	}
	if !s.RoundMode().Unhurried {
		s.Round.Moves = nil // the replay has them, and nothing can go back to them
	}
	if f.ClubEntry != nil {
		s.setRecord(s.Club.Record.After(*f.ClubEntry))
	}
	for _, st := range f.Standings {
		if st.Removed {
			continue
		}
		if err := s.Update(st.Player, func(p *Player) { p.Wins = st.Wins }); err != nil {
			return err
		}
	}
	return nil
}
