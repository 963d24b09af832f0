package room

import (
	"cmp"
	"slices"
)

// An ending is why a round is over.
type ending int

const (
	playedOut ending = iota
	timeUp
	stopped
)

type outcome struct {
	Standings []standing `json:"standings,omitzero"`
	Stopped   bool       `json:"stopped"`
	TimeUp    bool       `json:"timeUp,omitzero"`
	Champions []PlayerID `json:"champions,omitempty"` // who have just taken the series
	Replay    string     `json:"replay,omitzero"`     // its id
}

// A standing repeats what is shown of the player, so that a result still reads
// right after they have lost their seat.
type standing struct {
	Player  PlayerID `json:"player"`
	Name    string   `json:"name"`
	Badge   int      `json:"badge"`
	Bot     string   `json:"bot,omitzero"`
	Team    int      `json:"team,omitzero"`
	Score   int      `json:"score"`
	Carried int      `json:"carried,omitzero"`
	Time    int64    `json:"time,omitzero"` // in milliseconds, to clear their own board
	Streak  int      `json:"streak"`
	Rank    int      `json:"rank"`
	Wins    int      `json:"wins"` // this round included
}

// resultDue is the timer that ends a round, once no photo finish can change it.
func (s *state) resultDue() (Time, bool) {
	if s.Phase != playing {
		return 0, false
	}
	at, done := s.Round.mode().doneAt(s)
	if deadline := s.Round.EndsAt; deadline != 0 && (!done || deadline < at) {
		at, done = deadline, true
	}
	if !done {
		return 0, false
	}
	return max(at, s.settledAt()), true
}

// Settling reports whether a round has been played out, and still awaits its result.
func (r *Room) Settling() bool {
	s := &r.state
	if s.Phase != playing {
		return false
	}
	_, done := s.Round.mode().doneAt(s)
	return done
}

func (s *state) finish(m moment) ([]fact, error) { return s.end(timeUp, m.now), nil }

// end concludes the round for the reason given, unless it has been played out.
func (s *state) end(why ending, now Time) []fact {
	mode := s.Round.mode()
	if at, done := mode.doneAt(s); done && at <= now {
		why = playedOut
	}
	conclusion := mode.conclude(s, why, now)
	if result, over := conclusion.(ended); over {
		conclusion = s.withResult(result)
	}
	return []fact{conclusion}
}

// result ranks the players. If the round counts, all who share the first rank
// have won it, unless that is with nothing.
func (s *state) result(why ending, counts bool) ended {
	// Pairs from earlier co-op levels count, though their player missed the last deal.
	players := slices.Collect(s.those(func(p *player) bool { return p.listed() || p.Carried > 0 }))
	merit := map[*player]int64{}
	for _, p := range players {
		merit[p] = s.Round.mode().merit(s, p)
	}
	slices.SortStableFunc(players, func(p, q *player) int {
		return cmp.Or(cmp.Compare(merit[q], merit[p]), cmp.Compare(s.teamOf(p), s.teamOf(q)), cmp.Compare(q.Score, p.Score))
	})

	o := outcome{Standings: make([]standing, len(players)), Stopped: why == stopped, TimeUp: why == timeUp}
	rank, sides := 0, 0
	for i, p := range players {
		if i == 0 || s.teamOf(p) == 0 || s.teamOf(p) != s.teamOf(players[i-1]) {
			sides++
		}
		if i == 0 || merit[p] != merit[players[i-1]] {
			rank = sides
		}
		o.Standings[i] = s.standingOf(p, rank)
		if counts && rank == 1 && merit[p] > 0 {
			o.Standings[i].Wins++
			if o.Standings[i].Wins == s.Round.Series {
				o.Champions = append(o.Champions, p.ID)
			}
		}
	}
	return ended{outcome: o}
}

func (s *state) standingOf(p *player, rank int) standing {
	st := standing{
		Player: p.ID, Name: p.Name, Badge: p.Badge, Bot: p.Bot, Team: s.teamOf(p),
		Score: p.Score, Carried: p.Carried, Streak: s.Round.Moves.longestStreak(p.ID), Rank: rank, Wins: p.Wins,
	}
	if p.ClearedAt != 0 {
		st.Time = p.ClearedAt.Sub(s.Round.StartedAt).Milliseconds()
	}
	return st
}

// beginsSeries reports whether the tally of wins starts again with a round.
func (s *state) beginsSeries(t terms) bool { return t.Series > 0 && !s.inSeries() }

// inSeries reports whether the next round carries a series on.
func (s *state) inSeries() bool {
	return s.Round.Series > 0 && s.Round.Series == s.Settings.Series && len(s.Round.Outcome.Champions) == 0
}

type ended struct {
	outcome
	result Result // which is neither stored here nor sent
}

func (ended) name() string { return "finished" }

func (f ended) apply(s *state, at Time) error {
	s.enter(finished)
	s.Round.EndedAt, s.Round.Outcome = at, f.outcome
	if !s.Round.mode().unhurried {
		s.Round.Moves = nil // the replay has them, and nothing can go back to them
	}
	for _, st := range f.Standings {
		if err := s.update(st.Player, func(p *player) { p.Wins = st.Wins }); err != nil {
			return err
		}
	}
	return nil
}
