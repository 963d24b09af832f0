package battle

import (
	"cmp"
	"slices"

	"lianlian/room/internal/game"
)

var (
	errNoTarget = game.Refuse("no_target", "An attack needs a rival who is here, and still has tiles.")
	errAtPeace  = game.Refuse("at_peace", "That rival has just been attacked, and is safe for a moment.")
)

// peaceUntil is when a player may be attacked again.
var peaceUntil = game.Declare[game.Time](modeName, "peaceUntil", game.OnPlayer)

func inPlay(p *game.Player) bool { return p.Listed() && p.Connected && !p.Silent && p.ClearedAt == 0 }

// targetsOf returns the rivals whom p could attack, the leader first. Of two who are level,
// that is whoever has been left alone longer.
func targetsOf(s *game.State, p *game.Player) []*game.Player {
	rivals := s.Those(func(q *game.Player) bool { return q.ID != p.ID && inPlay(q) })
	return slices.SortedStableFunc(rivals, func(a, b *game.Player) int {
		return cmp.Or(progress(&b.Profile)-progress(&a.Profile), cmp.Compare(peaceUntil.Of(a.Fields), peaceUntil.Of(b.Fields)))
	})
}

// aim returns the rival whom p has picked, or else the best, if the attack may go to them now.
func aim(s *game.State, p *game.Player, it item, picked game.PlayerID, now game.Time) (*game.Player, error) {
	rivals := targetsOf(s, p)
	i := slices.IndexFunc(rivals, func(q *game.Player) bool { return picked == "" || q.ID == picked })
	switch {
	case i < 0:
		return nil, errNoTarget
	case !affects(s, it, rivals[i]):
		return nil, errNoEffect
	case incoming.Of(rivals[i].Fields) != attack{} || now < peaceUntil.Of(rivals[i].Fields):
		return nil, errAtPeace
	}
	return rivals[i], nil
}

func affects(s *game.State, it item, target *game.Player) bool {
	switch it {
	case junk:
		return junkAllowed(s, target) > 0
	case mirror:
		return !isSymmetric(s.Round.BoardOf(target.ID))
	}
	return true
}
