package engine

import "slices"

// mend makes a board clearable, by as few swaps as it happens to need. It returns an
// order that clears it, and the steps that it took. Every kind must have an even count.
//
// It plays a game, taking whatever is open. When nothing is, it has two tiles change
// places so that something is, as if they had been dealt that way. The moves so far
// still hold, because lines and falls take no notice of kinds. So it never goes back,
// and cannot fail.
func mend(b *Board) (order []Pair, steps int) {
	m := mender{dealt: b, game: newTrial(b), groups: b.groupsLeft(), order: make([]Pair, 0, b.left/2)}
	defer m.game.release()
	for len(m.groups) > 0 {
		before := m.game.left
		for i := range m.groups {
			m.takeOpen(i)
		}
		if m.game.left == before {
			m.openOne()
		}
		m.groups = slices.DeleteFunc(m.groups, func(ids []TileID) bool { return len(ids) == 0 })
	}
	return m.order, m.steps
}

type mender struct {
	dealt  *Board     // where each tile begins
	game   *trial     // and where it is by now
	groups [][]TileID // the tiles left, by kind
	order  []Pair
	steps  int
}

// takeOpen takes the open pairs that one pass through a group comes upon.
func (m *mender) takeOpen(group int) {
	for i := len(m.groups[group]) - 1; i > 0; i-- {
		ids := m.groups[group]
		from := m.game.cell(ids[i])
		walledIn := m.game.walledIn(from)
		for _, other := range ids[:i] {
			m.steps++
			if to := m.game.cell(other); from.distance(to) == 1 || !walledIn && m.game.joins(from, to) {
				m.take(group, ids[i], other)
				i--
				break
			}
		}
	}
}

func (m *mender) take(group int, a, b TileID) {
	m.game.play(Pair{a, b})
	m.order = append(m.order, pairOf(a, b))
	m.groups[group] = slices.DeleteFunc(m.groups[group], func(id TileID) bool { return id == a || id == b })
}

// openOne finds two tiles that a line joins, and puts a partner of one in the place
// of the other.
func (m *mender) openOne() {
	stays, goes := m.joinable(slices.Concat(m.groups...))
	partner := m.partnerOf(stays)
	m.dealt.swap(goes, partner)
	m.game.swap(goes, partner)
	m.take(m.groupOf(stays), stays, partner)
}

func (m *mender) groupOf(id TileID) int {
	kinds := m.dealt.kinds
	return slices.IndexFunc(m.groups, func(ids []TileID) bool { return kinds[ids[0]] == kinds[id] })
}

func (m *mender) partnerOf(id TileID) TileID {
	ids := m.groups[m.groupOf(id)]
	if ids[0] == id {
		return ids[1]
	}
	return ids[0]
}

// besideItsKind reports whether a tile that was dealt to c would have a matching neighbour.
func (m *mender) besideItsKind(id TileID, c Cell) bool {
	return slices.ContainsFunc(m.groups[m.groupOf(id)], func(other TileID) bool {
		return other != id && m.dealt.cell(other).distance(c) == 1
	})
}

// joinable returns two tiles that a line joins, whatever their kinds. Most such pairs
// began as neighbours. A swap that leaves matching neighbours would show, so it is the
// last resort.
//
// There is always one. If a row holds two tiles, one of them sees the next. If
// none does, the top tile reaches the second with at most one turn.
func (m *mender) joinable(ids []TileID) (stays, goes TileID) {
	for i, a := range ids {
		from, candidates := m.game.cell(a), ids[i+1:]
		if m.game.walledIn(from) {
			candidates = m.game.appendNeighbours(make([]TileID, 0, 4), from)
		}
		for _, b := range candidates {
			m.steps++
			beganApart := m.dealt.cell(a).distance(m.dealt.cell(b)) > 1
			if beganApart && m.game.joins(from, m.game.cell(b)) && !m.besideItsKind(b, m.dealt.cell(m.partnerOf(a))) {
				return a, b
			}
		}
	}
	for i, a := range ids {
		for _, b := range ids[i+1:] {
			if m.steps++; m.game.joins(m.game.cell(a), m.game.cell(b)) {
				return a, b
			}
		}
	}
	panic("engine: no two occupied cells can be joined")
}
