package tournament

import (
	"cmp"
	"slices"
	"time"

	"lianlian/room/internal/game"
)

// placesKept gives the host time to save the results, before a full room lets newcomers in.
const placesKept = 15 * time.Minute

// A heat is what one player did in one. It is zero if they missed it.
type heat struct {
	Points int   `json:"points"`
	Pairs  int   `json:"pairs"`
	Time   int64 `json:"time"` // in milliseconds: to clear the board, or else the whole heat's
}

var (
	heatsPlayed  = game.Declare[[]heat](modeName, "heatsPlayed", game.Secret)
	awardedPlace = game.Declare[int](modeName, "awardedPlace", game.Secret) // once it is over
)

// An entrant is a player, and the sum of their heats.
type entrant struct {
	*game.Player
	total  heat
	heats  []heat
	played int // of those
}

func entrantOf(p *game.Player, heats []heat) entrant {
	e := entrant{Player: p, heats: heats}
	for _, h := range heats {
		e.total = heat{e.total.Points + h.Points, e.total.Pairs + h.Pairs, e.total.Time + h.Time}
		if h != (heat{}) {
			e.played++
		}
	}
	return e
}

// byPoints breaks a tie by more pairs, more heats played and less time, and last by who came first.
func byPoints(a, b entrant) int {
	return cmp.Or(b.total.Points-a.total.Points, b.total.Pairs-a.total.Pairs, b.played-a.played, cmp.Compare(a.total.Time, b.total.Time), a.Seat-b.Seat)
}

// overall returns everyone who has a seat or has played a heat, the best first. Whoever comes after
// the end has no place.
func overall(s *game.State) (all []entrant) {
	over := stageOf(s).Over
	for _, p := range s.Players {
		if heats := heatsPlayed.Of(p.Fields); over && awardedPlace.Of(p.Fields) > 0 || !over && (heats != nil || p.Listed()) {
			all = append(all, entrantOf(p, heats))
		}
	}
	if over {
		slices.SortFunc(all, func(a, b entrant) int { return awardedPlace.Of(a.Fields) - awardedPlace.Of(b.Fields) })
	} else {
		slices.SortFunc(all, byPoints)
	}
	return all
}

func (r rules) HoldsPlace(s *game.State, p *game.Player, now game.Time) bool {
	if r.Running(s) {
		return p.Listed() || heatsPlayed.Of(p.Fields) != nil
	}
	return awardedPlace.Of(p.Fields) > 0 && now.Sub(s.Round.EndedAt) < placesKept
}

// placeAt returns the place of the entrant at an index of [overall]. One that has been awarded stands,
// though someone above is removed.
func (e entrant) placeAt(index int) int { return cmp.Or(awardedPlace.Of(e.Fields), index+1) }

// withHeat returns a player's heats, with their result in the one that has just ended.
func withHeat(s *game.State, st game.Standing, length int64) []heat {
	heats := make([]heat, stage.Of(s.Round.Fields).Heat)
	copy(heats, heatsPlayed.Of(s.Player(st.Player).Fields))
	heats[len(heats)-1] = heat{points.Of(st.Fields), st.Score, cmp.Or(st.Time, length)}
	return heats
}

// enterResult keeps what a result says of each player.
func enterResult(s *game.State, f game.Ended) {
	over := stage.Of(f.Fields).Over
	for _, st := range f.Standings {
		if p := s.Player(st.Player); p != nil && over {
			awardedPlace.Set(&p.Fields, st.Rank)
		} else if p != nil {
			heatsPlayed.Set(&p.Fields, withHeat(s, st, f.Length))
		}
	}
	if over {
		onHold.Set(&s.Fields, false)
	}
}
