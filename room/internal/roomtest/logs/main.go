// Logs prints rooms played at random in every mode, for the client's tests. A client that
// hears each step's events must come to that step's room.
//
// It reads the commands from the rulebook, so a new mode is played without a change here.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"

	"lianlian/engine"
	"lianlian/room/internal/game"
	"lianlian/room/internal/modes"
	"lianlian/room/internal/roomtest"
)

const (
	gamesEach, stepsEach = 4, 250
	mostGames            = 40 // of a mode whose events are slow to come
	you                  = game.PlayerID("p0")
)

// A play is one room, as you heard it. Its first step has only the room.
type play struct {
	Mode  string        `json:"mode"`
	Seed  uint64        `json:"seed"`
	You   game.PlayerID `json:"you"`
	Crowd bool          `json:"crowd"` // where you don't hear how the others are getting on
	Steps []step        `json:"steps"`

	state  *game.State
	random *rand.Rand
	now    game.Time
	heard  map[string]bool
}

type step struct {
	Events []json.RawMessage `json:"events"`
	Room   json.RawMessage   `json:"room"`
}

func main() {
	var plays []*play
	for _, mode := range modes.Book.Modes {
		for seed := range uint64(gamesEach) {
			plays = append(plays, playAtRandom(mode.Name, seed, nil))
		}
		for seed := uint64(gamesEach); seed < mostGames && !heardAll(plays, mode.Events); seed++ {
			plays = append(plays, playAtRandom(mode.Name, seed, roomtest.LongRound(you)))
		}
	}
	var events []string
	for _, feature := range modes.Book.Features() {
		for _, f := range feature.Events {
			events = append(events, f.Type())
		}
	}
	if err := json.NewEncoder(os.Stdout).Encode(map[string]any{"plays": plays, "events": events}); err != nil {
		log.Fatal(err)
	}
}

func heardAll(plays []*play, events []game.Fact) bool {
	return !slices.ContainsFunc(events, func(f game.Fact) bool {
		return !slices.ContainsFunc(plays, func(p *play) bool { return p.heard[f.Type()] })
	})
}

func playAtRandom(mode string, seed uint64, opening []game.Command) *play {
	gravity := engine.Gravities()[seed%3]
	pack := ""
	if seed == 2 {
		pack = roomtest.Found.Pack.ID
	}
	settings := fmt.Appendf(nil, `{"mode":%q, "rows":3, "cols":4, "countdown":1, "series":2, "gravity":%q, "pack":%q}`, mode, gravity, pack)
	state, err := modes.Book.NewWith("K7QM2X", settings, roomtest.Found)
	if err != nil {
		log.Fatal(err)
	}
	p := &play{Mode: mode, Seed: seed, You: you, Crowd: state.NextMode().Crowd != nil, state: state, random: rand.New(rand.NewPCG(seed, 0)), now: 1_800_000_000_000, heard: map[string]bool{}}
	for _, id := range []game.PlayerID{you, "p1", "p2"} {
		p.do(game.Join{Player: id, Name: "Kai"})
	}
	p.Steps = p.Steps[len(p.Steps)-1:]
	p.Steps[0].Events = nil
	for _, c := range opening {
		p.do(c)
	}
	for range stepsEach {
		p.pass(oneOf[game.Time](p, 20, 20, 20, 300, 300, 2000, 2000, 2000, 31_000))
		if p.state.Club != nil && p.random.IntN(60) == 0 {
			p.pass(5 * 3600_000) // to the end of the evening
		}
		p.do(p.anyCommand())
	}
	return p
}

func oneOf[T any](p *play, choices ...T) T { return choices[p.random.IntN(len(choices))] }

func (p *play) do(c game.Command) {
	events, err := p.state.Decide(c, p.now, p.random.Uint64())
	if _, refused := errors.AsType[*game.Refusal](err); err != nil && !refused {
		log.Fatalf("%s, seed %d: %v", p.Mode, p.Seed, err)
	}
	var heard []json.RawMessage
	for _, e := range events {
		if err := p.state.Apply(e); err != nil {
			log.Fatal(err)
		}
		if only := p.state.OnlyListener(e); only == "" || only == you {
			heard, p.heard[game.FactOf(e).Type()] = append(heard, e.Message()), true
		}
	}
	if heard != nil {
		p.Steps = append(p.Steps, step{heard, game.MustMarshal(p.state.View(you))})
	}
}

func (p *play) pass(milliseconds game.Time) {
	until := p.now + milliseconds
	for due, set := p.state.Due(); set && due <= until; due, set = p.state.Due() {
		p.now = max(p.now, due)
		p.do(game.Tick{})
	}
	p.now = until
}

func (p *play) someone() game.PlayerID { return oneOf(p, you, you, you, "p1", "p2", "p3") }

func (p *play) anyCommand() game.Command {
	who, round := p.someone(), &p.state.Round
	switch n := p.random.IntN(40); {
	case n < 2 && len(round.Moves) > 0: // a photo finish
		last := round.Moves[len(round.Moves)-1]
		return game.Claim{Player: who, Round: round.Number, A: last.Pair.A, B: last.Pair.B, Arrived: last.OwnTime - 10}
	case n < 5 && p.state.Phase == game.Playing && round.Faces != nil:
		frame := map[string]any{"round": round.Number, "a": 1, "b": 2 + p.random.IntN(4)}
		return roomtest.CommandOf("mismatch", frame, game.Sender{Player: who})
	case n < 18 && p.state.Phase == game.Playing && round.BoardOf(who).Len() > 0 && !round.BoardOf(who).Stuck():
		pair := oneOf(p, round.BoardOf(who).SomeOpenPairs()...)
		return game.Claim{Player: who, Round: round.Number, A: pair.A, B: pair.B}
	case n < 3:
		return game.Start{Player: p.state.Host}
	case n < 8:
		return game.Ready{Player: who, Ready: true}
	case n > 36 && p.Seed%2 == 1:
		return roomtest.RandomClubCommand(p.state, oneOf[game.PlayerID](p, "p1", "p2", "p3", "p4"), oneOf[game.PlayerID](p, "p1", "p2", "p3"), p.random)
	case n < 18 || n > 23:
		return p.anyVerb(oneOf(p, who, p.state.Host))
	case n < 22:
		return game.Join{Player: who, Name: "Kai", Watch: new(n == 21)}
	case n < 23:
		return game.Silence{Player: who, Since: oneOf(p, 0, p.now)}
	}
	return game.Leave{Player: who}
}

func isForClubs(v game.Verb) bool {
	return slices.ContainsFunc(game.ClubVerbs, func(other game.Verb) bool { return other.Type == v.Type })
}

// anyVerb sends a command of the core's or of this mode's, with fields of the right types.
func (p *play) anyVerb(who game.PlayerID) game.Command {
	var verbs []game.Verb
	for mode, feature := range modes.Book.Features() {
		switch mode {
		case "":
			verbs = append(verbs, slices.DeleteFunc(slices.Clone(feature.Verbs), isForClubs)...)
		case p.Mode:
			verbs = append(verbs, slices.Repeat(feature.Verbs, 3)...)
		}
	}
	return roomtest.RandomCommand(oneOf(p, verbs...), game.Sender{Player: who, Arrived: p.now}, p.random)
}
