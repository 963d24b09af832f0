package game

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"lianlian/engine"
)

// A round with words ends with a review: which entries were mismatched, and which took longest to find.

const slowestListed = 3

// A Snag is an entry that gave the room trouble.
type Snag struct {
	Entry  int   `json:"entry"`
	Missed int   `json:"missed,omitzero"` // how many players mismatched it
	Time   int64 `json:"time,omitzero"`   // the mean that it took, in milliseconds
}

func (r *Round) hasWords() bool { return r.Faces != nil && r.Faces.Wide }

// mismatch is a player saying that they took two tiles for a pair, and were wrong. It costs them nothing.
type mismatch struct {
	player PlayerID
	round  int
	tiles  Pair
}

func (c mismatch) Decide(s *State, _ Moment) ([]Fact, error) {
	p, err := s.PlayerAtBoard(c.player)
	switch {
	case err != nil:
		return nil, err
	case c.round != s.Round.Number:
		return nil, ErrNotPlaying
	case !s.Round.hasWords():
		return nil, Refuse("not_allowed", "Only a round with a pack of words counts mismatches.")
	}
	// A rival may have taken one since, so it is the deal that is asked.
	if _, err := s.Round.Deal.Connect(c.tiles.A, c.tiles.B); !errors.Is(err, engine.ErrDifferentKinds) {
		return nil, BadRequest("A mismatch is two tiles of different kinds.")
	}
	fresh := slices.DeleteFunc(s.Round.Faces.entriesOf(c.tiles), func(entry int) bool { return slices.Contains(p.Missed, entry) })
	if len(fresh) == 0 {
		return nil, nil
	}
	return []Fact{mismatched{p.ID, fresh}}, nil
}

type mismatched struct {
	Player  PlayerID `json:"player"`
	Entries []int    `json:"entries,omitzero" secret:"true"`
}

func (mismatched) Type() string { return "mismatched" }

func (f mismatched) Apply(s *State, _ Time) error {
	return s.Update(f.Player, func(p *Player) { p.Missed = slices.Concat(p.Missed, f.Entries) })
}

// searches are how long each entry took to find, each time that it was, in milliseconds.
type searches map[int][]int64

func (ss searches) mean(entry int) (mean int64) {
	for _, took := range ss[entry] {
		mean += took
	}
	return mean / int64(max(1, len(ss[entry])))
}

// slowest leaves out the entries that are listed already, as mismatched.
func (ss searches) slowest(but []int) []int {
	entries := slices.DeleteFunc(slices.Sorted(maps.Keys(ss)), func(entry int) bool { return slices.Contains(but, entry) })
	slices.SortStableFunc(entries, func(a, b int) int { return cmp.Compare(ss.mean(b), ss.mean(a)) })
	return entries[:min(len(entries), slowestListed)]
}

// searches times each person's pairs from the one before on their board. The first on a board
// is left out, since its time went on reading all the rest. Earlier levels are included.
func (s *State) searches() (all searches, byPlayer map[PlayerID]searches) {
	all, byPlayer = searches{}, map[PlayerID]searches{}
	for _, p := range s.Players {
		byPlayer[p.ID] = searches{}
		for entry, times := range p.Searches {
			all[entry], byPlayer[p.ID][entry] = append(all[entry], times...), slices.Clone(times)
		}
	}
	lastOn := map[PlayerID]Time{}
	for _, m := range s.Round.Moves {
		if !m.IsPair() {
			continue
		}
		board := s.OwnerOf(m.Player)
		last := lastOn[board]
		lastOn[board] = m.OwnTime
		if p := s.Player(m.Player); last == 0 || p == nil || p.Bot != "" {
			continue
		}
		for _, entry := range s.Round.Faces.entriesOf(m.Pair) {
			took := max(1, m.OwnTime.Sub(last).Milliseconds())
			all[entry], byPlayer[m.Player][entry] = append(all[entry], took), append(byPlayer[m.Player][entry], took)
		}
	}
	return all, byPlayer
}

// carryReview is for before a round's moves go. It keeps what the review needs of the last round for a
// next level, and otherwise forgets it.
func (s *State) carryReview(nextLevel bool) {
	if !nextLevel || !s.Round.hasWords() {
		for _, p := range s.Players {
			p.Missed, p.Searches = nil, nil
		}
		return
	}
	_, byPlayer := s.searches()
	for _, p := range s.Players {
		if len(byPlayer[p.ID]) > 0 {
			p.Searches = byPlayer[p.ID]
		}
	}
}

// reviewed adds the review to a result: the most mismatched first, and then the slowest of the rest.
func (s *State) reviewed(f Ended) Ended {
	if !s.Round.hasWords() {
		return f
	}
	all, byPlayer := s.searches()
	misses := map[int]int{}
	for i, st := range f.Standings {
		if p := s.Player(st.Player); p != nil {
			f.Standings[i].Missed, f.Standings[i].Slow = p.Missed, byPlayer[p.ID].slowest(p.Missed)
			for _, entry := range p.Missed {
				misses[entry]++
			}
		}
	}
	missed := slices.Sorted(maps.Keys(misses))
	slices.SortStableFunc(missed, func(a, b int) int { return misses[b] - misses[a] })
	for _, entry := range slices.Concat(missed, all.slowest(missed)) {
		f.Review = append(f.Review, Snag{entry, misses[entry], all.mean(entry)})
	}
	return f
}
