package game_test

import (
	"testing"

	"lianlian/engine"
	"lianlian/room/internal/game"
	"lianlian/room/internal/modes"
	"lianlian/room/internal/roomtest"
)

func TestASurpriseChangesTheShapeAndTheGravityOfEveryRound(t *testing.T) {
	tb := roomtest.New(t, `{"surprise":true, "countdown":0}`, "ann")
	shapes, gravities := map[engine.Shape]bool{}, map[engine.Gravity]bool{}
	for range 200 {
		last := tb.Settings
		tb.Expect(game.Start{Player: "ann"}, "configured started")
		now := tb.Settings
		if now.Shape == last.Shape || now.Gravity == last.Gravity || !now.Surprise {
			t.Fatalf("after %+v came %+v", last, now)
		}
		if tb.Round.Gravity != now.Gravity || tb.Round.Pairs() != now.Pairs {
			t.Fatalf("with %+v it dealt %d pairs under %s", now, tb.Round.Pairs(), tb.Round.Gravity)
		}
		shapes[now.Shape], gravities[now.Gravity] = true, true
		tb.Expect(game.Stop{Player: "ann"}, "finished")
	}
	if len(shapes) != len(engine.Shapes()) || len(gravities) != len(engine.Gravities()) {
		t.Errorf("it drew only %v and %v", shapes, gravities)
	}
}

func TestAStartThatIsRefusedDrawsNoSurprise(t *testing.T) {
	tb := roomtest.New(t, `{"surprise":true}`, "ann", "bo")
	tb.Expect(game.Start{Player: "bo"}, "not_host")
	tb.Expect(game.Start{Player: "ann"}, "configured countdown")
	tb.Expect(game.Start{Player: "ann"}, "in_progress")
}

func TestChoosingABoardOrAGravityEndsTheSurprises(t *testing.T) {
	surprising, _ := modes.Book.Change(modes.Book.DefaultSettings(), []byte(`{"board":"1 1", "gravity":"up", "surprise":true}`), game.Creations{})
	for change, want := range map[string]bool{
		`{"rows":4}`: false, `{"shape":"ring"}`: false, `{"board":"1 1"}`: false, `{"gravity":"down"}`: false, `{"surprise":false}`: false,
		`{"difficulty":"easy", "mode":"sprint", "board":""}`: true,
	} {
		if s, err := modes.Book.Change(surprising, []byte(change), game.Creations{}); err != nil || s.Surprise != want || want && s.OwnBoard {
			t.Errorf("%s gave %+v, %v", change, s, err)
		}
	}
}
