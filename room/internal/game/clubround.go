package game

import (
	"slices"

	"lianlian/room/internal/club"
)

// newMembers returns those at a deal who join the club by it. In one that is full or closed they play as guests.
func (s *State) newMembers() (ids []PlayerID) {
	if s.Club == nil || s.Club.MembersOnly {
		return nil
	}
	for p := range s.Present() {
		if p.Bot == "" && !s.Club.hasMember(p.ID) && len(s.Club.Record.Members)+len(ids) < club.MaxMembers {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// entrantsWith returns those for whom a club's next result counts, once these have been dealt to.
// A game of several deals has one result.
func (s *State) entrantsWith(dealtTo []PlayerID) []PlayerID {
	if s.Club == nil {
		return nil
	}
	if !s.Round.Open() {
		return dealtTo
	}
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(s.Round.Entrants, dealtTo))))
}

// enterInClub adds to a result what it does to the club's record.
func (s *State) enterInClub(f Ended, now Time) Ended {
	if s.Club == nil {
		return f
	}
	played := club.Played{
		Round: club.Round{At: int64(now), Mode: s.Round.Mode, Players: len(f.Standings), Stopped: f.Stopped, Replay: f.Replay},
		Month: s.Club.monthAt(now), Length: f.Length, Made: s.Settings.OwnBoard || s.Settings.Outline != nil || s.Settings.Pack != "",
	}
	for _, st := range f.Standings {
		played.Results = append(played.Results, club.Result{
			Player: string(st.Player), Counts: slices.Contains(s.Round.Entrants, st.Player), Removed: st.Removed,
			Won: slices.Contains(f.Winners, st.Player), Rank: st.Rank, Team: s.RoundMode().TeamOf(s, &Profile{Fields: st.Fields}),
			Pairs: st.Score, Streak: st.Streak, Time: st.Time,
		})
	}
	for _, id := range s.Round.Entrants {
		if !slices.ContainsFunc(f.Standings, func(st Standing) bool { return st.Player == id }) {
			played.Results = append(played.Results, club.Result{Player: string(id), Counts: true, Removed: true})
		}
	}
	entry := s.Club.Record.Judge(played)
	f.ClubEntry, f.ClubNews = &entry, new(s.Club.Record.NewsOf(entry))
	return f
}
