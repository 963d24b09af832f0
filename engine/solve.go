package engine

import "errors"

// The ways in which Solve can fail.
var (
	ErrUnsolvable = errors.New("the board cannot be cleared")
	ErrGaveUp     = errors.New("gave up before finding out whether the board can be cleared")
)

// Solve returns an order in which to remove every tile, with the board's gravity
// acting after each pair. It returns ErrUnsolvable if there is none, and
// ErrGaveUp if budget steps were too few to tell. A step costs about as much as
// one Connect, or one tile's fall.
func (b *Board) Solve(budget int) ([]Pair, error) {
	a := &attempt{groups: b.groupsLeft()}
	if !allEven(a.groups) {
		return nil, ErrUnsolvable
	}
	s := newSolver(b, a)

	// A search either succeeds early or takes very long. So start again in
	// another order, with a growing allowance that in the end is large enough to
	// prove that there is no solution.
	rng := newRand(0)
	for allowance := firstAllowance(b.left); ; allowance += allowance / 2 {
		a.steps, a.exhausted = min(allowance, budget), false
		switch {
		case s.search(0):
			return a.order(), nil
		case !a.exhausted:
			return nil, ErrUnsolvable
		case budget <= allowance:
			return nil, ErrGaveUp
		}
		budget -= allowance
		shuffle(a.groups, rng)
		for _, group := range a.groups {
			shuffle(group, rng)
		}
	}
}

// firstAllowance is enough steps to clear most boards that can be cleared.
func firstAllowance(tiles int) int { return 150 * tiles }

type solver interface {
	// search clears the board, or leaves it as it was. Its guesses start at the
	// given group, so that each depth looks where its parent has not just looked.
	search(group int) bool
}

func newSolver(b *Board, a *attempt) solver {
	if b.pull == nil {
		return newStillSolver(b, a)
	}
	return newFallingSolver(b, a)
}

// An attempt is what every solver keeps: the moves so far, and the tiles and
// steps that are left.
type attempt struct {
	groups [][]TileID // the tiles left after moves, by kind
	moves  []move

	steps     int
	exhausted bool
}

// A move is a pair, and where in groups it was taken from.
type move struct {
	Pair
	group, i, j int
}

// step spends one step, if there is one left.
func (a *attempt) step() bool {
	if a.steps <= 0 {
		a.exhausted = true
		return false
	}
	a.steps--
	return true
}

// push parks the two tiles just past the end of their group, where pop finds them.
func (a *attempt) push(m move) {
	ids := a.groups[m.group]
	end := len(ids) - 2
	ids[m.j], ids[end+1] = ids[end+1], ids[m.j]
	ids[m.i], ids[end] = ids[end], ids[m.i]
	a.groups[m.group] = ids[:end]
	a.moves = append(a.moves, m)
}

// pop takes back the last move, and leaves its group in the order it had.
func (a *attempt) pop() Pair {
	m := a.moves[len(a.moves)-1]
	a.moves = a.moves[:len(a.moves)-1]
	end := len(a.groups[m.group])
	ids := a.groups[m.group][:end+2]
	ids[m.i], ids[end] = ids[end], ids[m.i]
	ids[m.j], ids[end+1] = ids[end+1], ids[m.j]
	a.groups[m.group] = ids
	return m.Pair
}

func (a *attempt) order() []Pair {
	pairs := make([]Pair, len(a.moves))
	for i, m := range a.moves {
		pairs[i] = m.Pair
	}
	return pairs
}

func pairOf(a, b TileID) Pair { return Pair{min(a, b), max(a, b)} }
