package game_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"lianlian/room/internal/game"
	"lianlian/room/internal/modes"
	"lianlian/room/internal/roomtest"
)

// A mistake is a command from a mode with a bug.
type mistake func(*game.State) game.Fact

func (m mistake) Decide(s *game.State, _ game.Moment) ([]game.Fact, error) {
	return []game.Fact{m(s)}, nil
}

type unlisted struct{ game.Locked }

func (unlisted) Type() string { return "unlisted" }

// clashing has a member that every message has already.
type clashing struct {
	game.Locked
	At int `json:"at"`
}

// unreadable is read back as a Locked, which has no such member.
type unreadable struct {
	game.Locked
	Extra int `json:"extra"`
}

func TestAnEventThatWouldBreakItsRoomIsNeverReturned(t *testing.T) {
	for want, command := range map[string]mistake{
		"no board of their own":   func(s *game.State) game.Fact { return game.Shuffled{Board: s.Round.Board, Player: "bo"} },
		"not on the board":        func(*game.State) game.Fact { return game.Matched{Player: "ann", Pair: game.Pair{A: 1, B: 99}} },
		"has no seat":             func(*game.State) game.Fact { return game.Matched{Player: "nobody", Pair: game.Pair{A: 1, B: 2}} },
		"no mode lists":           func(*game.State) game.Fact { return unlisted{} },
		"duplicate object member": func(*game.State) game.Fact { return clashing{} },
		"unknown object member":   func(*game.State) game.Fact { return unreadable{} },
		"a bug":                   func(*game.State) game.Fact { panic("a bug") },
	} {
		tb := roomtest.New(t, roomtest.OnBoard("1 1 2 2"), "ann", "bo")
		tb.Start()
		events, err := tb.Decide(command, tb.Now, 0)
		if _, refused := errors.AsType[*game.Refusal](err); refused || events != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v and %v, want an error with %q", events, err, want)
		}
		tb.Take("ann", "bo")
		tb.ExpectRanks("1.ann 1.bo")
	}
}

func TestNoTwoFeaturesShareAName(t *testing.T) {
	var names []string
	for _, feature := range modes.Book.Features() {
		for _, event := range feature.Events {
			names = append(names, "event "+event.Type())
		}
		for _, verb := range feature.Verbs {
			names = append(names, "command "+verb.Type)
		}
	}
	for i, name := range names {
		if slices.Index(names, name) != i {
			t.Errorf("the %s is listed twice", name)
		}
	}
}
