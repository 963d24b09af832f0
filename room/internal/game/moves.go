package game

import "slices"

// A Move is a pair that a player took, a shuffle, or some other fact that a replay shows.
// A pair's path and what fell are not kept, since the deal and the moves before it give them again.
type Move struct {
	At     Time
	Player PlayerID // who holds the pair, or whose board was shuffled

	Pair    Pair
	Streak  int
	OwnTime Time
	Photo   *PhotoFinish // if one moved the point

	Shuffled *Board
	Fact     Fact
}

// A PhotoFinish is who lost a point in one, and by how much.
type PhotoFinish struct {
	From   PlayerID
	Margin int64 // in milliseconds
}

// IsPair reports whether the move is a claim.
func (m Move) IsPair() bool { return m.Shuffled == nil && m.Fact == nil }

// Moves are in the order that they were made.
type Moves []Move

// Record keeps a fact among the moves, for the replay. A fact calls it as it is applied.
func (r *Round) Record(at Time, f Fact) { r.Moves = append(r.Moves, Move{At: at, Fact: f}) }

// index returns -1 unless these two tiles went together.
func (ms Moves) index(taken Pair) int {
	for i, m := range slices.Backward(ms) {
		if m.IsPair() && m.Pair.Is(taken) {
			return i
		}
	}
	return -1
}
