package tournament

import (
	"slices"
	"strconv"
	"time"

	"lianlian/room/internal/game"
)

const (
	mostPoints   = 1000
	maxFinalists = 8

	// The pause before the final also has its players to introduce.
	heatPause, finalPause = 7 * time.Second, 9500 * time.Millisecond
)

// points are those of the heat, or in the last result those of all heats.
var points = game.Declare[int](modeName, "points", game.OnStanding)

func (rules) Conclude(s *game.State, why game.Ending) game.Ended {
	if why == game.Stopped || stageOf(s).Final {
		return lastResult(s, why)
	}
	return heatResult(s, why)
}

// heatResult gives points in even steps, from the most for the first to one step for the last.
func heatResult(s *game.State, why game.Ending) game.Ended {
	result := s.Result(why, true)
	field := len(result.Standings)
	for i, st := range result.Standings {
		if st.Score > 0 {
			points.Set(&result.Standings[i].Fields, mostPoints*(field-st.Rank+1)/field)
		}
	}
	show := stageOf(s)
	show.Pause = heatPause.Milliseconds()
	if show.Heat == show.Heats {
		show.Pause, show.Finalists = finalPause.Milliseconds(), finalistsAfter(s, result)
		if show.Finalists == nil {
			return lastResult(s, game.Stopped)
		}
	}
	result.Fields = stage.Is(show)
	return result
}

// finalistsAfter passes over whoever has gone home: they are away, and took no pair in the last heat.
func finalistsAfter(s *game.State, last game.Ended) (ids []game.PlayerID) {
	var eligible []entrant
	for _, st := range last.Standings {
		if p := s.Player(st.Player); p != nil && (p.Connected || st.Score > 0) {
			eligible = append(eligible, entrantOf(p, withHeat(s, st, last.Length)))
		}
	}
	slices.SortFunc(eligible, byPoints)
	for _, e := range eligible[:min(len(eligible), maxFinalists)] {
		ids = append(ids, e.ID)
	}
	return ids
}

// lastResult ranks everyone: the finalists by their pairs, and otherwise all by their points. A round
// that was stopped counts for nothing, or a host could stop whenever a favourite was ahead.
func lastResult(s *game.State, why game.Ending) game.Ended {
	show, all := stageOf(s), overall(s)
	finalCounts := show.Final && why != game.Stopped
	if finalCounts {
		inFinal := func(e entrant) int {
			if !slices.Contains(show.Finalists, e.ID) {
				return -1
			}
			return e.Score
		}
		slices.SortStableFunc(all, func(a, b entrant) int { return inFinal(b) - inFinal(a) })
	}

	result := game.Ended{Outcome: s.Result(why, false).Outcome}
	result.Standings = []game.Standing{}
	for i, e := range all {
		st := s.StandingOf(&e.Profile, i+1)
		points.Set(&st.Fields, e.total.Points)
		if !show.Final {
			st.Score, st.Time, st.Streak = 0, 0, 0
		}
		if i == 0 && isChampion(s, e, finalCounts) {
			st.Wins, result.Winners, result.Champions = st.Wins+1, []game.PlayerID{e.ID}, []game.PlayerID{e.ID}
		}
		result.Standings = append(result.Standings, st)
	}
	show.Over, show.Pause = true, 0
	result.Fields = stage.Is(show)
	return result
}

// isChampion is asked of whoever ranks first. Nobody wins a final in the place of a leader whom the host removed.
func isChampion(s *game.State, first entrant, finalCounts bool) bool {
	if !finalCounts {
		return first.total.Points > 0
	}
	wasAhead := func(p game.Profile) bool { return p.Score > first.Score }
	return first.total.Points+first.Score > 0 && !slices.ContainsFunc(s.Round.Removed, wasAhead)
}

func (rules) Results(s *game.State) [][]string {
	show := stageOf(s)
	header := []string{"place", "name", "team", "points"}
	for n := range show.Heat {
		header = append(header, "heat "+strconv.Itoa(n+1))
	}
	rows := [][]string{append(header, "pairs in the final")}
	for i, e := range overall(s) {
		row := make([]string, len(rows[0]))
		copy(row, []string{strconv.Itoa(e.placeAt(i)), e.Name, group.Of(e.Fields), strconv.Itoa(e.total.Points)})
		for n, played := range e.heats {
			if played != (heat{}) {
				row[4+n] = strconv.Itoa(played.Points)
			}
		}
		if show.Final && slices.Contains(show.Finalists, e.ID) {
			row[len(row)-1] = strconv.Itoa(e.Score)
		}
		rows = append(rows, row)
	}
	return rows
}
