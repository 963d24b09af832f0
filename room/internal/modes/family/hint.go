package family

import (
	"slices"
	"time"

	"lianlian/room/internal/game"
)

// hintAfter is how long someone who trails goes without a pair before they are shown one.
const hintAfter = 4 * time.Second

// nextToHint returns whoever trails and has gone longest with no pair and no
// hint that still holds, or nil.
func nextToHint(s *game.State) (next *game.Player) {
	if s.Phase != game.Playing || s.Round.Board.Len() == 0 {
		return nil
	}
	top := 0
	for p := range s.Listed() {
		top = max(top, p.Score)
	}
	for p := range s.Present() {
		if p.Bot == "" && p.Score < top && (next == nil || p.IdleSince < next.IdleSince) && !s.Round.Board.IsOpen(p.Hint) {
			next = p
		}
	}
	return next
}

func hintDue(s *game.State) (game.Time, bool) {
	if p := nextToHint(s); p != nil {
		return p.IdleSince.Add(hintAfter), true
	}
	return 0, false
}

// giveHint prefers a pair that nobody else is being shown.
func giveHint(s *game.State, m game.Moment) ([]game.Fact, error) {
	open := s.Round.Board.SomeOpenPairs()
	unshown := slices.DeleteFunc(slices.Clone(open), func(candidate game.Pair) bool {
		return slices.ContainsFunc(s.Players, func(p *game.Player) bool { return p.Hint != nil && p.Hint.Is(candidate) })
	})
	if len(unshown) > 0 {
		open = unshown
	}
	return []game.Fact{game.Hinted{Pair: open[m.Seed%uint64(len(open))], Player: nextToHint(s).ID}}, nil
}
