package club

import (
	"slices"

	"lianlian/room/internal/rating"
)

// A Round is one of the latest, as the club's page lists it.
type Round struct {
	At      int64    `json:"at"`
	Mode    string   `json:"mode"`
	Players int      `json:"players"`           // bots and guests included
	Winners []string `json:"winners,omitempty"` // those who are members
	Outside bool     `json:"outside,omitzero"`  // a bot or a guest won
	Stopped bool     `json:"stopped,omitzero"`
	Replay  string   `json:"replay,omitzero"`
}

// An Entry is all that a round does to a record. Its JSON is stored, so a later version may rate
// rounds otherwise and still come to the same record.
type Entry struct {
	Month  string  `json:"month"`
	Round  Round   `json:"round"`
	Shares []Share `json:"shares"`
	Bests  []Best  `json:"bests,omitempty"`
}

// A Share is one member's part of an entry.
type Share struct {
	Player string `json:"player"`
	Won    bool   `json:"won,omitzero"`

	// The rest are set if the round is rated for them.
	Rank    int          `json:"rank,omitzero"`
	AllTime rating.Skill `json:"allTime,omitzero"`
	Month   rating.Skill `json:"month,omitzero"`
}

// After returns the record with a round entered.
func (r Record) After(e Entry) Record {
	r = r.In(e.Month)
	r.Members = slices.Clone(r.Members)
	places := make([]int, len(e.Shares))
	for i, share := range e.Shares {
		places[i] = r.index(share.Player)
	}
	for i, share := range e.Shares {
		m := r.edit(places[i])
		m.AllTime, m.Month = m.AllTime.after(share.Won, share.AllTime), m.Month.after(share.Won, share.Month)
		if share.Rank == 0 {
			continue
		}
		m.Run = runAfter(m, share.Won)
		for j, rival := range e.Shares {
			if rival.Rank > share.Rank {
				m.addWinsOver(places[j], 1)
			}
		}
	}
	for _, best := range e.Bests {
		r.Bests = slices.DeleteFunc(slices.Clone(r.Bests), func(b Best) bool { return b.Kind == best.Kind })
		r.Bests = append(r.Bests, best)
	}
	r.Rounds++
	r.Recent = newest(r.Recent, keptRounds, e.Round)
	return r
}

func (t tally) after(won bool, skill rating.Skill) tally {
	played := tally{Rounds: 1, Skill: skill}
	if won {
		played.Wins = 1
	}
	return played.plus(t)
}

func runAfter(m *Member, won bool) int {
	if won {
		return m.Run + 1
	}
	return 0
}

// In returns the record as it stands in a month. If that is a new one, the last has its
// champions, and the table starts afresh. A change of time zone never takes it back.
func (r Record) In(month string) Record {
	if month <= r.Month {
		return r
	}
	var champions []Champion
	for _, m := range r.leaders(thisMonth) {
		champions = append(champions, Champion{r.Month, m.ID, m.Month.Skill.Points()})
	}
	r.Champions = newest(r.Champions, keptChampions, champions[:min(keptWinners, len(champions))]...)
	r.Month, r.Members = month, slices.Clone(r.Members)
	for i := range r.Members {
		r.edit(i).Month = tally{}
	}
	return r
}
