package battle

import (
	"time"

	"lianlian/room/internal/game"
)

// handChangedAt is when a player last got an item, or used one.
var handChangedAt = game.Declare[game.Time](modeName, "handChangedAt", game.Secret)

// A tactic is how a bot uses its items.
type tactic struct {
	dither  time.Duration // before each
	picks   int           // among so many of the best rivals, if they are ahead, rather than wait out the leader's peace
	parries bool          // keeps a shield for an attack that is worth it, unless it needs the hand
}

var tactics = map[string]tactic{
	"easy":   {dither: 6 * time.Second, picks: 1},
	"medium": {dither: 2500 * time.Millisecond, picks: 2},
	"hard":   {dither: time.Second, picks: 3, parries: true},
}

// reaction is how long a bot takes to see an attack coming, or a peace end. So a person
// who has been waiting for that goes first.
const reaction = 500 * time.Millisecond

// plan returns the first use that a bot will be able to make, with its time as its arrival.
func plan(s *game.State, bot *game.Player) (first use, found bool) {
	t := tactics[bot.Bot]
	ready := max(handChangedAt.Of(bot.Fields).Add(t.dither), frozen.Of(bot.Fields).Until, bot.IdleSince)
	consider := func(it item, target game.PlayerID, at game.Time) {
		c := use{game.Sender{Player: bot.ID, Arrived: at}, it, target}
		if _, _, err := c.vet(s, at); err == nil && (!found || at < first.Arrived) {
			first, found = c, true
		}
	}
	for _, it := range hand.Of(bot.Fields) {
		switch coming := incoming.Of(bot.Fields); {
		case it.isAttack():
			for i, rival := range targetsOf(s, bot) {
				if i == t.picks || i > 0 && progress(&rival.Profile) <= progress(&bot.Profile) {
					break
				}
				consider(it, rival.ID, max(ready, peaceUntil.Of(rival.Fields).Add(reaction)))
			}
		case it != shield || !t.parries || !hasFreeHand(bot):
			consider(it, "", ready)
		case coming != attack{} && coming.Item != mirror:
			consider(it, "", coming.LandsAt.Add(reaction-flight))
		}
	}
	return first, found
}

func botDue(s *game.State, p *game.Player) (game.Time, bool) {
	if p.Bot == "" || !s.Attended() {
		return 0, false
	}
	c, found := plan(s, p)
	return c.Arrived, found
}

func botUse(s *game.State, bot *game.Player, m game.Moment) ([]game.Fact, error) {
	c, _ := plan(s, bot)
	return s.Judge(c, m)
}
