package room

import (
	"cmp"
	"slices"
)

// An outcome is a round's result. It is decided once, and holds all that is shown of
// it, so that it doesn't change with who is in the room afterwards.
type outcome struct {
	Standings []standing `json:"standings,omitzero"`
	Stopped   bool       `json:"stopped"`
	TimeUp    bool       `json:"timeUp,omitzero"`

	// Winners is empty if nobody won, and nil only in a result that format 1 stored.
	Winners   []PlayerID     `json:"winners,omitzero"`
	Teams     []teamStanding `json:"teamStandings,omitempty"`
	Champions []PlayerID     `json:"champions,omitempty"`    // who have just taken the series
	Length    int64          `json:"length,omitzero"`        // in milliseconds, unless it was stopped
	Levels    int            `json:"levelsCleared,omitzero"` // in co-op
	Replay    string         `json:"replay,omitzero"`        // its id
}

type standing struct {
	Player  PlayerID `json:"player"`
	Name    string   `json:"name"`
	Badge   int      `json:"badge"`
	Bot     string   `json:"bot,omitzero"`
	Removed bool     `json:"removed,omitzero"`
	Team    int      `json:"team,omitzero"`
	Score   int      `json:"score"`
	Carried int      `json:"carried,omitzero"`
	Time    int64    `json:"time,omitzero"` // in milliseconds, to clear their own board
	Streak  int      `json:"streak"`
	Rank    int      `json:"rank"`
	Wins    int      `json:"wins"` // this round included
}

type teamStanding struct {
	Team  int `json:"team"`
	Score int `json:"score"`
	Rank  int `json:"rank"`
}

// A side wins or loses as one: a team, or else one player.
type side struct {
	team    int
	members []*profile // the most pairs first
	merit   int64
	rank    int
}

// contestants returns everyone who has a place in the round's result, in order of seat.
// Pairs from earlier co-op levels count, though their player missed the last deal.
func (s *state) contestants() (all []*profile) {
	for p := range s.those(func(p *player) bool { return p.listed() || p.Carried > 0 }) {
		all = append(all, &p.profile)
	}
	for i := range s.Round.Removed {
		all = append(all, &s.Round.Removed[i])
	}
	slices.SortFunc(all, func(p, q *profile) int { return p.Seat - q.Seat })
	return all
}

// sides returns the round's sides, the best first. Equals share a rank.
func (s *state) sides() (sides []*side) {
	for _, p := range s.contestants() {
		team := s.teamOf(p)
		i := slices.IndexFunc(sides, func(other *side) bool { return team != 0 && other.team == team })
		if i < 0 {
			i, sides = len(sides), append(sides, &side{team: team})
		}
		sides[i].members = append(sides[i].members, p)
		sides[i].merit += s.Round.mode().merit(s, p)
	}
	slices.SortStableFunc(sides, func(a, b *side) int { return cmp.Or(cmp.Compare(b.merit, a.merit), a.team-b.team) })
	for i, this := range sides {
		slices.SortStableFunc(this.members, func(p, q *profile) int { return q.Score - p.Score })
		this.rank = 1 + slices.IndexFunc(sides[:i+1], func(other *side) bool { return other.merit == this.merit })
	}
	return sides
}

// hasWinner reports whether those who rank first have won. They haven't with no pair, or
// as the only team. Nor does anyone win in the place of a side that the host removed.
func hasWinner(sides []*side) bool {
	if len(sides) == 0 || sides[0].merit == 0 || len(sides) == 1 && sides[0].team != 0 {
		return false
	}
	return !slices.ContainsFunc(sides, func(this *side) bool {
		return this.rank == 1 && !slices.ContainsFunc(this.members, func(p *profile) bool { return !p.Removed })
	})
}

// result ranks the sides. If the round counts, all that share the first rank have won it.
func (s *state) result(why ending, counts bool) ended {
	f := ended{TeamWins: s.teamWins(), outcome: outcome{
		Standings: []standing{}, Winners: []PlayerID{},
		Stopped: why == stopped, TimeUp: why == timeUp, Length: s.Round.length(why),
	}}
	sides := s.sides()
	counts = counts && hasWinner(sides)
	for _, this := range sides {
		s.place(this, counts && this.rank == 1, &f)
	}
	return f
}

// place adds a side to a result.
func (s *state) place(this *side, won bool, f *ended) {
	// In a series of teams the wins are the team's, whoever is on it.
	teamsWins := this.team != 0 && f.TeamWins != nil
	if teamsWins && won {
		f.TeamWins[this.team-1]++
	}
	if this.team != 0 {
		f.Teams = append(f.Teams, teamStanding{this.team, int(this.merit), this.rank})
	}
	for _, p := range this.members {
		st, wins := s.standingOf(p, this.rank), won && !p.Removed
		if teamsWins {
			st.Wins = f.TeamWins[this.team-1]
		} else if wins {
			st.Wins++
		}
		if wins {
			f.Winners = append(f.Winners, p.ID)
		}
		if wins && s.Round.Series > 0 && st.Wins >= s.Round.Series {
			f.Champions = append(f.Champions, p.ID)
		}
		f.Standings = append(f.Standings, st)
	}
}

func (s *state) standingOf(p *profile, rank int) standing {
	return standing{
		Player: p.ID, Name: p.Name, Badge: p.Badge, Bot: p.Bot, Removed: p.Removed, Team: s.teamOf(p),
		Score: p.Score, Carried: p.Carried, Time: s.Round.timeOf(p), Streak: s.Round.Moves.longestStreak(p.ID),
		Rank: rank, Wins: p.Wins,
	}
}

type ended struct {
	outcome
	TeamWins []int  `json:"teamWins,omitempty"`
	result   Result // which is neither stored here nor sent
}

func (ended) name() string { return "finished" }

func (f ended) apply(s *state, at Time) error {
	s.enter(finished)
	s.Round.EndedAt, s.Round.Outcome, s.Round.TeamWins, s.Round.Removed = at, f.outcome, f.TeamWins, nil
	if !s.Round.mode().unhurried {
		s.Round.Moves = nil // the replay has them, and nothing can go back to them
	}
	for _, st := range f.Standings {
		if st.Removed {
			continue
		}
		if err := s.update(st.Player, func(p *player) { p.Wins = st.Wins }); err != nil {
			return err
		}
	}
	return nil
}
