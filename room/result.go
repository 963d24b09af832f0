package room

import (
	"cmp"
	"slices"
)

// A standing repeats the player's name and badge so that a result still reads
// right after they have lost their seat.
type standing struct {
	Player PlayerID `json:"player"`
	Name   string   `json:"name"`
	Badge  int      `json:"badge"`
	Score  int      `json:"score"`
	Rank   int      `json:"rank"`
	Wins   int      `json:"wins"` // this round included
}

// result ends a round whose last pair lastTaker is taking. Everyone who shares
// the first rank has won.
func (s *state) result(lastTaker PlayerID) ended {
	players := s.listed()
	for i := range players {
		if players[i].ID == lastTaker {
			players[i].Score++
		}
	}
	standings := rank(players)
	for i := range standings {
		if standings[i].Rank == 1 {
			standings[i].Wins++
		}
	}
	return ended{Standings: standings}
}

func rank(players []profile) []standing {
	slices.SortStableFunc(players, func(a, b profile) int { return cmp.Compare(b.Score, a.Score) })
	standings := make([]standing, len(players))
	for i, p := range players {
		standings[i] = standing{p.ID, p.Name, p.Badge, p.Score, i + 1, p.Wins}
		if i > 0 && p.Score == players[i-1].Score {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings
}

// Stop is the host ending a round early. Nobody wins it, or a host could stop
// whenever they were ahead.
type Stop struct {
	Player PlayerID
}

func (c Stop) decide(s *state, _ moment) ([]fact, error) {
	switch {
	case c.Player != s.Host:
		return nil, errNotHost
	case s.Phase != playing:
		return nil, errNotPlaying
	}
	return []fact{ended{Standings: rank(s.listed()), Stopped: true}}, nil
}

type ended struct {
	Standings []standing `json:"standings"`
	Stopped   bool       `json:"stopped"`
}

func (ended) name() string { return "finished" }

func (f ended) apply(s *state, at Time) error {
	s.Phase = finished
	s.Round.EndedAt, s.Round.Standings, s.Round.Stopped = at, f.Standings, f.Stopped
	for _, st := range f.Standings {
		if err := s.update(st.Player, func(p *player) { p.Wins = st.Wins }); err != nil {
			return err
		}
	}
	return nil
}
