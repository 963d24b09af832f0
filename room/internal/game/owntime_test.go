package game_test

import (
	"testing"
	"time"

	"lianlian/room/internal/roomtest"
)

func TestAClaimMeetsTheTimeLimitByItsOwnTime(t *testing.T) {
	for _, test := range []struct {
		name                       string
		arrives, decided, distance time.Duration // the first two from the limit
		want                       string
	}{
		{"it waited its turn", -18 * ms, 2 * ms, 0, "matched"},
		{"it was on its way", 200 * ms, 200 * ms, 250 * ms, "matched"},
		{"it left too late", 200 * ms, 200 * ms, 200 * ms, "not_playing"},
		{"a faked round trip gains only the cap", 300 * ms, 300 * ms, time.Second, "not_playing"},
	} {
		for _, mode := range []string{"race", "sprint", "coop"} {
			t.Run(mode+": "+test.name, func(t *testing.T) {
				tb := roomtest.New(t, roomtest.OnBoard("1 1 2 2", `"timeLimit":5, "mode":"`+mode+`"`), "ann")
				tb.Start()
				limit, claim := tb.Round.EndsAt, tb.ClaimOver(test.distance, "ann")
				claim.Arrived = limit.Add(test.arrives)
				tb.ExpectAfter(limit.Add(test.decided).Sub(tb.Now), "")
				tb.Expect(claim, test.want)
			})
		}
	}
}
