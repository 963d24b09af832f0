package roomtest

import (
	"math/rand/v2"
	"strings"
	"time"

	"lianlian/room/internal/game"
)

// A Searcher is a model of a person: they find a pair in a time that varies
// widely about their pace, search on while they wait, start again if their pair
// is taken, and follow a hint in a third of their pace.
type Searcher struct {
	ID     game.PlayerID
	Pace   time.Duration
	Random *rand.Rand
	target *game.Pair
	at     game.Time
}

func (p *Searcher) look(tb *Table) (claimsAt game.Time) {
	me, board := tb.Player(p.ID), tb.Round.BoardOf(p.ID)
	if !board.IsOpen(p.target) {
		open := board.SomeOpenPairs()
		p.target = &open[p.Random.IntN(len(open))]
		p.at = tb.Now.Add(time.Duration(float64(p.Pace) * (0.25 + 0.75*p.Random.ExpFloat64())))
	}
	if soon := tb.Now.Add(p.Pace / 3); board.IsOpen(me.Hint) && !me.Hint.Is(*p.target) && soon < p.at {
		p.target, p.at = me.Hint, soon
	}
	return max(p.at, tb.RoundMode().Held(me).Until)
}

// PlayOut starts a round, and has the searchers and any bots play it to its end.
func (tb *Table) PlayOut(searchers ...*Searcher) {
	tb.T.Helper()
	for tb.Start(); tb.Phase == game.Playing; {
		var first *Searcher
		next, set := tb.Due()
		for _, p := range searchers {
			if tb.AwaitingResult() {
				break
			}
			if at := p.look(tb); !set || at < next {
				first, next, set = p, at, true
			}
		}
		if tb.Now = max(tb.Now, next); first == nil {
			tb.Try(game.Tick{})
		} else if got := tb.Try(tb.ClaimOf(first.ID, first.target.A, first.target.B)); !strings.HasPrefix(got, "matched") {
			tb.T.Fatalf("%s's claim gave %s", first.ID, got)
		}
		tb.Log, tb.Heard = nil, nil
	}
}
