package game_test

import (
	"testing"

	"lianlian/room/internal/game"
	"lianlian/room/internal/modes"
	"lianlian/room/internal/roomtest"
)

var stock = game.Stock{Field: game.Declare[game.Supplies]("helped", "helped", game.OnTerms)}

// helped is a sprint whose players share one stock of help.
type helped struct{ game.Standard }

func (helped) React(s *game.State, f game.Fact) { stock.Spend(s, f) }

func (helped) Prepare(_ *game.State, t *game.Terms, _ game.Time) {
	t.Fields = stock.Is(game.FirstSupplies(1, 1))
}

func helpedRound(t *testing.T) *roomtest.Table {
	rules := *modes.Book
	rules.Modes = []*game.Mode{{Name: "helped", OwnBoards: true, Rules: helped{}, Help: stock}}
	tb := roomtest.New(t, "")
	var err error
	if tb.State, err = rules.New("K7QM2X", []byte(roomtest.OnBoard("1 1 2 2 3 3"))); err != nil {
		t.Fatal(err)
	}
	tb.Join("ann")
	tb.Join("bo")
	tb.Start()
	return tb
}

func TestAHintIsOfThePlayersOwnBoard(t *testing.T) {
	tb := helpedRound(t)
	for range 2 {
		tb.Expect(game.Hint{Player: "ann"}, "hinted")
		tb.Expect(game.Hint{Player: "ann"}, "")
		hint := tb.Player("ann").Hint
		tb.Expect(tb.ClaimOf("ann", hint.A, hint.B), "matched")
	}
	tb.Expect(game.Hint{Player: "bo"}, "hinted")
	tb.Expect(game.Hint{Player: "ann"}, "none_left")
}

func TestAShuffleIsOfThePlayersOwnBoard(t *testing.T) {
	tb := helpedRound(t)
	tb.Expect(game.Hint{Player: "bo"}, "hinted")
	tb.Expect(game.Shuffle{Player: "ann"}, "shuffled")
	if tb.View("bo").Board != tb.Round.Deal || tb.Player("bo").Hint == nil {
		t.Errorf("after ann's shuffle the room is %s", tb.Checkpoint())
	}
	tb.Expect(game.Shuffle{Player: "ann"}, "")
	tb.Expect(game.Shuffle{Player: "bo"}, "shuffled")
}
