package battle_test

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"lianlian/room/internal/game"
	"lianlian/room/internal/modes/battle"
	"lianlian/room/internal/roomtest"
)

var rounds = flag.Int("rounds", 200, "how many duels to simulate for each figure")

const steady = 2500 * time.Millisecond

// A fighter is a model of a person, which docs/rules.md describes.
type fighter struct {
	id       game.PlayerID
	pace     time.Duration
	unarmed  bool
	random   *rand.Rand
	target   *game.Pair
	findsAt  game.Time
	hindered time.Duration // frozen or fogged
	earned   int
}

// claimsAt chooses the fighter's next pair, if need be.
func (f *fighter) claimsAt(tb *roomtest.Table) game.Time {
	me, board := tb.Player(f.id), tb.Round.BoardOf(f.id)
	if !board.IsOpen(f.target) {
		open := board.SomeOpenPairs()
		f.target = &open[f.random.IntN(len(open))]
		f.findsAt = tb.Now.Add(time.Duration(float64(f.pace) * (0.25 + 0.75*f.random.ExpFloat64())))
	}
	if soon := tb.Now.Add(f.pace / 3); me.Hint != nil && soon < f.findsAt {
		f.target, f.findsAt = me.Hint, soon
	}
	at := max(f.findsAt, tb.RoundMode().Held(me).Until)
	hides, until := battle.Fog(me)
	for t := range board.Tiles() {
		if until > at && hides(t.Cell) && (t.ID == f.target.A || t.ID == f.target.B) {
			return until
		}
	}
	return at
}

// fight plays a round to its result.
func fight(t *testing.T, mode string, seed uint64, fighters ...*fighter) *roomtest.Table {
	tb := roomtest.New(t, fmt.Sprintf(`{"mode":%q}`, mode))
	tb.Seed = seed << 20
	for i, f := range fighters {
		f.id, f.random = game.PlayerID(fmt.Sprint("p", i)), rand.New(rand.NewPCG(seed, uint64(i)))
		tb.Join(f.id)
	}
	for tb.Start(); tb.Phase == game.Playing; tb.Log, tb.Heard = nil, nil {
		var user *fighter
		command := game.Command(game.Tick{})
		next, set := tb.Due()
		offer := func(c game.Command, at game.Time, by *fighter) {
			if !set || at < next {
				command, next, set, user = c, at, true, by
			}
		}
		for _, f := range fighters {
			if tb.Player(f.id).ClearedAt != 0 || tb.Round.OutOfTime(tb.Now) {
				continue
			}
			at := f.claimsAt(tb)
			offer(tb.ClaimOf(f.id, f.target.A, f.target.B), at, nil)
			if use, at, found := battle.Plan(tb.State, *tb.Player(f.id)); found && !f.unarmed {
				offer(use, at, f)
			}
		}
		next = max(next, tb.Now)
		for _, f := range fighters {
			_, foggy := battle.Fog(tb.Player(f.id))
			if until := max(foggy, tb.RoundMode().Held(tb.Player(f.id)).Until); until > tb.Now {
				f.hindered += min(until, next).Sub(tb.Now)
			}
		}
		tb.Now = next
		events := tb.Try(command)
		if user != nil {
			user.findsAt = max(user.findsAt, tb.Now).Add(user.pace / 5) // to reach for the item
		}
		for _, f := range fighters {
			if len(tb.Heard) > 0 && strings.Contains(tb.Heard[0], fmt.Sprintf(`"player":%q`, f.id)) && events == "earned" {
				f.earned++
			}
			if strings.HasPrefix(events, "hit changed") && strings.Contains(tb.Heard[0], fmt.Sprintf(`"target":%q`, f.id)) {
				f.target, f.findsAt = nil, 0 // and they look afresh
			}
		}
	}
	return tb
}

// duels returns the percentage that the second of two fighters wins.
func duels(t *testing.T, mode string, first, second fighter) float64 {
	won := 0
	for seed := range uint64(*rounds) {
		a, b := first, second
		if winners := fight(t, mode, seed, &a, &b).Round.Outcome.Winners; winners[0] == b.id {
			won++
		}
	}
	return 100 * float64(won) / float64(*rounds)
}

// crowd returns fighters whose paces run from steady to half as slow again.
func crowd(n int) (fighters []*fighter) {
	for i := range n {
		fighters = append(fighters, &fighter{pace: steady + steady/2*time.Duration(i)/time.Duration(n-1)})
	}
	return fighters
}

func TestBalance(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	measures := []struct {
		name        string
		of          func(t *testing.T, mode string) float64
		least, most float64
		ofSprint    bool // the bounds are multiples of a sprint's figure
	}{
		{name: "% of duels won by one who is 1.25× slower", least: 20, most: 40, of: func(t *testing.T, mode string) float64 {
			return duels(t, mode, fighter{pace: steady}, fighter{pace: steady * 5 / 4})
		}},
		{name: "% of duels won by one who is 2× slower", most: 15, of: func(t *testing.T, mode string) float64 {
			return duels(t, mode, fighter{pace: steady}, fighter{pace: 2 * steady})
		}},
		{name: "% of duels won against an equal who uses no item", least: 70, most: 100, of: func(t *testing.T, mode string) float64 {
			return duels(t, mode, fighter{pace: steady, unarmed: true}, fighter{pace: steady})
		}},
		{name: "seconds in a round of four", least: 0.5, most: 1.5, ofSprint: true, of: func(t *testing.T, mode string) (mean float64) {
			for seed := range uint64(*rounds / 5) {
				mean += float64(fight(t, mode, seed, crowd(4)...).Round.Outcome.Length) / 1000 / float64(*rounds/5)
			}
			return mean
		}},
		{name: "worst % of their round that one of eight is frozen or fogged", least: 1, most: 25, of: func(t *testing.T, mode string) (worst float64) {
			for seed := range uint64(*rounds / 10) {
				fighters := crowd(8)
				tb := fight(t, mode, seed, fighters...)
				for _, f := range fighters {
					took := cmp.Or(tb.Player(f.id).Time, tb.Round.Outcome.Length)
					worst = max(worst, 100*float64(f.hindered.Milliseconds())/float64(took))
				}
			}
			return worst
		}},
		{name: "pairs for each item, at a steady pace", least: 7, most: 9, of: func(t *testing.T, mode string) float64 {
			pairs, items := 0, 0
			for seed := range uint64(*rounds / 5) {
				a, b := &fighter{pace: steady}, &fighter{pace: steady}
				pairs += fight(t, mode, seed, a, b).Player(a.id).Score
				items += a.earned
			}
			return float64(pairs) / float64(items)
		}},
	}
	for _, m := range measures {
		t.Run(m.name, func(t *testing.T) {
			t.Parallel()
			got, least, most := m.of(t, "battle"), m.least, m.most
			if m.ofSprint || testing.Verbose() {
				sprint := m.of(t, "sprint")
				if t.Logf("%.1f, and in a sprint %.1f", got, sprint); m.ofSprint {
					least, most = least*sprint, most*sprint
				}
			}
			if got < least || got > most {
				t.Errorf("it is %.1f, want %.1f to %.1f", got, least, most)
			}
		})
	}
}
