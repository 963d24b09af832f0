// Package club keeps a club's record: its members, tables, bests and past champions. It knows
// nothing of rooms, nor of how a round is played.
//
// A record is never changed in place, since copies of a room share it. Each change returns another.
package club

import (
	"slices"

	"lianlian/room/internal/rating"
)

// These bound a record.
const (
	MaxMembers = 200

	keptRounds       = 20
	keptChampions    = 120
	keptRestorations = 10
	keptWinners      = 8 // of one round
)

// A Record is stored as its JSON. Its lists of the past have the newest first.
type Record struct {
	Members   []*Member     `json:"members"`        // in order of joining
	Month     string        `json:"month,omitzero"` // of the last round, such as 2026-12
	Rounds    int           `json:"rounds,omitzero"`
	Bests     []Best        `json:"bests,omitempty"`
	Champions []Champion    `json:"champions,omitempty"`
	Recent    []Round       `json:"recent,omitempty"`
	Restored  []Restoration `json:"restored,omitempty"`
}

// A Person is how someone is known. Elsewhere a record has only their id, which is
// emptied when they leave.
type Person struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Avatar string `json:"avatar,omitzero"`
}

// A Member is one person's part of the record.
type Member struct {
	Person
	AllTime tally `json:"allTime,omitzero"`
	Month   tally `json:"month,omitzero"`
	Run     int   `json:"run,omitzero"` // rated rounds won in a row

	// Beat counts the rated rounds in which they came ahead of each member, in the
	// order of the members. It may stop short.
	Beat []int `json:"beat,omitempty"`
}

// A tally is one line of a table.
type tally struct {
	Rounds int          `json:"rounds"`
	Wins   int          `json:"wins"`
	Skill  rating.Skill `json:"skill,omitzero"` // zero until a round is rated
}

func (t tally) rated() bool { return t.Skill != rating.Skill{} }

func (t tally) skill() rating.Skill {
	if !t.rated() {
		return rating.Newcomer
	}
	return t.Skill
}

// A Champion topped a month's table.
type Champion struct {
	Month  string `json:"month"`
	Player string `json:"player"`
	Rating int    `json:"rating"`
}

// A Restoration is a member's place going to their new token.
type Restoration struct {
	At     int64  `json:"at"`
	Player string `json:"player"`
	Was    string `json:"was"` // the name that the place had
	By     string `json:"by"`
}

func (r Record) index(id string) int {
	return slices.IndexFunc(r.Members, func(m *Member) bool { return m.ID == id })
}

// Member returns nil for someone who is none. The caller must not change it.
func (r Record) Member(id string) *Member {
	if i := r.index(id); i >= 0 {
		return r.Members[i]
	}
	return nil
}

// Regular returns the member with the most rounds, or nothing if there is none.
func (r Record) Regular() (id string) {
	if len(r.Members) == 0 {
		return ""
	}
	return slices.MaxFunc(r.Members, func(a, b *Member) int { return a.AllTime.Rounds - b.AllTime.Rounds }).ID
}

// edit returns a member of a record whose list is the caller's own, for them to change.
func (r Record) edit(i int) *Member {
	own := *r.Members[i]
	own.Beat = slices.Clone(own.Beat)
	r.Members[i] = &own
	return &own
}

func (m *Member) winsOver(rival int) int {
	if rival < len(m.Beat) {
		return m.Beat[rival]
	}
	return 0
}

func (m *Member) addWinsOver(rival, wins int) {
	m.Beat = append(m.Beat, make([]int, max(0, rival+1-len(m.Beat)))...)
	m.Beat[rival] += wins
}

// newest returns a list with some items put first, and no more than so many in all.
func newest[T any](list []T, most int, items ...T) []T {
	all := slices.Concat(items, list)
	return all[:min(most, len(all))]
}
