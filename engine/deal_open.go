package engine

import "math/rand/v2"

// With only two tiles of each kind, a board that can be cleared may still have one open pair
// at a time, which nobody enjoys looking for.

const (
	wantedOpen = 3
	trialGames = 6 // for each deal that is tried

	// A try costs about the square of the tiles, so a large board gets few.
	openingWork, mostOpeningTries = 200_000, 200
)

// DealOpen is [Outline.Deal] with the kinds 1 to kinds, whatever the spec's difficulty. Of several
// deals, it takes the one that best keeps three pairs open while it is cleared.
func (o Outline) DealOpen(spec DealSpec, kinds int, seed uint64) (*Board, error) {
	inPlay := make([]Kind, max(kinds, 1))
	for i := range inPlay {
		inPlay[i] = Kind(i + 1)
	}
	sorted, err := o.filled(spec, inPlay)
	if err != nil {
		return nil, err
	}
	var best *Board
	rng, least := newRand(seed), 0
	tries := min(openingWork/(sorted.left*sorted.left)+1, mostOpeningTries)
	for range tries {
		b, _ := sorted.shuffled(rng)
		short := 0
		for game := 0; game < min(trialGames, tries-1) && (best == nil || short < least); game++ {
			short += b.shortage(rng)
		}
		if best == nil || short < least {
			best, least = b, short
		}
		if least == 0 {
			break
		}
	}
	best.renumber()
	return best, nil
}

// shortage plays the board at random, and adds up how many open pairs were lacking before each move.
func (b *Board) shortage(rng *rand.Rand) (lacking int) {
	const mostConsidered = 16 // which bounds the work on a board of few kinds
	game, open := newScratch(b), make([]Pair, 0, mostConsidered)
	defer game.release()
	for ; game.left > 0; open = open[:0] {
		for p := range game.OpenPairs() {
			if open = append(open, p); len(open) == mostConsidered {
				break
			}
		}
		if lacking += max(0, min(wantedOpen, game.left/2)-len(open)); len(open) == 0 {
			break
		}
		game.play(open[rng.IntN(len(open))])
	}
	return lacking
}
