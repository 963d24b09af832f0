package club

import (
	"slices"

	"lianlian/room/internal/rating"
)

// A Played is a round that has ended.
type Played struct {
	Round   // without its winners
	Month   string
	Results []Result
	Length  int64 // in milliseconds
	Made    bool  // its board was someone's own, and so may be as easy as they liked
}

// A Result is how one player or bot did.
type Result struct {
	Player  string
	Counts  bool // they were there at the deal
	Removed bool // and so couldn't play it out
	Won     bool
	Rank    int
	Team    int // or 0
	Pairs   int
	Streak  int
	Time    int64 // to clear their own board, or 0
}

// A Best is one of the club's records.
type Best struct {
	Kind   feat   `json:"kind"`
	Player string `json:"player"`
	Value  int    `json:"value"`
	At     int64  `json:"at"`
}

type feat string

const (
	winsInARow    feat = "run"
	longestStreak feat = "streak"
	pairsAMinute  feat = "pace"
)

// Choices returns the names of all feats.
func (feat) Choices() []string {
	return []string{string(winsInARow), string(longestStreak), string(pairsAMinute)}
}

// Less than these is no feat.
var leastFeat = map[feat]int{winsInARow: 2, longestStreak: 3, pairsAMinute: 1}

// fewestPairs is as many as it takes for a pace to say more of skill than of luck.
const fewestPairs = 10

// Judge returns what a round does to the record.
func (r Record) Judge(p Played) Entry {
	r = r.In(p.Month)
	e := Entry{Month: r.Month, Round: p.Round}
	for _, result := range p.Results {
		counts := r.counts(result)
		if counts {
			e.Shares = append(e.Shares, Share{Player: result.Player, Won: result.Won})
		}
		switch {
		case !result.Won:
		case r.Member(result.Player) == nil:
			e.Round.Outside = true
		case len(e.Round.Winners) < keptWinners:
			e.Round.Winners = append(e.Round.Winners, result.Player)
		}
	}
	// A round that nobody won was stopped, or was no contest.
	if sides := r.sidesIn(p); len(sides) > 1 && slices.ContainsFunc(p.Results, func(result Result) bool { return result.Won }) {
		r.rate(sides, e.Shares)
		e.Bests = r.bestsIn(p)
	}
	return e
}

func (r Record) counts(result Result) bool { return result.Counts && r.Member(result.Player) != nil }

func (r Record) isRated(result Result) bool { return r.counts(result) && !result.Removed }

// sidesIn returns those that have someone to rate.
func (r Record) sidesIn(p Played) (sides [][]Result) {
	for _, result := range p.Results {
		i := slices.IndexFunc(sides, func(side []Result) bool { return result.Team != 0 && side[0].Team == result.Team })
		if i < 0 {
			i, sides = len(sides), append(sides, nil)
		}
		sides[i] = append(sides[i], result)
	}
	return slices.DeleteFunc(sides, func(side []Result) bool { return !slices.ContainsFunc(side, r.isRated) })
}

// rate fills in the shares.
func (r Record) rate(sides [][]Result, shares []Share) {
	allTimes, months := r.skillsAfter(sides, allTime), r.skillsAfter(sides, thisMonth)
	for i, side := range sides {
		for j, result := range side {
			if r.isRated(result) {
				share := &shares[slices.IndexFunc(shares, func(s Share) bool { return s.Player == result.Player })]
				share.Rank, share.AllTime, share.Month = result.Rank, allTimes[i][j], months[i][j]
			}
		}
	}
}

// skillsAfter takes a bot or a guest in a member's team for a newcomer.
func (r Record) skillsAfter(sides [][]Result, in table) [][]rating.Skill {
	game := make([]rating.Side, len(sides))
	for i, side := range sides {
		for _, result := range side {
			skill := rating.Newcomer
			if m := r.Member(result.Player); m != nil {
				skill = in(m).skill()
			}
			game[i] = rating.Side{Players: append(game[i].Players, skill), Rank: result.Rank}
		}
	}
	return rating.Rate(game)
}

// bestsIn returns the records that a rated round sets. To equal one is not to take it.
func (r Record) bestsIn(p Played) (set []Best) {
	for _, kind := range []feat{winsInARow, longestStreak, pairsAMinute} {
		best := Best{Kind: kind, Value: max(r.best(kind), leastFeat[kind]-1), At: p.At}
		for _, result := range p.Results {
			if !r.isRated(result) {
				continue
			}
			if value := r.measure(kind, p, result); value > best.Value {
				best.Player, best.Value = result.Player, value
			}
		}
		if best.Player != "" {
			set = append(set, best)
		}
	}
	return set
}

func (r Record) measure(kind feat, p Played, result Result) int {
	took := result.Time
	if took == 0 {
		took = p.Length
	}
	switch {
	case kind == winsInARow:
		return runAfter(r.Member(result.Player), result.Won)
	case p.Made:
		return 0
	case kind == longestStreak:
		return result.Streak
	case result.Pairs < fewestPairs || took == 0:
		return 0
	}
	return int(int64(result.Pairs) * 60_000 / took)
}

func (r Record) best(kind feat) int {
	if i := slices.IndexFunc(r.Bests, func(b Best) bool { return b.Kind == kind }); i >= 0 {
		return r.Bests[i].Value
	}
	return 0
}
