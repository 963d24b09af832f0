package game_test

import (
	"strings"
	"testing"

	"lianlian/room/internal/game"
	"lianlian/room/internal/roomtest"
)

type hand struct {
	Count int    `json:"count"`
	Card  string `json:"card,omitzero" secret:"true"`
}

var (
	cards = game.Declare[hand]("test", "testHand", game.OnPlayer|game.OnStanding|game.Lasting)
	plan  = game.Declare[string]("test", "testPlan", game.Secret)
)

func TestNoEventTellsAFieldsSecret(t *testing.T) {
	fields := cards.Is(hand{1, "hidden"}).With(plan.Is("hidden"))
	var configured game.Configured
	configured.Settings.Fields = fields
	for _, f := range []game.Fact{
		configured, game.Joined{Player: game.Profile{Fields: fields}}, game.Counting{Fields: fields},
		game.Started{Terms: game.Terms{Fields: fields}}, game.Matched{Fields: fields}, game.Credited{Fields: fields},
		game.Shuffled{Fields: fields}, game.Ended{Outcome: game.Outcome{Fields: fields, Standings: []game.Standing{{Fields: fields}}}},
	} {
		if heard := string(game.NewEvent(1, 0, f).Message()); strings.Contains(heard, "hidden") || !strings.Contains(heard, `"count":1`) {
			t.Errorf("players heard %s", heard)
		}
		if kept := string(game.MustMarshal(f)); !strings.Contains(kept, `"card":"hidden"`) {
			t.Errorf("the fact has become %s", kept)
		}
	}
}

func TestAPlayerWhoRejoinsKeepsTheirSecrets(t *testing.T) {
	tb := roomtest.New(t, "", "ann")
	cards.Set(&tb.Player("ann").Fields, hand{1, "hidden"})
	plan.Set(&tb.Player("ann").Fields, "hidden")
	tb.Join("ann")
	if kept := tb.Player("ann").Fields; cards.Of(kept) != (hand{1, "hidden"}) || plan.Of(kept) != "hidden" {
		t.Errorf("ann has %v", kept)
	}
}
