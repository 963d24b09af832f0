package roomtest

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"

	"lianlian/room/internal/bot"
	"lianlian/room/internal/game"
	"lianlian/room/internal/modes"
)

// LongRound returns the commands that start a round with bots on a larger board, for what takes
// more than a few pairs to come about.
func LongRound(host game.PlayerID) []game.Command {
	addBot := bot.AddBot{Player: host, Level: "hard"}
	return []game.Command{game.Configure{Player: host, Settings: []byte(`{"rows":6, "cols":10}`)}, addBot, addBot, addBot, game.Start{Player: host}}
}

// RandomClubCommand makes the room a club, or has an owner deal with someone. It never ends the club.
func RandomClubCommand(s *game.State, who, other game.PlayerID, random *rand.Rand) game.Command {
	by, kind := s.Host, "keep"
	if s.Club != nil {
		by, kind = s.Club.Owners[0], oneOf(random, "editClub", "setOwners", "joinClub", "joinClub", "removeMember", "restorePlace")
	}
	if kind == "joinClub" {
		by = who
	}
	frame := map[string]any{"name": "Friday", "membersOnly": random.IntN(5) == 0, "owners": []game.PlayerID{by, other}, "member": who, "player": other}
	return CommandOf(kind, frame, game.Sender{Player: by})
}

// RandomCommand returns a command of this verb, with random fields of the right types.
func RandomCommand(verb game.Verb, by game.Sender, random *rand.Rand) game.Command {
	frame := map[string]any{}
	for field := range verb.Args.Fields() {
		frame[field.Name] = randomValue(field.Type, random)
	}
	return CommandOf(verb.Type, frame, by)
}

// CommandOf returns the command that a frame with these fields sends. They must be of the right types.
func CommandOf(kind string, frame map[string]any, by game.Sender) game.Command {
	request, err := modes.Book.ParseCommand(kind, game.MustMarshal(frame))
	if err != nil {
		panic(fmt.Sprintf("%s %v: %v", kind, frame, err))
	}
	return request.Command(by)
}

func randomValue(t reflect.Type, random *rand.Rand) any {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch choice, limited := reflect.TypeAssert[interface{ Choices() []string }](reflect.New(t)); {
	case limited:
		return oneOf(random, choice.Choices()...)
	case t == reflect.TypeFor[game.PlayerID](): // but not p0, who has to stay to hear the events
		return oneOf(random, "p1", "p2", "p3", "b4", "b5", "b6")
	case t == reflect.TypeFor[json.RawMessage]():
		return map[string]any{"timeLimit": oneOf(random, 0, 5), "series": oneOf(random, 0, 2, 2), "teams": oneOf(random, 2, 2, 3)}
	case t.Kind() == reflect.Slice:
		return []any{randomValue(t.Elem(), random)}
	case t.Kind() == reflect.String:
		return oneOf(random, modes.Book.BotLevels...)
	case t.Kind() == reflect.Bool:
		return random.IntN(2) == 0
	case t.Kind() == reflect.Int:
		return 1 + random.IntN(3)
	}
	return nil
}

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }
