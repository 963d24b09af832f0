package engine

import "slices"

// makeSolvable swaps tiles until a board can be cleared. It returns an
// order that clears it, and the steps that it took. Every kind must have an even count.
//
// It plays a game, taking whatever is open. When nothing is, it has two tiles change
// places so that something is, as if they had been dealt that way. The moves so far
// still hold, because lines and falls take no notice of kinds. So it never goes back,
// and cannot fail.
func makeSolvable(b *Board) (order []Pair, steps int) {
	p := playthrough{dealt: b, game: newScratch(b), groups: b.groupsLeft(), order: make([]Pair, 0, b.left/2)}
	defer p.game.release()
	for len(p.groups) > 0 {
		before := p.game.left
		for i := range p.groups {
			p.takeOpen(i)
		}
		if p.game.left == before {
			p.openOne()
		}
		p.groups = slices.DeleteFunc(p.groups, func(ids []TileID) bool { return len(ids) == 0 })
	}
	return p.order, p.steps
}

// A playthrough is the game that makeSolvable plays.
type playthrough struct {
	dealt  *Board     // where each tile begins
	game   *scratch   // and where it is by now
	groups [][]TileID // the tiles left, by kind
	order  []Pair
	steps  int
}

// takeOpen takes the open pairs that one pass through a group comes upon.
func (p *playthrough) takeOpen(group int) {
	for i := len(p.groups[group]) - 1; i > 0; i-- {
		ids := p.groups[group]
		from := p.game.cell(ids[i])
		walledIn := p.game.walledIn(from)
		for _, other := range ids[:i] {
			p.steps++
			if to := p.game.cell(other); from.distance(to) == 1 || !walledIn && p.game.joins(from, to) {
				p.take(group, ids[i], other)
				i--
				break
			}
		}
	}
}

func (p *playthrough) take(group int, a, b TileID) {
	p.game.play(Pair{a, b})
	p.order = append(p.order, pairOf(a, b))
	p.groups[group] = slices.DeleteFunc(p.groups[group], func(id TileID) bool { return id == a || id == b })
}

// openOne finds two tiles that a line joins, and puts a partner of one in the place
// of the other.
func (p *playthrough) openOne() {
	stays, goes := p.joinable(slices.Concat(p.groups...))
	partner := p.partnerOf(stays)
	p.dealt.swap(goes, partner)
	p.game.swap(goes, partner)
	p.take(p.groupOf(stays), stays, partner)
}

func (p *playthrough) groupOf(id TileID) int {
	kinds := p.dealt.kinds
	return slices.IndexFunc(p.groups, func(ids []TileID) bool { return kinds[ids[0]] == kinds[id] })
}

func (p *playthrough) partnerOf(id TileID) TileID {
	ids := p.groups[p.groupOf(id)]
	if ids[0] == id {
		return ids[1]
	}
	return ids[0]
}

// besideItsKind reports whether a tile that was dealt to c would have a matching neighbour.
func (p *playthrough) besideItsKind(id TileID, c Cell) bool {
	return slices.ContainsFunc(p.groups[p.groupOf(id)], func(other TileID) bool {
		return other != id && p.dealt.cell(other).distance(c) == 1
	})
}

// joinable returns two tiles that a line joins, whatever their kinds. Most such pairs
// began as neighbours. A swap that leaves matching neighbours would show, so it is the
// last resort.
//
// There is always one. If a row holds two tiles, one of them sees the next. If
// none does, the top tile reaches the second with at most one turn.
func (p *playthrough) joinable(ids []TileID) (stays, goes TileID) {
	for i, a := range ids {
		from, candidates := p.game.cell(a), ids[i+1:]
		if p.game.walledIn(from) {
			candidates = p.game.appendNeighbours(make([]TileID, 0, 4), from)
		}
		for _, b := range candidates {
			p.steps++
			beganApart := p.dealt.cell(a).distance(p.dealt.cell(b)) > 1
			if beganApart && p.game.joins(from, p.game.cell(b)) && !p.besideItsKind(b, p.dealt.cell(p.partnerOf(a))) {
				return a, b
			}
		}
	}
	for i, a := range ids {
		for _, b := range ids[i+1:] {
			if p.steps++; p.game.joins(p.game.cell(a), p.game.cell(b)) {
				return a, b
			}
		}
	}
	panic("engine: no two occupied cells can be joined")
}
