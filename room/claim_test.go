package room

import (
	"testing"

	"lianlian/engine"
)

func TestClaim(t *testing.T) {
	// Tiles are numbered from 1 in reading order.
	tests := []struct {
		name   string
		board  string
		noRing bool
		a, b   engine.TileID
		want   string
	}{
		{
			name: "two turns join opposite corners",
			board: `
				1 2 3 4
				0 0 0 0
				0 0 0 0
				2 4 3 1`,
			a: 1, b: 8, want: "matched",
		},
		{
			name: "a free line is not enough for two kinds",
			board: `
				1 2 3 4
				0 0 0 0
				0 0 0 0
				2 4 3 1`,
			a: 1, b: 5, want: "different_kinds",
		},
		{
			name: "a line may go round the outside",
			board: `
				1 2 2 1
				3 3 4 4`,
			a: 1, b: 4, want: "matched",
		},
		{
			name: "but not without the ring",
			board: `
				1 2 2 1
				3 3 4 4`,
			noRing: true,
			a:      1, b: 4, want: "no_path",
		},
		{name: "a tile is no pair with itself", board: `1 1`, a: 1, b: 1, want: "same_tile"},
		{name: "a tile that never was is gone", board: `1 1`, a: 1, b: -7, want: "gone"},
		{name: "the last pair ends the round", board: `1 1`, a: 1, b: 2, want: "matched finished"},
		{
			name: "with no move left the board is reshuffled",
			board: `
				1 2 3
				2 1 3`,
			a: 3, b: 6, want: "matched shuffled",
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			tb := newTable(t, onBoard(test.board), "ann")
			if test.noRing {
				tb.expect(Configure{"ann", []byte(`{"ring":false}`)}, "configured")
			}
			tb.expect(Start{"ann"}, "started")
			tb.expect(tb.claimOf("ann", test.a, test.b), test.want)
		})
	}
}

func TestAPairCountsOnce(t *testing.T) {
	tb := newTable(t, onBoard("1 2 2 1"), "ann", "bo")
	tb.expect(Start{"ann"}, "started")
	tb.expect(tb.claimOf("bo", 4, 1), "matched")
	tb.expectLastHeard(`{"type":"matched", "seq":5, "at":1800000000000,
		"player":"bo", "a":4, "b":1, "path":[[1,4],[0,4],[0,1],[1,1]]}`)
	tb.expect(tb.claimOf("ann", 1, 4), "gone")
	tb.expect(tb.claimOf("bo", 4, 1), "gone")
	tb.expectPlayers("ann:0/0 bo:1/0")
}

func TestAClaimNeedsItsOwnRound(t *testing.T) {
	tb := newTable(t, onBoard("1 1"), "ann")
	tb.expect(Claim{"ann", 0, 1, 2}, "not_playing")
	tb.expect(Start{"ann"}, "started")
	tb.expect(Claim{"ann", 1, 1, 2}, "matched finished")
	tb.expect(Claim{"ann", 1, 1, 2}, "not_playing")
	tb.expect(Start{"ann"}, "started")
	tb.expect(Claim{"ann", 1, 1, 2}, "not_playing")
	tb.expect(Claim{"stranger", 2, 1, 2}, "no_player")
}
