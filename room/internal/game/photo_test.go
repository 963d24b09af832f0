package game_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"lianlian/room/internal/game"
	"lianlian/room/internal/roomtest"
)

func TestPhotoFinish(t *testing.T) {
	// Near is 10 ms from the server, and their claim arrives first.
	for _, test := range []struct {
		name             string
		later, roundTrip time.Duration // of far's claim
		want             string
	}{
		{"far reacted sooner", 165 * ms, 200 * ms, `"from":"near","to":"far","margin":25}`},
		{"near reacted sooner", 215 * ms, 200 * ms, `{"type":"photo","a":1,"b":2,"winner":"near","loser":"far","margin":25}`},
		{"a dead heat leaves the point", 186 * ms, 200 * ms, `"winner":"near","loser":"far","margin":0}`},
		{"a faked round trip gains the cap", 280 * ms, 5 * time.Second, `"to":"far","margin":10}`},
		{"and no more", 300 * ms, 5 * time.Second, `"winner":"near","loser":"far","margin":10}`},
		{"a clear loss is no news", 300 * ms, 10 * ms, `gone`},
	} {
		t.Run(test.name, func(t *testing.T) {
			tb := roomtest.New(t, roomtest.OnBoard("1 1 2 2"), "near", "far")
			tb.Start()
			tb.Expect(tb.ClaimOver(10*ms, "near"), "matched")
			tb.Wait(test.later)
			events, err := tb.Decide(tb.ClaimOver(test.roundTrip, "far"), tb.Now, 0)
			var got string
			if noted, ok := errors.AsType[*game.NotedRefusal](err); ok && errors.Is(err, game.ErrGone) {
				got = string(noted.Note)
			} else if errors.Is(err, game.ErrGone) {
				got = "gone"
			} else if len(events) == 1 {
				got = string(events[0].Message())
			}
			if !strings.HasSuffix(got, test.want) {
				t.Errorf("far's claim gave %s, %v, want %s", got, err, test.want)
			}
		})
	}
}

func TestTheResultWaitsForTheLastPhotoFinish(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1"), "near", "mid", "far")
	tb.Start()
	tb.Expect(tb.ClaimOver(0, "near"), "matched")
	tb.Expect(game.Stop{Player: "near"}, "") // the host can't cut it short
	tb.ExpectAfter(90*ms, "")
	tb.Expect(tb.ClaimOver(100*ms, "mid"), "credited")
	tb.ExpectAfter(190*ms, "")
	tb.Expect(tb.ClaimOver(300*ms, "far"), "credited")
	tb.Expect(tb.ClaimOver(300*ms, "far"), "gone")
	tb.ExpectAfter(70*ms, "finished")
	tb.ExpectPlayers("near:0/0 mid:0/0 far:1/1")
}

func TestAClaimIsTimedFromItsArrival(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1 2 2"), "ann", "bo")
	tb.Start()
	queued := tb.ClaimOf("bo", 1, 2)
	queued.Arrived = tb.Now
	tb.Wait(20 * ms) // in which another instance appends ann's
	tb.Expect(tb.ClaimOf("ann", 1, 2), "matched")
	tb.Expect(queued, "credited")
}

func TestOnlyTheSameTwoTilesMakeAPhotoFinish(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1 1 1"), "near", "far")
	tb.Start()
	tb.Expect(tb.ClaimOf("near", 2, 3), "matched")
	tb.Expect(tb.ClaimOver(300*ms, "far"), "gone")
}

func TestReactions(t *testing.T) {
	for emoji, want := range map[string]string{"🔥": `"emoji":"🔥"`, "❤": `"emoji":"❤️"`, "<b>": "one of 👏", "": "one of 👏"} {
		if note, err := game.ReactionNote("ann", emoji); !strings.Contains(fmt.Sprint(string(note), err), want) {
			t.Errorf("%q gave %s, %v, want %s", emoji, note, err, want)
		}
	}
}

func TestAMovedPointTakesItsPlaceInTheStreakWithIt(t *testing.T) {
	tb := roomtest.New(t, roomtest.OnBoard("1 1 2 2 3 3 4 4 5 5"), "near", "far")
	tb.Start()
	tb.Expect(tb.ClaimOver(0, "near"), "matched")
	tb.Take("near", "far")
	tb.Expect(tb.ClaimOver(100*ms, "far"), "credited")
	for _, next := range []struct {
		who  game.PlayerID
		want string
	}{{"near", `"streak":2}`}, {"far", `"streak":3}`}} {
		open := tb.OpenPairs(next.who)[0]
		tb.Expect(tb.ClaimOf(next.who, open.A, open.B), "matched")
		if heard := tb.Heard[len(tb.Heard)-1]; !strings.HasSuffix(heard, next.want) {
			t.Errorf("%s's next pair was heard as %s, want %s", next.who, heard, next.want)
		}
	}
}
