package club

import "cmp"

// A table picks a member's line of it.
type table func(*Member) tally

func allTime(m *Member) tally   { return m.AllTime }
func thisMonth(m *Member) tally { return m.Month }

// compare is positive if t stands above other: by rating, and then by wins.
func (t tally) compare(other tally) int {
	return cmp.Or(t.Skill.Points()-other.Skill.Points(), t.Wins-other.Wins)
}

// leaders returns those who share the top of a table. There is none until a round is rated.
func (r Record) leaders(in table) (top []*Member) {
	for _, m := range r.Members {
		switch {
		case !in(m).rated():
		case top == nil || in(m).compare(in(top[0])) > 0:
			top = []*Member{m}
		case in(m).compare(in(top[0])) == 0:
			top = append(top, m)
		}
	}
	return top
}

// A Line is a member's line of a table, as players see it. It has no rating or rank until a
// round is rated for them.
type Line struct {
	Rounds int `json:"rounds"`
	Wins   int `json:"wins"`
	Rating int `json:"rating,omitzero"`
	Rank   int `json:"rank,omitzero"`
}

func (r Record) lineOf(m *Member, in table) Line {
	own := in(m)
	if !own.rated() {
		return Line{Rounds: own.Rounds, Wins: own.Wins}
	}
	rank := 1
	for _, other := range r.Members {
		if in(other).rated() && in(other).compare(own) > 0 {
			rank++
		}
	}
	return Line{own.Rounds, own.Wins, own.Skill.Points(), rank}
}

// A Standing is a member's lines of both tables.
type Standing struct {
	Person
	Line       // for all time
	Month Line `json:"month"`
}

// A Summary is a record as players see it, without who has beaten whom.
type Summary struct {
	Month     string        `json:"month"`
	Rounds    int           `json:"rounds"`
	Members   []Standing    `json:"members"`
	Bests     []Best        `json:"records"`
	Champions []Champion    `json:"champions"`
	Recent    []Round       `json:"recent"`
	Restored  []Restoration `json:"restored"`
}

// Summary returns the record as it stands in a month.
func (r Record) Summary(month string) Summary {
	r = r.In(month)
	s := Summary{
		Month: r.Month, Rounds: r.Rounds, Members: []Standing{}, Bests: append([]Best{}, r.Bests...),
		Champions: append([]Champion{}, r.Champions...), Recent: append([]Round{}, r.Recent...), Restored: append([]Restoration{}, r.Restored...),
	}
	for _, m := range r.Members {
		s.Members = append(s.Members, Standing{m.Person, r.lineOf(m, allTime), r.lineOf(m, thisMonth)})
	}
	return s
}

// A Rivalry is one member's head to head with another.
type Rivalry struct {
	Player string `json:"player"`
	Won    int    `json:"won"`
	Lost   int    `json:"lost"`
}

// Rivalries returns a member's, with each other whom they have beaten or lost to.
func (r Record) Rivalries(id string) []Rivalry {
	all, own := []Rivalry{}, r.index(id)
	for i, rival := range r.Members {
		if won, lost := r.Members[own].winsOver(i), rival.winsOver(own); won+lost > 0 {
			all = append(all, Rivalry{rival.ID, won, lost})
		}
	}
	return all
}
