package game_test

import (
	"encoding/json"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lianlian/engine"
	"lianlian/internal/typescript"
	"lianlian/room/internal/game"
	"lianlian/room/internal/modes"
	"lianlian/room/internal/replay"
	"lianlian/room/internal/roomtest"
)

const client = "../../../web/static"

// shapes are the structs that the client knows by name.
var shapes = map[string]any{
	"Tile": engine.Tile{}, "Fall": engine.Fall{}, "Board": engine.Layout{}, "Pair": game.Pair{}, "Supplies": game.Supplies{},
	"Player": game.Profile{}, "Watcher": game.Watcher{}, "ChatLine": game.ChatLine{}, "Settings": game.SettingsView{},
	"Faces": game.Faces{}, "Snag": game.Snag{}, "Charter": game.Charter{}, "Standing": game.Standing{}, "Outcome": game.Outcome{}, "Listing": game.Listing{}, "Preview": game.Preview{}, "Replay": replay.File{},
}

// places are the interfaces that have the fields of each place.
var places = map[game.Place][]string{
	game.OnSettings: {"Settings"}, game.OnRoom: {"Room"}, game.OnPlayer: {"Player"}, game.OnStanding: {"Standing"},
	game.OnCountdown: {"Room", "CountdownEvent"}, game.OnTerms: {"Room", "StartedEvent"}, game.OnOutcome: {"Outcome"},
	game.OnMove: {"MatchedEvent", "CreditedEvent", "ShuffledEvent"},
}

func coreTypes() typescript.Types {
	ts := typescript.Types{
		Names: map[reflect.Type]string{
			reflect.TypeFor[game.Board](): "Board", reflect.TypeFor[game.View](): "Room",
			reflect.TypeFor[game.Phase](): "Phase", reflect.TypeFor[game.Outlook](): "Clearable",
			reflect.TypeFor[engine.Gravity](): "Gravity", reflect.TypeFor[engine.Difficulty](): "Difficulty",
			reflect.TypeFor[game.AvatarName](): "Avatar",
			reflect.TypeFor[json.RawMessage](): `Partial<Omit<Settings, "outline">> & { board?: string; outline?: string }`,
		},
		Overrides: map[string]string{
			"Player.bot": "bot?: BotLevel", "Standing.bot": "bot?: BotLevel", "Settings.shape": `shape: Shape | "none"`,
			"Room.board": "board: Board | null", "Listing.phase": "phase: Phase", "Outcome.standings": "standings: Standing[]",
			"Replay.room": "room: Room & { board: Board }", "Replay.events": "events: RoomEvent[]",
			"ChangedEvent.board": "board: Board", "StartedEvent.mode": "mode: string", "StartedEvent.gravity": "gravity: Gravity",
		},
	}
	for name, value := range shapes {
		ts.Names[reflect.TypeOf(value)] = name
	}
	return ts
}

func capitalised(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

// declareFeature returns an interface for each event, and the members of Events and Commands.
func declareFeature(ts typescript.Types, feature game.Feature) (interfaces string, events, commands []string) {
	for _, f := range feature.Events {
		name, heard := capitalised(f.Type())+"Event", reflect.TypeOf(game.PublicPart(f))
		if _, result := f.(game.Ended); result {
			interfaces += typescript.Interface(name + " extends Outcome")
		} else if heard.NumField() == 0 {
			interfaces += "export type " + name + " = object;\n"
		} else {
			interfaces += typescript.Interface(name, ts.Members(name, heard)...)
		}
		events = append(events, f.Type()+": "+name)
	}
	for _, verb := range feature.Verbs {
		commands = append(commands, verb.Type+": "+ts.Of(verb.Args))
	}
	return interfaces, events, commands
}

func TestTheClientsTypesAreTheCores(t *testing.T) {
	ts, outcome := coreTypes(), reflect.TypeFor[game.Outcome]()
	text := typescript.Union("Phase", game.Phases...) + typescript.Union("Clearable", game.Outlooks...) +
		typescript.Union("BotLevel", modes.Book.BotLevels...) + typescript.Union("Shape", engine.Shapes()...) +
		typescript.Union("Gravity", engine.Gravities()...) + typescript.Union("Difficulty", engine.Difficulties()...) +
		typescript.Union("Avatar", game.AvatarName("").Choices()...) +
		"export type Cell = [number, number];\n\n"
	for _, name := range slices.Sorted(maps.Keys(shapes)) {
		text += typescript.Interface(name, ts.Members(name, reflect.TypeOf(shapes[name]))...)
	}
	text += typescript.Interface("Room extends Partial<Outcome>", ts.Members("Room", reflect.TypeFor[game.View](), outcome)...)

	var allEvents, allCommands []string
	for mode, feature := range modes.Book.Features() {
		if mode == "" {
			interfaces, events, commands := declareFeature(ts, feature)
			text, allEvents, allCommands = text+interfaces, append(allEvents, events...), append(allCommands, commands...)
		}
	}
	text += typescript.Interface("Events", allEvents...) + typescript.Interface("Commands", allCommands...) + typescript.Interface("Messages",
		"state: "+ts.Of(reflect.TypeFor[game.StateMessage]()), "photo: "+ts.Of(reflect.TypeFor[game.Photo]()), "reacted: "+ts.Of(reflect.TypeFor[game.Reacted]()))
	typescript.Check(t, path.Join(client, "game/protocol.d.ts"), text+`
/** One of a map's shapes, with its key as its type. */
type OneOf<Shapes> = { [Type in keyof Shapes]: { type: Type } & Omit<Shapes[Type], "type"> }[keyof Shapes];

export type RoomEvent = OneOf<Events> & { seq: number; at: number };
export type Command = OneOf<Commands>;
export type Message = OneOf<Messages> | RoomEvent;
`)
}

func TestTheClientsTypesAreEachModes(t *testing.T) {
	shared := slices.AppendSeq([]string{"Room", "Phase", "Gravity", "BotLevel"}, maps.Keys(shapes))
	for _, mode := range modes.Book.Modes {
		ts := coreTypes()
		own, additions := declareFields(ts, mode.Name)
		interfaces, events, commands := declareFeature(ts, mode.Feature)
		additions["Events"], additions["Commands"] = events, commands
		if mode.Crowd != nil {
			own, additions["Messages"] = own+declareSummary(t, ts, mode), []string{"summary: Summary"}
		}
		if maps.DeleteFunc(additions, func(_ string, members []string) bool { return members == nil }); len(additions) > 0 {
			typescript.Check(t, path.Join(client, "modes", mode.Name, "protocol.d.ts"),
				typescript.Extension("../../game/protocol.js", shared, own+interfaces, additions))
		}
	}
}

// declareFields returns an interface for each struct that a mode's fields hold, and the members that they add.
func declareFields(ts typescript.Types, mode string) (interfaces string, additions map[string][]string) {
	additions = map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(game.Declared)) {
		field := game.Declared[name]
		if field.Mode != mode || field.Place&^game.Lasting == game.Secret {
			continue
		}
		shown := reflect.TypeOf(game.PublicPart(reflect.Zero(field.Type).Interface()))
		inner := shown
		if inner.Kind() == reflect.Slice {
			inner = inner.Elem()
		}
		if inner.Kind() == reflect.Struct && ts.Names[inner] == "" {
			interfaces += typescript.Interface(capitalised(inner.Name()), ts.Members("", inner)...)
			ts.Names[inner] = capitalised(inner.Name())
		}
		member := name + "?: " + ts.Of(shown)
		if modes.Book.DefaultSettings().Fields[name] != (game.Fields{})[name] { // a setting that always has a value
			member = name + ": " + ts.Of(shown)
		}
		for place, owners := range places {
			for _, owner := range owners {
				if field.Place&place != 0 {
					additions[owner] = append(additions[owner], member)
				}
			}
		}
	}
	return interfaces, additions
}

// declareSummary returns an interface for a crowd's summary, and for each struct that it has a list of.
func declareSummary(t *testing.T, ts typescript.Types, mode *game.Mode) (interfaces string) {
	summary := reflect.TypeOf(mode.Crowd.Summaries(roomtest.New(t, `{"mode":"`+mode.Name+`"}`).State)(""))
	for field := range summary.Fields() {
		if list := field.Type; list.Kind() == reflect.Slice && ts.Names[list.Elem()] == "" {
			name := list.Elem().Name()
			ts.Overrides[name+".bot"] = "bot?: BotLevel"
			interfaces += typescript.Interface(name, ts.Members(name, list.Elem())...)
			ts.Names[list.Elem()] = name
		}
	}
	return interfaces + typescript.Interface("Summary", ts.Members("Summary", summary)...)
}
