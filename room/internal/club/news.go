package club

import "slices"

// News is what a round changed, for its result to show.
type News struct {
	Ratings []Movement `json:"ratings"` // in this month's table; none if the round was not rated

	// These have taken the top of a table for themselves.
	Leader        string `json:"leader,omitzero"`
	AllTimeLeader string `json:"allTimeLeader,omitzero"`

	Broken []Best `json:"records,omitempty"`
}

// A Movement is a member's new rating.
type Movement struct {
	Player string `json:"player"`
	Rating int    `json:"rating"`
	Gain   int    `json:"gain"`
}

// NewsOf returns what an entry changes.
func (r Record) NewsOf(e Entry) News {
	before, after := r.In(e.Month), r.After(e)
	news := News{Ratings: []Movement{}, Leader: newLeader(before, after, thisMonth), AllTimeLeader: newLeader(before, after, allTime)}
	for _, share := range e.Shares {
		if share.Rank != 0 {
			now := share.Month.Points()
			news.Ratings = append(news.Ratings, Movement{share.Player, now, now - before.Member(share.Player).Month.skill().Points()})
		}
	}
	// The first of its kind has broken nothing.
	news.Broken = slices.DeleteFunc(slices.Clone(e.Bests), func(b Best) bool { return r.best(b.Kind) == 0 })
	return news
}

func newLeader(before, after Record, in table) string {
	was, is := before.leaders(in), after.leaders(in)
	if len(is) != 1 || len(was) == 1 && was[0].ID == is[0].ID {
		return ""
	}
	return is[0].ID
}
