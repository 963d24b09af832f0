package engine

import (
	"math/bits"
	"slices"
)

const wordBits = 64

// A span is the positions lo to hi of a line, both included.
type span struct{ lo, hi int }

func spanning(a, b int) span { return span{min(a, b), max(a, b)} }

func (s span) has(pos int) bool     { return s.lo <= pos && pos <= s.hi }
func (s span) touches(pos int) bool { return s.lo-1 <= pos && pos <= s.hi+1 }
func (s span) meet(t span) span     { return span{max(s.lo, t.lo), min(s.hi, t.hi)} }
func (s span) empty() bool          { return s.lo > s.hi }

// distance is how far pos lies outside the span.
func (s span) distance(pos int) int { return max(s.lo-pos, pos-s.hi, 0) }

// lines holds one bit set of occupied positions for each row of a board, or for
// each column. Lines and positions count from 1, as cells do. The positions just
// beyond those that a path may use are occupied too, so that a scan stops by itself.
type lines struct {
	words  []uint64
	stride int // words in a line

	// unions[k] is like words, but each line also has what the next 2^k−1 do. It is
	// nil unless the lines have been frozen.
	unions [][]uint64
}

func newLines(count, length int, ring bool) lines {
	wall := length + 1
	if ring {
		wall++
	}
	stride := wall/wordBits + 1
	l := lines{words: make([]uint64, (count+1)*stride), stride: stride}
	for line := 1; line <= count; line++ {
		if l.flip(line, wall); !ring {
			l.flip(line, 0)
		}
	}
	return l
}

// bit returns the index of the word that holds a position, and its mask there.
func (l *lines) bit(line, pos int) (word int, mask uint64) {
	return line*l.stride + int(uint(pos)/wordBits), 1 << (uint(pos) % wordBits)
}

func (l *lines) occupied(line, pos int) bool {
	word, mask := l.bit(line, pos)
	return l.words[word]&mask != 0
}

// flip occupies an empty position, or empties an occupied one.
func (l *lines) flip(line, pos int) {
	word, mask := l.bit(line, pos)
	l.words[word] ^= mask
}

// sight returns pos together with the empty runs on either side of it.
func (l *lines) sight(line, pos int) span {
	if l.stride > 1 {
		return l.longSight(line, pos)
	}
	here, bit := l.words[line], uint64(1)<<(uint(pos)%wordBits)
	return span{bits.Len64(here & (bit - 1)), bits.TrailingZeros64(here&^(bit<<1-1)) - 1}
}

// longSight is sight on a line of several words, which only check and solve meet.
func (l *lines) longSight(line, pos int) span {
	word, bit := l.bit(line, pos)
	start := line * l.stride

	lo, before := word, l.words[word]&(bit-1)
	for before == 0 && lo > start {
		lo--
		before = l.words[lo]
	}
	hi, after := word, l.words[word]&^(bit<<1-1)
	for after == 0 {
		hi++
		after = l.words[hi]
	}
	return span{(lo-start)*wordBits + bits.Len64(before), (hi-start)*wordBits + bits.TrailingZeros64(after) - 1}
}

// crossing looks among the given positions for one that is empty on every line
// strictly between the two ends of across. It returns the one nearest to near,
// and the lowest of those.
func (l *lines) crossing(across, among, near span) (best int, found bool) {
	for base := among.lo &^ (wordBits - 1); base <= among.hi; base += wordBits {
		// A word of candidates crosses each line in one step.
		free := ^uint64(0) << max(among.lo-base, 0)
		free &= ^uint64(0) >> max(base+wordBits-1-among.hi, 0)
		free = l.passing(free, base/wordBits, span{across.lo + 1, across.hi - 1})

		// Only the last before near and the first from there on can be nearest.
		before := free &^ (^uint64(0) << max(near.lo-base, 0))
		if before != 0 {
			best, found = base+bits.Len64(before)-1, true
		}
		if rest := free &^ before; rest != 0 {
			pos := base + bits.TrailingZeros64(rest)
			if found && near.distance(best) <= near.distance(pos) {
				return best, true
			}
			return pos, true
		}
	}
	return best, found
}

// passing returns those of a word's positions that are empty on all the given lines.
func (l *lines) passing(free uint64, word int, all span) uint64 {
	if l.unions != nil && !all.empty() {
		k := bits.Len(uint(all.hi-all.lo+1)) - 1
		return free &^ l.unions[k][all.lo*l.stride+word] &^ l.unions[k][(all.hi+1-1<<k)*l.stride+word]
	}
	for line := all.lo; line <= all.hi && free != 0; line++ {
		free &^= l.words[line*l.stride+word]
	}
	return free
}

// freeze lets a search cross any number of lines in one step, since two runs of 2^k
// cover them. Nothing may be flipped afterwards.
func (l *lines) freeze() {
	l.unions = [][]uint64{l.words}
	for last, step := l.words, l.stride; step < len(last); step *= 2 {
		next := slices.Clone(last[step:])
		for i := range next {
			next[i] |= last[i]
		}
		l.unions, last = append(l.unions, next), next
	}
}
